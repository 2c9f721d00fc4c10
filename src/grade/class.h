/* Grades a class: a worker for each submission, progress, and the reports in the order given. */
#ifndef GRADE_CLASS_H
#define GRADE_CLASS_H

#include "cli/cli.h"
#include "grade/task.h"

/* With no names, the task's command is the one submission. Returns the exit status. */
int class_grade(const Options *options, Task *task, char *const *names, int count);

#endif
