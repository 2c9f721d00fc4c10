/* Gives a command the boards of a file or of the standard input, with the options applied. Any
 * fault in them ends the program. */
#ifndef CLI_BOARDS_H
#define CLI_BOARDS_H

#include "base/error.h"
#include "base/span.h"
#include "cli/options.h"
#include "game/game.h"
#include "log/history.h"
#include "read/frame.h"
#include "read/options.h"
#include "read/reader.h"
#include "store/sink.h"
#include "store/source.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const Options *options;
    const char *advice; /* a further cure for input with no board, or NULL */
    bool keeps_history; /* set it before the first board to get `history` */
    int64_t count;      /* of the boards so far */
    Source source;
    ReadOptions read;
    Reader *reader;
    Frame frame; /* the last that was read */

    /* A game file is a log, which stands for the one state that it ends at. */
    bool is_known; /* `is_game_file` has been worked out */
    bool is_game_file;
    Error as_log;      /* where an input that began as one stopped being one, or line 0 */
    Span history;      /* all its text, until the boards are closed */
    HistoryEnd ending; /* where it ends */
} Boards;

/* Fails for a file of boards that could not be opened. */
_Noreturn void boards_refuse_file(const char *path);

/* Opens a file that is to hold boards. The sink is flushed before each wait for input. */
void boards_open_source(Source *source, const ReadOptions *read, const char *path, Sink *sink,
                        const char *advice);

/* The same, to be read in this way. */
void boards_open(Boards *boards, const Options *options, ReadOptions read, const char *path,
                 Sink *sink, const char *advice);

/* Looks ahead to tell, unless that is known. */
bool boards_are_game_file(Boards *boards);

/* The next game, which the caller may change, or NULL after the last. */
Game *boards_next(Boards *boards);

/* Fails at the line of the last board. */
_Noreturn void boards_fail(const Boards *boards, Error *error);

void boards_close(Boards *boards);

#endif
