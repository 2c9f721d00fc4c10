/* Runs one step of a build, which is a script of kit/build/. The Makefile embeds the kit in this
 * program. */
#ifndef GRADE_BUILD_STEP_H
#define GRADE_BUILD_STEP_H

#include "base/span.h"
#include "grade/run/workers.h"
#include "grade/runner.h"
#include "grade/task.h"

/* Writes the kit into the runner's scratch directory. */
void step_install_kit(Runner *runner);

typedef enum {
    STEP_DONE,
    STEP_FOUND_RIVALS, /* It has printed files that all define the same thing. */
    STEP_FAILED,       /* The runner has the reason. */
} StepEnd;

/* Runs the script of this name. The arguments each end in a NUL. What it printed is then the output
 * of the runner's child. If the teacher's own files are at fault, the worker ends. */
StepEnd step_run(Runner *runner, const char *name, Span arguments);

/* For the process that then gets MESSAGE_ERROR. */
_Noreturn void step_refuse_driver(const Task *task, Message message);

#endif
