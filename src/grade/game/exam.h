/* Grades a whole interactive game by playing it. exam.c has the method. */
#ifndef GRADE_GAME_EXAM_H
#define GRADE_GAME_EXAM_H

#include "grade/result.h"
#include "grade/runner.h"
#include "grade/task.h"

/* Adds to the result the groups that marks are given for, such as left, spawn and ends. */
void game_plan(const Task *task, Result *result);

/* Plays the game, and fills in the rest of the result. If the game cannot be played, the runner is
 * left with the reason. */
void game_examine(Runner *runner, Result *result);

#endif
