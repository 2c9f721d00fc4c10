/* Writes a log in our own format. */
#ifndef LOG_RECORD_H
#define LOG_RECORD_H

#include "base/text.h"
#include "game/game.h"

/* A zeroed one is at the start of a line. */
typedef struct {
    Text text;
    int column;
    bool after_move;  /* the line ends in a run of initials */
    bool wants_tiles; /* the next placement belongs to the last move, and so to its line */
} Record;

void record_start(Record *record, const Game *game);

/* The step must have changed the board. */
void record_step(Record *record, const Step *step, bool placement_follows);

void record_end_line(Record *record);

#endif
