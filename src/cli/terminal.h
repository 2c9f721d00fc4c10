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

/* Pictures on stdout, each drawn over the last. A zeroed one is ready. */
typedef struct {
    int64_t delay; /* milliseconds for each picture */
    int height;    /* of the picture on the screen, or 0 */
    Guard guard;   /* shows the cursor again */
} Flipbook;

void flipbook_draw(Flipbook *flipbook, Span picture);

/* Leaves the last picture on the screen. */
void flipbook_end(Flipbook *flipbook);

#endif
