/* Makes a submission ready to run, whatever its task: isolated unless that is declined, built if
 * it must be, and cleaned up after. All of this happens in the submission's own worker. */
#ifndef GRADE_SUBMISSION_H
#define GRADE_SUBMISSION_H

#include "grade/runner.h"
#include "grade/task.h"

/* Calls `use` in a process of its own, with the submission made ready. If the submission kills that
 * process, `use` is called again in this one, with a runner whose verdict says so. */
typedef void RunnerUse(Runner *runner, void *context);
void submission_serve(const Task *task, const char *name, RunnerUse *use, void *context);

#endif
