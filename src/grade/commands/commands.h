/* The two commands of the grader. This is all that the rest of the program knows of grade/. */
#ifndef GRADE_COMMANDS_COMMANDS_H
#define GRADE_COMMANDS_COMMANDS_H

#include "cli/command.h"

extern const Command grade_command, cases_command;

#endif
