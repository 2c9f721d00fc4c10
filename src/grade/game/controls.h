/* The controls of a game: what gets past its menus, where its board is, and which keys move it. */
#ifndef GRADE_GAME_CONTROLS_H
#define GRADE_GAME_CONTROLS_H

#include "game/board.h"
#include "grade/game/console.h"
#include "grade/game/key.h"
#include "grade/game/lattice.h"

#include <stdbool.h>

typedef struct {
    Answers answers;
    Tile offered; /* The tiles that the menus offered, or-ed together. One may be the goal. */
    BoardLayout layout;
    Key keys[DIRECTION_COUNT];          /* The key that is meant for each direction. */
    Direction effects[DIRECTION_COUNT]; /* How each key was seen to slide, or NO_DIRECTION. */
    bool is_repeatable;                 /* The seed alone decides the new tiles. */
} Controls;

/* Starts a game and gets to its first board. Returns whether a board shows. */
bool controls_begin(const Controls *controls, Console *console, int game, Board *board);

#endif
