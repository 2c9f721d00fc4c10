/* Writes the help: the list of commands, the options of one command, and the fields of a
 * template. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "base/text.h"
#include "cli/command.h"

/* `commands` ends in NULL. */
void help_write_overview(Text *text, const Command *const *commands);

void help_write_command(Text *text, const Command *command);
void help_write_formats(Text *text);
void help_write_templates(Text *text);

#endif
