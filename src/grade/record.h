/* Writes the log of a game that a submission played. The log has each new tile, and never a
 * seed. */
#ifndef GRADE_RECORD_H
#define GRADE_RECORD_H

#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "log/writer.h"

/* Start with only `log` set. */
typedef struct {
    Text *log; /* if it is NULL, nothing is recorded */
    LogWriter writer;
    Game game; /* as the log has it so far */
} GameRecord;

/* Begins a game, or goes on from a board that no legal step has led to. */
void record_start(GameRecord *record, const Game *rules, const Board *board);

/* Adds a step that was legal, unless a board has a number that is no tile. */
void record_step(GameRecord *record, const Board *before, Direction direction, const Board *after);

/* Adds a comment on a step that went wrong. */
void record_remark(GameRecord *record, const char *name, Direction direction);

void record_close(GameRecord *record);

#endif
