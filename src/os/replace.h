/* Replaces a regular file whole or not at all: a temporary file beside it, fsync, rename. */
#ifndef OS_REPLACE_H
#define OS_REPLACE_H

#include "os/file.h"
#include "os/guard.h"

#include <stdbool.h>

typedef struct {
    int descriptor; /* The descriptor to write the new contents to. */
    Guard guard;
    char target[PATH_SIZE], temporary[PATH_SIZE];
} Replacement;

/* The new file will have the old one's mode and owner, and any symlink will lead to it. If the
 * program ends before the commit, nothing is left behind; what a kill leaves is removed when the
 * same path is next replaced. */
bool replace_begin(Replacement *replacement, const char *path);

/* Puts what was written on the disk, and then in the old file's place. */
bool replace_commit(Replacement *replacement);

#endif
