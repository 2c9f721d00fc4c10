/* Grades a program that makes one move, by putting each test case to it. */
#ifndef GRADE_SLIDE_EXAM_H
#define GRADE_SLIDE_EXAM_H

#include "grade/result.h"
#include "grade/runner.h"
#include "grade/task.h"

/* Adds the groups that marks are given for. */
void slide_plan(const Task *task, Result *result);

/* Fills in the rest of the result. It stops early if the runner is no longer ready. */
void slide_examine(Runner *runner, Result *result);

#endif
