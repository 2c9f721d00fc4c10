/* The ranks of one lane in a word, with the first cell lowest. The tables of rows.h and lanes.h are
 * filled from these functions, which slide and evaluate the plain way. */
#ifndef SOLVE_RANKS_H
#define SOLVE_RANKS_H

#include "game/board.h"
#include "solve/evaluate.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t word;
    int length, bits; /* How many cells there are, and how many bits each takes. */
} Ranks;

static inline int ranks_at(Ranks ranks, int cell)
{
    return (int)(ranks.word >> ranks.bits * cell) & ((1 << ranks.bits) - 1);
}

static inline Value ranks_evaluate(Ranks ranks, const Evaluator *evaluator, bool inner)
{
    int each[BOARD_MAX_SIDE];
    for (int cell = 0; cell < ranks.length; cell++)
        each[cell] = ranks_at(ranks, cell);
    return evaluate_lane(evaluator, each, ranks.length, inner);
}

/* The word after a slide towards the first cell (side 0) or the last (side 1). */
static inline uint64_t ranks_slide(Ranks ranks, int side)
{
    Board board;
    board.rows = 1;
    board.columns = ranks.length;
    for (int cell = 0; cell < ranks.length; cell++)
        board.cells[cell] = tile_of_rank(ranks_at(ranks, cell));
    board_slide(&board, side == 0 ? LEFT : RIGHT);
    uint64_t word = 0;
    for (int cell = 0; cell < ranks.length; cell++)
        word |= (uint64_t)tile_rank(board.cells[cell]) << ranks.bits * cell;
    return word;
}

#endif
