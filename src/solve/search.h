/* The computer's choice of move. It is given a board and the chance of a 4, and never a seed. */
#ifndef SOLVE_SEARCH_H
#define SOLVE_SEARCH_H

#include "game/board.h"
#include "solve/evaluate.h"
#include "solve/walk.h"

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
