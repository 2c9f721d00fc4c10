/* The search for the best move. */
#ifndef SOLVE_SOLVE_H
#define SOLVE_SOLVE_H

#include "game/game.h"

/* evaluate.c: how good a board looks without searching: the sum of a value for each row and each
 * column. */

typedef int64_t Value;

/* What is looked for in a lane. Each counts for more on larger tiles. */
typedef enum {
    FEATURE_EMPTY,     /* good: an empty cell, weighed by the largest tile of its lane */
    FEATURE_PAIR,      /* good: equal tiles with nothing between them */
    FEATURE_LADDER,    /* good: a tile next to its double */
    FEATURE_TILE,      /* bad: any tile, so that merging pays */
    FEATURE_MIDDLE,    /* bad: a tile that is not at an end of the lane */
    FEATURE_DISORDER,  /* bad: rising where the lane mostly falls, or the reverse */
    FEATURE_ROUGHNESS, /* bad: the difference between neighbouring tiles */
    FEATURE_DEATH,     /* bad: no move left; not a lane's, so only its edge weight is used */
    FEATURE_COUNT,
} Feature;

/* A feature's worth on the 256 tile, in a lane along the edge and in an inner one.
 * It grows about as the rank to the power of steepness / 100. */
typedef struct {
    int edge, inner, steepness;
} Weight;

/* As derived by tests/bench/tune.c. */
extern const Weight tuned_weights[FEATURE_COUNT];

enum { RANK_COUNT = 64 };

typedef struct {
    Value worth[2][FEATURE_COUNT][RANK_COUNT]; /* [0] along the edge, [1] inner */
    int32_t rows[2][PACKED_ROW_COUNT];         /* the value of each packed row, likewise */
} Evaluator;

void evaluator_prepare(Evaluator *evaluator, const Weight weights[FEATURE_COUNT]);

Value evaluate_board(const Evaluator *evaluator, const Board *board);

/* What it costs to have no move left, on a board whose largest tile is this. */
Value evaluate_death(const Evaluator *evaluator, Tile largest);

static inline Value evaluate_packed_rows(const Evaluator *evaluator, Packed packed)
{
    const int32_t *edge = evaluator->rows[0], *inner = evaluator->rows[1];
    return (Value)edge[packed_row(packed, 0)] + inner[packed_row(packed, 1)] +
           inner[packed_row(packed, 2)] + edge[packed_row(packed, 3)];
}

/* The same value as evaluate_board gives. */
static inline Value evaluate_packed(const Evaluator *evaluator, Packed packed)
{
    return evaluate_packed_rows(evaluator, packed) +
           evaluate_packed_rows(evaluator, packed_transpose(packed));
}

/* walk.c: the expected value of a board that has slid, over every new tile and every reply to it.
 *
 * Depth is counted in tile sum: a new 2 uses one unit and a new 4 uses two. So depth 2 looks at a 2
 * followed by another, or at one 4. Unlikely futures are thus cut short, and a board has the same
 * depth left however it was reached, so one cached value serves every path to it.
 *
 * Two walks of this tree give the same values: one for any board, and a fast one for packed boards.
 */

enum { DEPTH_MAX = 24 };

typedef struct {
    uint64_t key, pass; /* the board, packed or hashed, and the pass that valued it */
    Value value;
} CacheEntry;

typedef struct {
    int four;       /* the percentage of new tiles that are 4 */
    Value death;    /* what it costs to have no move left */
    int64_t work;   /* new tiles tried in this pass */
    uint64_t pass;  /* entries of other passes are stale, so the cache is never cleared */
    int cache_bits; /* the cache has 2 to this power entries */
    CacheEntry *cache;
    Evaluator evaluator;
} Tree;

/* The board must have an empty cell, as any has that has just slid. */
typedef Value WalkFunction(Tree *tree, const Board *slid, int depth);

WalkFunction walk_any;

/* For 4x4 boards whose sum stays below PACKED_SUM_LIMIT. */
WalkFunction walk_packed;

uint64_t hash_board(const Board *board);

static inline CacheEntry *tree_entry(const Tree *tree, uint64_t key)
{
    return &tree->cache[key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - tree->cache_bits)];
}

static inline bool tree_knows(const Tree *tree, const CacheEntry *entry, uint64_t key)
{
    return entry->key == key && entry->pass == tree->pass;
}

/* The chance of a new tile of rank 1 or 2. At the horizon only the likelier is worth its cost. */
static inline int tree_percent(const Tree *tree, int rank, int depth)
{
    const int four = depth > 1 ? tree->four : tree->four > 50 ? 100 : 0;
    return rank == 2 ? four : 100 - four;
}

static inline Value value_larger(Value first, Value second)
{
    return first > second ? first : second;
}

/* search.c: the computer's choice of move. It is given a board and the chance of a 4, never a seed.
 */

enum { EFFORT_USUAL = 4, EFFORT_MAX = 9 };

typedef struct {
    int effort;
    Tree tree;
    CacheEntry cache[];
} Search;

typedef struct {
    Direction direction;
    Value value;
} RankedMove;

/* The moves that slide a tile, best first. A value compares only with others of its ranking. */
typedef struct {
    int count;
    RankedMove moves[DIRECTION_COUNT];
} Ranking;

/* The caller frees the result. */
Search *search_create(int effort, const Weight weights[FEATURE_COUNT]);

/* The answer depends on the arguments and the effort alone, not on earlier calls. */
Ranking search_rank(Search *search, const Board *board, int four);

#endif
