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
    const char *name; /* for messages */
    int descriptor;
    Sink *sink; /* if set, it is flushed before each wait for input and each message */
    Input input;
} Source;

/* Whether an operand that names a file, or is missing, means stdin. */
static inline bool means_stdin(const char *path)
{
    return path == NULL || strcmp(path, "-") == 0;
}

/* The source must stay where it is until it is closed. If it cannot be opened, errno says why. */
bool source_open(Source *source, const char *path);

/* Starts again from the first byte, which a pipe cannot do. */
bool source_rewind(Source *source);

void source_close(Source *source);

/* Prints a warning about this source on stderr. */
void source_warn(const Source *source, const Error *warning);

/* Ends the program with an error in this source, and any lines of detail. */
_Noreturn void source_fail(const Source *source, const Error *error, Span detail);

#endif
