/* Directories. What fails returns false and leaves the cause in errno. */
#ifndef OS_DIRECTORY_H
#define OS_DIRECTORY_H

#include "os/file.h"

/* Makes the directory, unless it is there. */
bool directory_create(const char *path);

/* Makes a private directory under TMPDIR, and gives its absolute path. */
bool directory_create_temporary(char path[PATH_SIZE]);

/* Removes a file, or a directory with all that is in it. It follows no symlink. */
bool directory_remove(const char *path);

#endif
