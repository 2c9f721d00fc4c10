/* Shows progress as one line on the standard error, which is rewritten. It appears only on a
 * terminal, and only when the work is taking long. */
#ifndef STORE_PROGRESS_H
#define STORE_PROGRESS_H

#include "base/text.h"
#include "os/guard.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool is_wanted; /* Whether to show progress at all; true if stderr is a terminal. */
    bool is_shown;  /* Whether the line is on the screen now. */
    int64_t due;    /* When to show the line next, by the clock of system_now. */
    Guard guard;    /* Clears the line if the program ends early. */
} Progress;

void progress_open(Progress *progress);

/* Whether it is time to show the line again. */
bool progress_is_due(const Progress *progress);

void progress_show(Progress *progress, const char *format, ...) LIKE_PRINTF(2);

/* Clears the line, for other output or at the end. */
void progress_clear(Progress *progress);

#endif
