/* What is done only for a person at a terminal: colour, and the pictures of --delay. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "base/span.h"
#include "cli/options.h"
#include "os/guard.h"
#include "write/style.h"

#include <stdbool.h>
#include <stdint.h>

/* The style that the options, the environment and the destination allow. */
Style terminal_style(const Options *options, bool is_terminal);

/* A flipbook draws pictures on stdout, each over the last. Start with only `delay` set. */
typedef struct {
    int64_t delay; /* How long each picture stays, in milliseconds. */
    int height;    /* The lines that the picture on the screen takes, or 0 if there is none. */
    Guard guard;   /* Shows the cursor again if the program ends early. */
} Flipbook;

void flipbook_draw(Flipbook *flipbook, Span picture);

/* Leaves the last picture on the screen. */
void flipbook_end(Flipbook *flipbook);

#endif
