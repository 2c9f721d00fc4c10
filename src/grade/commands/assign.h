/* Makes the Task that the options assign. All that is wrong with them is refused here, before
 * anything runs. */
#ifndef GRADE_COMMANDS_ASSIGN_H
#define GRADE_COMMANDS_ASSIGN_H

#include "cli/options.h"
#include "grade/task.h"

/* `command` ends in NULL. If it is NULL itself, the templates have no {}, {file} or {tmp}. */
void task_assign(Task *task, const Options *options, char *const *command);

#endif
