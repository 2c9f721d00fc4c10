/* The boards in a file or on stdin, with the options applied. A fault ends the program. */
#ifndef CLI_BOARDS_H
#define CLI_BOARDS_H

#include "cli/options.h"
#include "read/reader.h"
#include "store/source.h"

typedef struct {
    const Options *options;
    const char *advice; /* added to the error for input with no board */
    int64_t count;
    Source source;
    Reader reader;
    Frame frame; /* the last that was read */
} Boards;

/* Opens a file that is to hold boards. The store is flushed before each wait for input. */
void boards_open_source(Source *source, const ReadOptions *read, const char *path, Store *store,
                        const char *advice);

/* The same, to be read in this way. */
void boards_open(Boards *boards, const Options *options, ReadOptions read, const char *path,
                 Store *store, const char *advice);

/* The next game, which the caller may change, or NULL after the last. */
Game *boards_next(Boards *boards);

/* Fails at the line of the last board. */
_Noreturn void boards_fail(const Boards *boards, Error *error);

void boards_close(Boards *boards);

#endif
