/* Opens, reads and writes files by descriptor. A function that fails returns -1 or false, and
 * leaves the cause in errno. The functions that take or return a descriptor are safe in a signal
 * handler. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PATH_SIZE = 4096 };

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

/* Makes a new descriptor close on exec, and moves it if it has the number of a closed stdin, stdout
 * or stderr. Returns the descriptor to use; -1 is passed through. */
int file_adopt(int descriptor);

/* As open, with the descriptor adopted. */
int file_open_with(const char *path, int flags, int mode);

/* As file_open_with, for reading. */
int file_open(const char *path);

/* Opens a file to be written directly, creating or emptying a regular one. */
int file_create(const char *path);

/* Opens a regular file that we may write, and waits for its lock. */
int file_lock(const char *path);

ptrdiff_t file_read(int descriptor, char *bytes, size_t size);
bool file_write(int descriptor, const char *bytes, size_t size);

bool file_sync(int descriptor);

#endif
