/* Finds the best last move of a search on a board that is not packed, which is where nearly all of
 * its time goes. A search meets the same lanes over and over, so what it learns of each is kept. */
#ifndef SOLVE_LANES_H
#define SOLVE_LANES_H

#include "game/board.h"
#include "solve/evaluate.h"

#include <stdbool.h>
#include <stdint.h>

/* The ranks of a lane must fit in a key, with two bits to spare. */
enum { LANES_MAX_SIDE = (64 - 2) / RANK_BITS, LANES_TABLE_BITS = 12 };

typedef struct {
    uint64_t key;
    Value value;
} KnownValue;

/* A lane after a slide towards its first cell [0] and towards its last [1]. */
typedef struct {
    uint64_t key, ranks[2];
    Value value[2];
} KnownSlides;

/* Start with a zeroed one that has only `evaluator` set. A lane pushes out any other that has the
 * same place in a table. */
typedef struct {
    const Evaluator *evaluator;
    KnownValue values[1 << LANES_TABLE_BITS];
    KnownSlides slides[1 << LANES_TABLE_BITS];
} Lanes;

static inline bool lanes_fit(const Board *board)
{
    return board->rows <= LANES_MAX_SIDE && board->columns <= LANES_MAX_SIDE;
}

/* The most that evaluate_board gives after any one move, or INT64_MIN if there is no move. The
 * board's lanes must fit. */
Value lanes_best_move(Lanes *lanes, const Board *board);

/* The place of a key in a table of 2 to the power `bits` entries. The multiplier is 2^64 over the
 * golden ratio, which spreads the keys. */
static inline uint64_t place_of_key(uint64_t key, int bits)
{
    return key * UINT64_C(0x9E3779B97F4A7C15) >> (64 - bits);
}

#endif
