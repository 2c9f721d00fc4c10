/* Finds the expected value of a board that has slid, over every new tile and every reply to it.
 *
 * Depth is counted in tile sum: a new 2 uses one unit and a new 4 uses two. So depth 2 looks at a 2
 * followed by another, or at one 4. Unlikely futures are thus cut short, and a board has the same
 * depth left however it was reached, so one cached value serves every path to it.
 *
 * There are two walks, which give the same values: one for any board, and a fast one for packed
 * boards. */
#ifndef SOLVE_WALK_H
#define SOLVE_WALK_H

#include "game/board.h"
#include "solve/evaluate.h"
#include "solve/lanes.h"
#include "solve/rows.h"

#include <stdint.h>

enum { DEPTH_MAX = 24 };

typedef struct {
    uint64_t key, pass; /* The board, packed or hashed, and the pass that valued it. */
    Value value;
} CacheEntry;

typedef struct {
    int four;      /* The percentage of new tiles that are 4. */
    Value death;   /* What it costs to have no move left. */
    int64_t work;  /* How many new tiles this pass has tried. */
    uint64_t pass; /* This pass's number. Older entries are stale, so the cache is never cleared. */
    int cache_bits; /* The cache has 2 to this power entries. */
    CacheEntry *cache;
    Evaluator evaluator;
    Rows rows;   /* What is known of the rows of packed boards. */
    Lanes lanes; /* What is known of the lanes of other boards. */
} Tree;

/* Returns the expected value of a board. The board must have an empty cell, as it always does after
 * a slide. */
typedef Value WalkFunction(Tree *tree, const Board *slid, int depth);

WalkFunction walk_any;

/* For 4x4 boards whose sum stays below PACKED_SUM_LIMIT. */
WalkFunction walk_packed;

uint64_t hash_board(const Board *board);

/* The chance of a new tile of rank 1 or 2. At the horizon only the likelier is worth its cost. */
static inline int tree_percent(const Tree *tree, int rank, int depth)
{
    const int four = depth > 1 ? tree->four : tree->four > 50 ? 100 : 0;
    return rank == 2 ? four : 100 - four;
}

#endif
