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
    const char *advice; /* An extra cure for an input that has no board, or NULL. */
    bool keeps_history; /* Set this before the first board is read, to have `history` filled in. */
    int64_t count;      /* How many boards have been read. */
    Source source;
    ReadOptions read;
    Reader *reader;
    Frame frame; /* The board that was read last. */

    /* A game file is a log, which stands for the one state that it ends at. */
    bool is_kind_known; /* Whether `is_game_file` has been worked out yet. */
    bool is_game_file;
    Error log_error;   /* Why an input that opens as a game file is not one; else its line is 0. */
    Span history;      /* The game file's whole text, valid until boards_close. */
    HistoryEnd ending; /* The state that the game file ends at. */
} Boards;

/* Ends the program because a file of boards could not be opened. errno must say why. */
_Noreturn void boards_refuse_file(const char *path);

/* Opens only the source, for a command that reads the boards itself. A NULL path means stdin. The
 * sink is flushed before each wait for input. */
void boards_open_source(Source *source, const ReadOptions *read, const char *path, Sink *sink,
                        const char *advice);

/* Opens a source as boards_open_source does, and prepares it for boards_next. */
void boards_open(Boards *boards, const Options *options, ReadOptions read, const char *path,
                 Sink *sink, const char *advice);

/* Whether the input is a game file. The first call looks ahead in the input. */
bool boards_are_game_file(Boards *boards);

/* Returns the next board as a game that the caller may change, or NULL after the last board. */
Game *boards_next(Boards *boards);

/* Ends the program with this error, at the line of the last board. */
_Noreturn void boards_fail(const Boards *boards, Error *error);

void boards_close(Boards *boards);

#endif
