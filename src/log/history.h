/* A game file is a log that is kept as the history of a game. This finds the state that it ends
 * at, and takes its last moves back. No option has a say in how it is read, so it means the same
 * to every call. */
#ifndef LOG_HISTORY_H
#define LOG_HISTORY_H

#include "base/error.h"
#include "base/input.h"
#include "base/span.h"
#include "base/text.h"
#include "game/fields.h"
#include "game/game.h"

#include <stdbool.h>
#include <stdint.h>

/* A place between two lines of a log, with all that is needed to play on from there. */
typedef struct {
    int64_t games;  /* How many games have begun before it. If 0, there is no bookmark. */
    int64_t offset; /* How many bytes come before it. */
    Fields started; /* What the last start line before it said. */
    Game game;
} Bookmark;

/* Where a log ends. */
typedef struct {
    int64_t games;       /* How many games the log has. */
    int64_t line;        /* The line of the last game's start. */
    int64_t first_moves; /* The count of moves at the start of the last game. */
    Game game;           /* The state after the last turn. */
    Bookmark
        bookmark; /* A place shortly before the end, so that undo need not play it all again. */
} HistoryEnd;

/* As log_opens_game_file, with no options. A game file stands for its last state. */
bool history_is_game_file(Input *input, Error *error);

/* Plays a whole game file. `detail` gets any lines that go with an error. */
bool history_read(Input *input, HistoryEnd *ending, Error *error, Text *detail);

/* Takes back up to `count` moves of the last game of a log that has been read, and returns how
 * many. It updates the ending, and writes the log that is left, with all its comments. */
int64_t history_undo(Span log, HistoryEnd *ending, int64_t count, Text *shorter);

#endif
