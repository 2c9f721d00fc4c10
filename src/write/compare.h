/* Writes boards side by side, for a person to compare. */
#ifndef WRITE_COMPARE_H
#define WRITE_COMPARE_H

#include "base/text.h"
#include "game/board.h"

#include <stdbool.h>

typedef struct {
    const char *title;
    const Board *board;
} Panel;

/* Writes the panels, indented. The cells where the last two differ are marked in both. */
void compare_write(Text *text, const Panel *panels, int count, bool color);

#endif
