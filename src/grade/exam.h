/* Grades one submission, by the exam of its task: that in slide/, game/ or bot/. */
#ifndef GRADE_EXAM_H
#define GRADE_EXAM_H

#include "grade/build/build.h"
#include "grade/result.h"
#include "grade/runner.h"
#include "grade/task.h"

/* Gives a zeroed result the groups that marks are given for. */
void exam_plan(const Task *task, Result *result);

/* Grades the submission into a zeroed result. If it has several programs, that is the one that
 * answers. */
void exam_run(Runner *runner, Programs *programs, Result *result);

#endif
