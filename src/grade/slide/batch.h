/* Puts many cases to one start of a program, since a start may cost far more than all of its
 * answers. */
#ifndef GRADE_SLIDE_BATCH_H
#define GRADE_SLIDE_BATCH_H

#include "base/text.h"
#include "game/board.h"
#include "grade/runner.h"
#include "grade/slide/trial.h"

#include <stdbool.h>

enum { BATCH_MAX = 1024, WITNESSES_MAX = 2 * DIRECTION_COUNT };

/* The cases that have had a start of their own. A batch is believed only if it agrees on each. */
typedef struct {
    int count;
    int cases[WITNESSES_MAX]; /* Their indexes in the suite. */
    Judgement judgements[WITNESSES_MAX];
    Text output; /* What one of them printed. */
} Witnesses;

/* Whether the task and the program allow batches at all. */
bool batch_is_possible(const Runner *runner);

/* Judges so many cases, at most BATCH_MAX, by their indexes in the suite. Returns false if the
 * program does not answer case after case as it does alone. */
bool batch_run(Runner *runner, const Witnesses *witnesses, const int *cases, int count,
               Judgement *judgements);

#endif
