/* Files by descriptor. What fails returns -1 or false, and leaves the cause in errno. Those that
 * take or give a descriptor may be called from a signal handler. */
#ifndef OS_FILE_H
#define OS_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <unistd.h>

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

/* The absolute path of a file that exists, with no symbolic link in it. */
bool file_real_path(const char *path, char real[PATH_SIZE]);

/* Whether the path is the directory, or in it. Both must be real paths. */
bool path_holds(const char *directory, const char *path);

bool file_is_executable(const char *path);

/* Finds the file that we may execute by this path or, if it has no slash, by this name on PATH. */
bool file_find_command(const char *name, char path[PATH_SIZE]);

/* Keeps a new descriptor from child processes, and from standing in for a standard one that was
 * closed. Passes -1 through. */
int file_adopt(int descriptor);

/* As open, with the descriptor adopted. */
int file_open_with(const char *path, int flags, int mode);

/* The same, for reading. */
int file_open(const char *path);

/* As pipe, with both ends adopted and low enough for select. */
bool file_pipe(int ends[2]);

/* As that, but either end can be read and written. */
bool file_socket_pair(int ends[2]);

/* Opens a file to be written directly, creating or emptying a regular one. */
int file_create(const char *path);

/* Reads the start of a file into a string, which it returns. That is empty if it cannot. */
char *file_get(const char *path, char *text, size_t size);

/* Creates a file with these contents, in place of any file or link of that name. */
bool file_put(const char *path, const char *bytes, size_t size);

/* Opens a regular file that we may write, and waits for its lock. */
int file_lock(const char *path);

ptrdiff_t file_read(int descriptor, char *bytes, size_t size);
bool file_write(int descriptor, const char *bytes, size_t size);

bool file_sync(int descriptor);

#endif
