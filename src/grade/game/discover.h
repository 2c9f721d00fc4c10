/* Finds out how a game is played: what gets past its menus, where its board is, and its keys. */
#ifndef GAME_DISCOVER_H
#define GAME_DISCOVER_H

#include "grade/game/console.h"

typedef struct {
    Answers answers;
    Tile offered; /* each tile that a menu showed as a choice, as one bit; it may be a goal */
    Layout layout;
    Key keys[DIRECTION_COUNT];
    Direction effects[DIRECTION_COUNT]; /* what each was seen to do, or NO_DIRECTION */
    bool is_steady;                     /* the seed alone decides its tiles */
} Controls;

/* The number of the first game that discovery leaves unplayed. */
enum { FIRST_FRESH_GAME = 20 };

/* If it cannot, it leaves the runner ungraded, with the reason. */
bool controls_discover(Controls *controls, Console *console);

/* Starts a game and gets to its first board. Returns whether one shows. */
bool controls_begin(const Controls *controls, Console *console, int game, Board *board);

#endif
