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
    Tile offered; /* the tiles that a menu offered, or-ed together; one may be the goal */
    BoardLayout layout;
    Key keys[DIRECTION_COUNT];          /* the one that is meant for each direction */
    Direction effects[DIRECTION_COUNT]; /* what each was seen to do, or NO_DIRECTION */
    bool is_repeatable;                 /* the seed alone decides its tiles */
} Controls;

/* Starts a game and gets to its first board. Returns whether one shows. */
bool controls_begin(const Controls *controls, Console *console, int game, Board *board);

#endif
