/* A turn is a whole move: a slide, and the tile that comes after it. In a log,
 *
 *     left             slides, and gets the random tile
 *     left 4@r1c3      slides, and gets the tile that is given
 *     left @none       slides, and gets none
 *     4@r1c3           on a line of its own, has no direction and only places a tile */
#ifndef GAME_TURN_H
#define GAME_TURN_H

#include "base/error.h"
#include "game/board.h"
#include "game/game.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    Tile tile;
    int row, column; /* Both count from 0. */
} Placement;

typedef struct {
    Direction direction; /* NO_DIRECTION if the turn has no move. */
    bool is_random;      /* The move gets the random tile, and so has no placements. */
    int placement_count; /* How many tiles are placed; in a legal move, at most 1. */
    const Placement *placements;
    bool changes_fields; /* The turn only marks a change of the seed, the rules or the score. */
    bool has_points;     /* A log says what the move scores, and `points` must match. */
    int64_t points;
} Turn;

/* Whether the turn would draw a random tile in a game that has no seed. */
bool turn_lacks_seed(const Turn *turn, const Game *game);

/* Plays the turn, and sets `slide->moved` if it counts as a move. After a failure the game must not
 * be used. */
bool turn_play(const Turn *turn, Game *game, Slide *slide, Error *error);

/* Puts the tile on its cell, which must be empty. */
bool placement_apply(const Placement *placement, Board *board, Error *error);

/* The placement as a log writes it, such as 4@r1c3. */
Phrase placement_name(const Placement *placement);

#endif
