/* Finds a game's score on its screen. The score is any number that grows by the points of each
 * move. */
#ifndef GRADE_GAME_SCORES_H
#define GRADE_GAME_SCORES_H

#include "base/span.h"

#include <stdint.h>

/* No more numbers than this are followed as possible scores. */
enum { SCORES_MAX = 128 };

/* The numbers on the screen that may still be the score. */
typedef struct {
    int count;
    uint64_t numbers[SCORES_MAX];
} Scores;

/* Every number on the screen. */
Scores scores_shown(Span screen);

/* Returns those of the scores that have grown by the points, with their new values. */
Scores scores_follow(const Scores *scores, uint64_t points, Span screen);

#endif
