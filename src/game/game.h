/* A game is a board with its score, its seed and its rules. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/board.h"

#include <stdbool.h>
#include <stdint.h>

enum { USUAL_TARGET = 2048, USUAL_FOUR = 10, USUAL_TILES = 2, NO_TARGET = 0 };

typedef struct {
    int64_t score, moves; /* `moves` counts only the moves that changed the board. */
    uint64_t seed;        /* The seed of the random tiles, if `has_seed` is set. */
    bool has_seed;
    bool spawn_always; /* A move adds a tile even when nothing slid. */
    int four;          /* The percentage of new tiles that are 4. */
    Tile target;       /* The tile that wins, or NO_TARGET. */
    Board board;
} Game;

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_LOST } Status;

/* How a call ended for a game. The numbers are the program's exit statuses. */
typedef enum {
    OUTCOME_CHANGED = 0,
    OUTCOME_UNCHANGED = 1,
    OUTCOME_WON = 3,
    OUTCOME_LOST = 4,
} Outcome;

/* Gives the game the usual rules, no score and no seed. The board is left alone. */
void game_reset(Game *game);

/* Copies only the cells in use, so it is much cheaper than assignment. */
void game_copy(Game *copy, const Game *game);

bool game_equal(const Game *first, const Game *second);

/* Adds the tile that the seed gives. The game must have a seed and an empty cell. */
void game_add_random_tile(Game *game);

/* Gives a game that has a seed its first board: 4x4 if no size is known. The tiles must fit. */
void game_begin(Game *game, Size size, int tiles);

Status game_status(const Game *game);

/* "playing", "won" or "lost". */
const char *status_name(Status status);

/* How some turns ended, given the game after them and whether any changed it. */
Outcome game_outcome(const Game *game, bool changed);

#endif
