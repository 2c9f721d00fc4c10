/* Searches a game's menus for the screen that has its board. */
#ifndef GRADE_GAME_MENUS_H
#define GRADE_GAME_MENUS_H

#include "grade/game/console.h"
#include "grade/game/controls.h"

#include <stdbool.h>

/* The number of the first game that the search leaves unplayed. */
enum { FIRST_FRESH_GAME = 20 };

/* Finds the controls. If it cannot, it leaves the runner ungraded, with the reason. */
bool menus_search(Controls *controls, Console *console);

#endif
