/* How well bots played: the figures of one, and the leaderboard of a class. */
#ifndef BOT_STANDING_H
#define BOT_STANDING_H

#include "grade/bot/referee.h"
#include "grade/report.h"

/* Fills in the result, but for its faults and its log, from each game's scorecard. */
void standing_add_up(const Task *task, const Scorecard *cards, Result *result);

/* Rounded down, so that 100 means all. */
static inline int percent_of(int part, int whole)
{
    return (int)((int64_t)part * 100 / whole);
}

void leaderboard_write(Text *text, const Gradebook *book);

#endif
