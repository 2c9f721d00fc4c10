/* Directories. What fails returns false and leaves the cause in errno. */
#ifndef GRADE_RUN_DIRECTORY_H
#define GRADE_RUN_DIRECTORY_H

#include "base/text.h"
#include "os/file.h"

#include <stdbool.h>
#include <stdint.h>

/* Makes the directory and its parents, unless they are there. */
bool directory_create(const char *path);

/* Makes a private directory under TMPDIR, and gives its absolute path. */
bool directory_create_temporary(char path[PATH_SIZE]);

/* Makes such a directory usable again, whatever a program has done to it. */
bool directory_reclaim(const char *path);

/* Whether its disk has too little room left for a build or a program to be sure of working. */
bool directory_is_full(const char *path);

/* Makes it the working directory, HOME and TMPDIR. The path must be absolute. */
bool directory_make_home(const char *path);

/* A number that changes when anything in the directory does, or 0 if that cannot be told. */
uint64_t directory_stamp(const char *path);

/* Adds the names that are in the directory, in the order of their bytes, each ended by a NUL. */
bool directory_list(const char *path, Text *names);

/* Removes a file, or a directory with all that is in it, however deep. It follows no symlink. */
bool directory_remove(const char *path);

#endif
