/* Help, made from the tables of commands, options and formats. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* The list of commands ends in NULL. */
void help_write_overview(Text *text, const Command *const *commands);

void help_write_command(Text *text, const Command *command);

/* The fields of every kind of template. */
void help_write_templates(Text *text);

#endif
