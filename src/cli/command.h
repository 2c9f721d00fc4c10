/* What a command is. Each is defined in a file of its own, and listed in main.c. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"

#include <limits.h>

enum { ANY_NUMBER = INT_MAX };

/* The help for an option that means something of its own in one command. */
typedef struct {
    Option option;
    const char *help; /* NULL ends a list of them */
} OptionHelp;

typedef struct {
    const char *name, *operands; /* as its usage shows them */
    const char *summary;         /* one short line */
    const char *details;         /* lines that follow it in the command's own help */
    const char *example;
    int least_operands, most_operands;
    OptionSet options;                  /* beside TAKES_ALWAYS */
    const OptionHelp *option_helps;     /* may be NULL */
    int (*run)(const Options *options); /* returns the exit status */
} Command;

#endif
