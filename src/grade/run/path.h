/* Paths, and the small things that the grader does with a file by its path. What fails returns
 * false, and leaves the cause in errno. */
#ifndef GRADE_RUN_PATH_H
#define GRADE_RUN_PATH_H

#include "base/span.h"
#include "base/text.h"
#include "os/file.h"

#include <stdbool.h>
#include <stddef.h>

/* A path by value. One that has been cut short is too long for any system call, and so names no
 * other file. */
typedef struct {
    char text[PATH_SIZE + 1];
} Path;

Path path_of(const char *format, ...) LIKE_PRINTF(1);

/* The absolute path of a file that exists, with no symbolic link in it. */
bool file_real_path(const char *path, char real[PATH_SIZE]);

/* Whether the path is the directory, or in it. Both must be real paths. */
bool path_holds(const char *directory, const char *path);

/* Whether the text matches a shell pattern, in which * also matches a slash. */
bool pattern_matches(const char *pattern, const char *text);

/* Adds a pattern that matches just this text. */
void pattern_add_literal(Text *pattern, Span text);

/* The last part of a path, and what comes before that: "." if nothing does. */
const char *path_name(const char *path);
Path path_folder(const char *path);

bool file_make_executable(const char *path);
bool file_is_link(const char *path);
bool file_is_executable(const char *path);

/* Finds the file that we may execute by this path or, if it has no slash, by this name on PATH. */
bool file_find_command(const char *name, char path[PATH_SIZE]);

/* Reads the start of a file into a string, which it returns. That is empty if it cannot. */
char *file_get(const char *path, char *text, size_t size);

/* Creates a file with these contents, in place of any file or link of that name. */
bool file_put(const char *path, const char *bytes, size_t size);

#endif
