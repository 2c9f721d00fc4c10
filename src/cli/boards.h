/* The boards in a file or on stdin, with the options applied. A fault ends the program. */
#ifndef CLI_BOARDS_H
#define CLI_BOARDS_H

#include "cli/sink.h"
#include "cli/source.h"
#include "read/reader.h"

typedef struct {
    const Options *options;
    const char *advice; /* added to the error for input with no board */
    int64_t count;
    Source source;
    Reader reader;
    Found found;
} Boards;

/* How --size and --from say to read. */
Reading boards_reading(const Options *options);

/* The sink is flushed before each wait for input. `advice` may be NULL. */
void boards_open(Boards *boards, const Options *options, const char *path, Sink *sink,
                 const char *advice);

/* The next game, which the caller may change, or NULL after the last. */
Game *boards_next(Boards *boards);

/* Fails at the line of the last board. */
_Noreturn void boards_fail(const Boards *boards, Error *error);

void boards_close(Boards *boards);

#endif
