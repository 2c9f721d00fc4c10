/* A log as the history of a game: the state that it ends at, and the log without its last moves.
 * No option has a say in how it is read, so it means the same to every call. */
#ifndef LOG_HISTORY_H
#define LOG_HISTORY_H

#include "log/log.h"

/* Where a log ends. */
typedef struct {
    int64_t games;       /* in the log */
    int64_t line;        /* of its last start */
    int64_t first_moves; /* the count of moves at the start of the last game */
    Game game;
} Ending;

/* As log_opens_game_file, with no options. A game file stands for its last state. */
bool history_begins(Input *input, Error *error);

/* Plays a whole game file. `detail` gets any lines that go with an error. */
bool history_read(Input *input, Ending *ending, Error *error, Text *detail);

/* Takes back up to `count` moves of the last game of a log that has been read, and returns how
 * many. It updates the ending, and writes the log that is left, with all its comments. */
int64_t history_undo(Span log, Ending *ending, int64_t count, Text *shorter);

#endif
