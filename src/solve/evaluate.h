/* Tells how good a board looks without searching. Its value is the sum of a value for each row
 * and each column. */
#ifndef SOLVE_EVALUATE_H
#define SOLVE_EVALUATE_H

#include "game/board.h"

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Value;

/* What is looked for in a lane. The first three are good, and the rest are bad. Each counts for
 * more on larger tiles. */
typedef enum {
    FEATURE_EMPTY,     /* An empty cell, weighed by the largest tile of its lane. */
    FEATURE_PAIR,      /* Equal tiles with nothing between them. */
    FEATURE_LADDER,    /* A tile next to its double. */
    FEATURE_TILE,      /* Any tile, so that merging pays. */
    FEATURE_MIDDLE,    /* A tile that is not at an end of the lane. */
    FEATURE_DISORDER,  /* A rise where the lane mostly falls, or the reverse. */
    FEATURE_ROUGHNESS, /* The difference between neighbouring tiles. */
    FEATURE_DEATH,     /* No move is left. This is about the board, so only `edge` is used. */
    FEATURE_COUNT,
} Feature;

/* A feature's worth on the 256 tile, in a lane along the edge and in an inner one.
 * It grows about as the rank to the power of steepness / 100. */
typedef struct {
    int edge, inner, steepness;
} Weight;

/* These weights were derived by tests/bench/tune.c. */
extern const Weight tuned_weights[FEATURE_COUNT];

enum { RANK_BITS = 6, RANK_COUNT = 1 << RANK_BITS };

typedef struct {
    /* Index 0 is for an edge lane, 1 for an inner one. */
    Value worth[2][FEATURE_COUNT][RANK_COUNT];
} Evaluator;

void evaluator_prepare(Evaluator *evaluator, const Weight weights[FEATURE_COUNT]);

/* The value of one row or column, which is either along the edge or an inner one. */
Value evaluate_lane(const Evaluator *evaluator, const int *ranks, int length, bool inner);

Value evaluate_board(const Evaluator *evaluator, const Board *board);

/* What it costs to have no move left, on a board whose largest tile is this. */
Value evaluate_death(const Evaluator *evaluator, Tile largest);

static inline Value value_larger(Value first, Value second)
{
    return first > second ? first : second;
}

#endif
