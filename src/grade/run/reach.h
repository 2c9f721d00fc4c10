/* Decides which files a confined program may read: the system's, the toolchains', and those that
 * it is given. landlock.c holds it to that. */
#ifndef GRADE_RUN_REACH_H
#define GRADE_RUN_REACH_H

#include "base/text.h"

typedef struct {
    char *private_paths[4]; /* No toolchain is allowed if it holds one of these. Any may be NULL. */
    Text paths;             /* What may be read and run: absolute paths, each ended by a NUL. */
} Reach;

/* Allows the system's files, the usual toolchains and this program, but not the submission or the
 * scratch directory. It then takes out of the environment all that a confined program must not see.
 * Call it before changing the working directory or the environment. */
void reach_plan(Reach *reach, const char *submission, const char *scratch);

/* Allows this file, or all that is in this directory. */
void reach_allow(Reach *reach, const char *path);

/* Allows a program, by its path or its name on PATH, and what was installed with it. */
void reach_allow_tool(Reach *reach, const char *name);

#endif
