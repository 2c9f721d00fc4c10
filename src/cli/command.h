/* What a command is. Each is defined in its own file in commands/ and listed in main.c. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "cli/options.h"

#include <limits.h>

enum { ANY_NUMBER = INT_MAX };

typedef struct {
    const char *name, *operands;
    const char *summary; /* one short line */
    const char *details; /* lines that follow it in the command's own help */
    const char *example;
    int least_operands, most_operands;
    OptionSet options;                  /* beside TAKES_ALWAYS */
    int (*run)(const Options *options); /* returns the exit status */
} Command;

#endif
