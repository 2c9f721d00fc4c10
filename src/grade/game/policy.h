/* Chooses the moves that are likeliest to show a fault. */
#ifndef GRADE_GAME_POLICY_H
#define GRADE_GAME_POLICY_H

#include "game/board.h"

#include <stdbool.h>
#include <stdint.h>

/* The sizes of two tables that are indexed by a hash. A collision only makes play less thorough. */
enum {
    PATTERN_SLOTS = 65521, /* The largest prime below 2^16. */
    MERGE_SLOTS = 2 * 64,  /* A merge across and one down, for each cell of an 8x8 board. */
};

/* What has been tried so far. Start with a zeroed one. */
typedef struct {
    uint64_t draws;   /* How many random numbers have been drawn to break ties. */
    bool seeks_end;   /* The present choice plays for a dead board. */
    bool avoids_full; /* The program wrongly stops at a full board, so play avoids those. */
    bool patterns[DIRECTION_COUNT][PATTERN_SLOTS]; /* The patterns of lanes that have been slid. */
    bool last_merges[MERGE_SLOTS];                 /* Where a full board has had its only merge. */
    int blocked[2][DIRECTION_COUNT]; /* Moves that slid nothing, on roomy and on full boards. */
} Policy;

/* Chooses a move, and records it as tried. The board must have a legal move, but the choice may be
 * one that slides nothing. With `seeks_end`, it plays to lose. */
Direction policy_choose(Policy *policy, const Board *board, bool seeks_end);

/* Whether the board has one empty cell, in which a 2 or a 4 would leave no move. */
bool board_may_die(const Board *board);

#endif
