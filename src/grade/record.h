/* The log of what a submission played. It has each new tile, and never a seed. */
#ifndef GRADE_RECORD_H
#define GRADE_RECORD_H

#include "log/log.h"

/* Start with only `log` set. If that is NULL, nothing is recorded. */
typedef struct {
    Text *log;
    LogWriter writer;
    Game game;
} Record;

/* Begins a game, or goes on from a board that no legal step has led to. */
void record_start(Record *record, const Game *rules, const Board *board);

/* Adds a step that was legal. */
void record_step(Record *record, Direction direction, const Board *after);

/* Adds a comment on a step that went wrong. */
void record_remark(Record *record, const char *name, Direction direction);

void record_close(Record *record);

#endif
