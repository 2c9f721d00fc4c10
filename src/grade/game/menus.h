/* Gets a game past its title, menus and prompts, to its first board. */
#ifndef GAME_MENUS_H
#define GAME_MENUS_H

#include "grade/game/console.h"

/* A zeroed one is ready. It keeps the way in that has worked. */
typedef struct {
    int least_answers; /* a board that shows before so many is taken for a picture */
    int attempt;
    bool has_worked;
    Text typed; /* the answers, for a person to read */
} Menus;

/* Starts the program afresh, as often as it takes. Returns whether a board is on the screen. If
 * not, the console shows how the first attempt ended. */
bool menus_pass(Menus *menus, Console *console);

#endif
