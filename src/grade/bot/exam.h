/* Grades a bot, which is a program that chooses moves, by having it play whole games. */
#ifndef GRADE_BOT_EXAM_H
#define GRADE_BOT_EXAM_H

#include "grade/result.h"
#include "grade/runner.h"
#include "grade/task.h"

/* Adds the groups that marks are given for. */
void bot_plan(const Task *task, Result *result);

/* Fills in the rest of the result. It stops early if the runner is no longer ready. */
void bot_examine(Runner *runner, Result *result);

#endif
