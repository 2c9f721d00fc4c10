/* Decides which files a confined program may read: the system's, the toolchains', and those that
 * it is given. landlock.c holds it to that. */
#ifndef GRADE_RUN_REACH_H
#define GRADE_RUN_REACH_H

#include "base/text.h"

/* Each list has absolute paths with no link in them, and a NUL after each. */
typedef struct {
    Text secrets; /* What stays hidden, even inside the system's or a toolchain's folders. */
    Text paths;   /* What may be read and run. */
    Text listed;  /* Folders that have a secret in them, and so may only be listed as a whole. */
} Reach;

/* Makes a file or a folder a secret. Call it before reach_plan. */
void reach_hide(Reach *reach, const char *path);

/* Allows the system's files and the usual toolchains, and hides this program, HOME, TMPDIR and the
 * working directory. It then takes out of the environment all that a confined program must not see.
 */
void reach_plan(Reach *reach);

/* Allows this file, or all that is in this directory, even if it is a secret. */
void reach_allow(Reach *reach, const char *path);

/* Allows a program, by its path or its name on PATH, and the toolchain that it is a part of. */
void reach_allow_tool(Reach *reach, const char *name);

#endif
