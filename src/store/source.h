/* A file or stdin as an Input. A failed read ends the program. */
#ifndef STORE_SOURCE_H
#define STORE_SOURCE_H

#include "log/history.h"
#include "store/store.h"

typedef struct {
    const char *name; /* for messages */
    int descriptor;
    bool is_borrowed;
    Store *store; /* if set, it is flushed before each wait for input and each error */
    Input input;
} Source;

/* Whether an operand that names a file, or is missing, means stdin. */
static inline bool means_stdin(const char *path)
{
    return path == NULL || span_is(span_of(path), "-");
}

/* The source must stay where it is until it is closed. If it cannot be opened, errno says why. */
bool source_open(Source *source, const char *path);

/* Reads from the start of a file that is open already. Closing the source leaves it open. */
void source_borrow(Source *source, const char *name, int descriptor);

/* Starts again from the first byte, which a pipe cannot do. */
bool source_rewind(Source *source);

void source_close(Source *source);

/* Reads the rest as a log, to its end. `advice` is added to any error. */
void source_read_history(Source *source, Ending *ending, const char *advice);

/* Prints a warning on stderr. It takes a Source, and serves as the `warn` of a reader. */
void source_warn(void *source, const Error *warning);

_Noreturn void source_fail(const Source *source, const Error *error, Span detail);

#endif
