/* How well bots played: the figures of one, and the leaderboard of a class. */
#ifndef BOT_STANDING_H
#define BOT_STANDING_H

#include "grade/bot/referee.h"
#include "grade/report.h"

/* Fills in the result, but for its log, from each game's scorecard. `evidence` explains each
 * verdict that a game got, but for a pass. */
void standing_explain(const Task *task, const Scorecard *cards, const Span evidence[VERDICT_COUNT],
                      Result *result);

/* Rounded down, so that 100 means all. */
static inline int percent_of(int part, int whole)
{
    return (int)((int64_t)part * 100 / whole);
}

void leaderboard_write(Text *text, const Roll *roll);

#endif
