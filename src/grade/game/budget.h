/* Bounds the search for the controls. It counts starts and not time, so that the search ends in
 * the same place on every machine. */
#ifndef GRADE_GAME_BUDGET_H
#define GRADE_GAME_BUDGET_H

#include "grade/game/console.h"

#include <stdbool.h>

typedef struct {
    Console *console;
    int spent; /* in starts of a program in C */
} Budget;

/* Whether the search may go on. */
bool budget_allows(const Budget *budget);

void budget_pay_for_start(Budget *budget);

/* Starts the game as console_start does, and pays for that. */
void budget_start(Budget *budget, int game, const Answers *answers);

#endif
