/* Chooses the moves that are likeliest to show a fault. */
#ifndef GRADE_GAME_POLICY_H
#define GRADE_GAME_POLICY_H

#include "game/board.h"

#include <stdbool.h>
#include <stdint.h>

enum { PATTERN_SLOTS = 65521, MERGE_SLOTS = 2 * 64 };

/* What has been tried so far. A zeroed one is ready. */
typedef struct {
    uint64_t draws;   /* of chance, which breaks ties */
    bool seeks_end;   /* the present choice plays for a dead board */
    bool avoids_full; /* this game wrongly stops at a full board, so play keeps away from those */
    bool patterns[DIRECTION_COUNT][PATTERN_SLOTS]; /* of lanes, in moves that changed the board */
    bool last_merges[MERGE_SLOTS];   /* full boards with one merge left, by where it is */
    int blocked[2][DIRECTION_COUNT]; /* moves that slid nothing, on roomy and on full boards */
} Policy;

/* The board must have a move. */
Direction policy_choose(Policy *policy, const Board *board, bool seeks_end);

/* Whether the board has one empty cell, in which a 2 or a 4 would leave no move. */
bool board_may_die(const Board *board);

#endif
