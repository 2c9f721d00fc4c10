/* Makes the Task that the options assign. All that is wrong with them is refused here, before
 * anything runs. */
#ifndef GRADE_COMMANDS_ASSIGN_H
#define GRADE_COMMANDS_ASSIGN_H

#include "cli/options.h"
#include "grade/task.h"

/* `command` ends in NULL. `places` is not NULL for each field that the templates may have. */
void task_assign(Task *task, const Options *options, char *const *command, const Places *places);

#endif
