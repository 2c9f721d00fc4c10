/* Makes a program of a submission's sources. */
#ifndef GRADE_BUILD_BUILD_H
#define GRADE_BUILD_BUILD_H

#include "base/span.h"
#include "grade/run/path.h"
#include "grade/run/workers.h"
#include "grade/runner.h"
#include "grade/task.h"

#include <stdbool.h>

/* Whether the path is a file or a directory that cannot be started as it is. */
bool build_is_needed(const char *path);

/* The program that a script's #! line names, whether or not through env, or else "". */
Path build_interpreter(const char *path);

/* Builds the sources at this absolute path, with the teacher's at `with`; either may be "". With no
 * sources it only sets up the steady world. This process gets the program's environment. */
void build(Runner *runner, const char *sources, const char *with);

/* For a build or a program that has failed with these words. Gives up if they show that it needs
 * something that this machine lacks. */
void build_diagnose(Runner *runner, Span words);

/* For the process that gets MESSAGE_ERROR. */
_Noreturn void build_refuse_driver(const Task *task, Message message);

#endif
