/* Grades one submission, by the exam of its task: that in slide/, game/ or bot/. */
#ifndef GRADE_EXAM_H
#define GRADE_EXAM_H

#include "grade/result.h"
#include "grade/runner.h"
#include "grade/task.h"

/* Gives a zeroed result the groups that marks are given for. */
void exam_plan(const Task *task, Result *result);

/* Grades the submission into a zeroed result. */
void exam_run(Runner *runner, Result *result);

#endif
