/* Searches a game's menus for the screen that has its board. */
#ifndef GRADE_GAME_MENUS_H
#define GRADE_GAME_MENUS_H

#include "grade/game/console.h"
#include "grade/game/controls.h"

#include <stdbool.h>

/* Games that count are numbered from here, so that their tiles differ from the search's. */
enum { FIRST_FRESH_GAME = 20 };

/* Returns whether the controls were found. If not, the runner is left with the reason. */
bool menus_search(Controls *controls, Console *console);

#endif
