/* What is done only for a person at a terminal: colour, --delay and progress. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "cli/options.h"
#include "os/system.h"
#include "write/format.h"

/* The style that the options, the environment and the destination allow. */
Style terminal_style(const Options *options, bool is_terminal);

/* Pictures on stdout, each drawn over the last. A zeroed one is ready. */
typedef struct {
    int64_t delay;
    int height; /* of the picture on the screen, or 0 */
    Guard guard;
} Flipbook;

void flipbook_draw(Flipbook *flipbook, Span picture);

/* Leaves the last picture on the screen. */
void flipbook_end(Flipbook *flipbook);

/* One line on stderr that is rewritten, if that is a terminal and the work is taking long. */
typedef struct {
    bool is_wanted, is_shown;
    int64_t due;
    Guard guard;
} Progress;

void progress_open(Progress *progress);

/* Whether it is time to show the line again. */
bool progress_is_due(const Progress *progress);

void progress_show(Progress *progress, const char *format, ...) LIKE_PRINTF(2);

/* Clears the line, for other output or at the end. */
void progress_clear(Progress *progress);

#endif
