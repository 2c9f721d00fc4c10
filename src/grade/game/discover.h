/* Finds out whether a screen is a board, and which keys move it. */
#ifndef GRADE_GAME_DISCOVER_H
#define GRADE_GAME_DISCOVER_H

#include "grade/game/budget.h"
#include "grade/game/controls.h"
#include "grade/game/prompt.h"

typedef enum {
    DISCOVERED_NOTHING,  /* No keys move tiles here. */
    DISCOVERED_MOTION,   /* Keys move numbers about, but no grid of tiles can be read. */
    DISCOVERED_BOARD,    /* Keys move its tiles, but not in each direction. */
    DISCOVERED_CONTROLS, /* The controls are filled in. */
} Discovered;

/* Tries keys at the prompt, for as long as the budget allows. */
Discovered controls_discover(Controls *controls, Budget *budget, const Prompt *prompt);

#endif
