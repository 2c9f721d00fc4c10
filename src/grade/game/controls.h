/* Finds the keys that move a game's tiles. */
#ifndef GAME_CONTROLS_H
#define GAME_CONTROLS_H

#include "grade/game/menus.h"

typedef struct {
    char keys[DIRECTION_COUNT][KEY_SIZE];
    Direction effects[DIRECTION_COUNT]; /* where each really sends the tiles, or NO_DIRECTION */
    Keyboard keyboard;
} Controls;

typedef enum { CONTROLS_FOUND, CONTROLS_NO_BOARD, CONTROLS_NO_MOVE } ControlsSearch;

/* If every key that was tried ended the program in the same trouble, the console shows that. */
ControlsSearch controls_find(Controls *controls, Menus *menus, Console *console);

/* Types the direction's key. */
void controls_press(const Controls *controls, Console *console, Direction direction);

/* Adds the key's name, for a person to read. */
void controls_name(Text *text, const Controls *controls, Direction direction);

#endif
