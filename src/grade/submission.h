/* Makes a submission ready to run, whatever its task: isolated unless that is declined, unpacked if
 * it must be built, and cleaned up after. All of this happens in the submission's own worker. */
#ifndef GRADE_SUBMISSION_H
#define GRADE_SUBMISSION_H

#include "grade/build/build.h"
#include "grade/runner.h"
#include "grade/task.h"

/* Calls `use` in a process of its own, with the submission made ready, or with its programs listed
 * if it is to be built. If the submission kills that process, `use` is called again in this one,
 * with a runner whose verdict says so. */
typedef void RunnerUse(Runner *runner, Programs *programs, void *context);
void submission_serve(const Task *task, const char *name, RunnerUse *use, void *context);

#endif
