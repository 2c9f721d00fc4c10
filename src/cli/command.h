/* What a command is. Each is defined in a file of its own, and listed in main.c. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"

#include <limits.h>

enum { ANY_NUMBER = INT_MAX };

/* The help for an option that means something of its own in one command. */
typedef struct {
    Option option;
    const char *help; /* A list of these ends in one whose `help` is NULL. */
} OptionHelp;

typedef struct {
    const char *name, *operands; /* These are written as the usage line shows them. */
    const char *summary;         /* One short line for the list of commands. */
    const char *details;         /* The lines below the summary in the command's own help. */
    const char *example;
    int least_operands, most_operands;
    OptionSet options;              /* The options that the command takes besides TAKES_ALWAYS. */
    OptionSet most_used;            /* Those of them that the help lists first. */
    bool writes_no_boards;          /* Its --to takes none of the formats of a board. */
    const OptionHelp *option_helps; /* Replacements for the usual help, or NULL. */
    int (*run)(const Options *options); /* Runs the command and returns the exit status. */
} Command;

#endif
