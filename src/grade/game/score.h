/* Follows a game's score without knowing its word for it: it is any number on the screen that has
 * grown by the points of every move so far. */
#ifndef GAME_SCORE_H
#define GAME_SCORE_H

#include "base/span.h"

enum { SCORES_MAX = 128 };

/* The numbers that may still be the score. */
typedef struct {
    int count;
    int64_t numbers[SCORES_MAX];
} Scores;

/* Any number in the text may be. */
void scores_begin(Scores *scores, Span text);

/* Keeps those that the text shows grown by the points. Returns whether any are left. */
bool scores_follow(Scores *scores, Span text, int64_t points);

#endif
