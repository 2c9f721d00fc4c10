/* A source is a file, or the standard input, opened as an Input. A read that fails ends the
 * program. */
#ifndef STORE_SOURCE_H
#define STORE_SOURCE_H

#include "base/error.h"
#include "base/input.h"
#include "base/span.h"
#include "store/sink.h"

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

typedef struct {
    const char *name; /* The name for messages: the path, or "stdin". */
    int descriptor;
    Sink *sink; /* A sink to flush before each read and each message, or NULL. */
    Input input;
} Source;

/* Whether a FILE operand means stdin, as "-" and a missing one (NULL) do. */
static inline bool means_stdin(const char *path)
{
    return path == NULL || strcmp(path, "-") == 0;
}

/* Opens the file, or returns false with the cause in errno. The Source must not be moved until it
 * is closed. */
bool source_open(Source *source, const char *path);

/* Starts again from the first byte. Returns false for a pipe. */
bool source_rewind(Source *source);

void source_close(Source *source);

/* Prints a warning about this source on stderr. */
void source_warn(const Source *source, const Error *warning);

/* Ends the program with an error in this source, and any lines of detail. */
_Noreturn void source_fail(const Source *source, const Error *error, Span detail);

#endif
