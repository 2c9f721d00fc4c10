/* Chooses the moves that are likeliest to show a fault that has not been looked for yet. */
#ifndef GAME_POLICY_H
#define GAME_POLICY_H

#include "game/game.h"

enum { PATTERN_SLOTS = 65521, MERGE_SLOTS = 2 * 64 };

/* How often each situation has come up. A zeroed one is ready. */
typedef struct {
    uint64_t draws;
    bool avoids_full; /* boards that are full and live, at which this game stops */
    uint8_t patterns[DIRECTION_COUNT]
                    [PATTERN_SLOTS];     /* of a lane, in a move that changed the board */
    uint8_t blocked[2][DIRECTION_COUNT]; /* moves that slide nothing, on roomy and on full boards */
    uint8_t last_merges[MERGE_SLOTS];    /* full boards with one merge left, by where it is */
} Policy;

/* The board must have a move. `seeks_end` makes it play for a dead board. */
Direction policy_choose(Policy *policy, const Board *board, bool seeks_end);

/* Whether the board has one empty cell, in which a 2 or a 4 would leave no move. */
bool board_may_die(const Board *board);

#endif
