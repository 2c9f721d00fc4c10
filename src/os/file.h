/* Files by descriptor. What fails returns -1 or false, and leaves the cause in errno. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { STANDARD_INPUT, STANDARD_OUTPUT, STANDARD_ERROR, PATH_SIZE = 4096 };

typedef enum { FILE_MISSING, FILE_REGULAR, FILE_DIRECTORY, FILE_SPECIAL } FileKind;

typedef struct {
    FileKind kind;
    uint64_t device, inode;
    int64_t size;
} FileInfo;

FileInfo file_info(const char *path);
FileInfo file_info_of(int descriptor);

/* Whether both are the same regular file. */
bool file_is_same(FileInfo first, FileInfo second);

bool file_is_terminal(int descriptor);

/* Keeps a new descriptor from child processes, and from standing in for a standard one that was
 * closed. Passes -1 through. */
int file_adopt(int descriptor);

int file_open(const char *path);

/* As pipe, with both ends adopted and low enough for select. */
bool file_pipe(int ends[2]);

/* Opens a file to be written directly, creating or emptying a regular one. */
int file_create(const char *path);

/* Opens a regular file that we may write, for reading and appending, and waits for its lock.
 * If `created` is not NULL, a missing file is created and that is reported there. */
int file_lock(const char *path, bool *created);

ptrdiff_t file_read(int descriptor, char *bytes, size_t size);
bool file_write(int descriptor, const char *bytes, size_t size);
bool file_rewind(int descriptor);
bool file_sync(int descriptor);
bool file_close(int descriptor);

/* These two may be called from a signal handler. */
bool file_truncate(int descriptor, int64_t size);
bool file_remove(const char *path);

#endif
