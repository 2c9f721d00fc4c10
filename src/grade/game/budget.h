/* Bounds the search for the controls. The budget counts starts of the program and not time, so that
 * the search ends in the same place on every machine. */
#ifndef GRADE_GAME_BUDGET_H
#define GRADE_GAME_BUDGET_H

#include "grade/game/console.h"

#include <stdbool.h>

typedef struct {
    Console *console;
    int spent; /* One start of a program in C costs 1. */
} Budget;

/* Whether the search may go on. */
bool budget_allows(const Budget *budget);

/* Pays for a start that the caller makes itself. */
void budget_pay_for_start(Budget *budget);

/* Starts the game as console_start does, and pays for that. */
void budget_start(Budget *budget, int game, const Answers *answers);

#endif
