/* Reads the teacher's own test cases, for --cases. Any fault in them ends the program. */
#ifndef GRADE_SLIDE_LOGS_H
#define GRADE_SLIDE_LOGS_H

#include "grade/task.h"
#include "log/format.h"

/* Adds a group to the task's suite for this log, or for each log in this folder. */
void logs_add_cases(Task *task, const char *path, const LogOptions *options);

#endif
