/* Grades a whole interactive game by playing it. exam.c has the method. */
#ifndef GRADE_GAME_EXAM_H
#define GRADE_GAME_EXAM_H

#include "grade/result.h"
#include "grade/runner.h"
#include "grade/task.h"

/* Adds the groups that marks are given for. */
void game_plan(const Task *task, Result *result);

/* Fills in the rest of the result. It stops early if the runner is no longer ready. */
void game_examine(Runner *runner, Result *result);

#endif
