/* What can be told of a submission from the start of its files, without a build. */
#ifndef GRADE_BUILD_INSPECT_H
#define GRADE_BUILD_INSPECT_H

#include "grade/run/path.h"

#include <stdbool.h>

/* Whether the path is a file or a directory that cannot be started as it is. */
bool build_is_needed(const char *path);

/* The program that a script's #! line names, whether or not through env, or else "". */
Path script_interpreter(const char *path);

/* Whether the file, or any in the folder, speaks of random numbers. */
bool mentions_chance(const char *path);

#endif
