/* The commands of the filter. Each is defined in the file of its name, which exports nothing
 * else. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "cli/command.h"

extern const Command new_command, move_command, show_command, status_command, replay_command,
    undo_command, verify_command, review_command, diff_command, hint_command, auto_command;

#endif
