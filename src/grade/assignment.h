/* Makes the task of grade and cases from their options. */
#ifndef GRADE_ASSIGNMENT_H
#define GRADE_ASSIGNMENT_H

#include "cli/cli.h"
#include "grade/task.h"

/* `command` ends in NULL. If it is NULL, the templates have no {}, {file} or {tmp}. */
void assignment_read(Task *task, const Options *options, char *const *command);

#endif
