/* A 4x4 board in one 64-bit word, for speed. Each cell is its rank in four bits, with the top
 * left cell lowest, and each row slides by a lookup in a table. Four bits end at 32768, so a
 * caller must keep the tile sum below PACKED_SUM_LIMIT. */
#ifndef GAME_PACKED_H
#define GAME_PACKED_H

#include "game/board.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Packed;

enum {
    PACKED_CELLS = 16,
    PACKED_MAX_RANK = 15,
    PACKED_ROW_COUNT = 1 << 16,
    PACKED_SUM_LIMIT = 1 << 16, /* With a smaller tile sum, no merge can pass 32768. */
};

/* Every row after a slide to the left [0] and to the right [1]. Filled by packed_prepare. */
extern uint16_t packed_slid_rows[2][PACKED_ROW_COUNT];

/* How many cells each row has empty after a slide. */
extern uint8_t packed_empty_counts[PACKED_ROW_COUNT];

/* What each row scores in a slide, which is the same to either side. */
extern uint16_t packed_row_points[PACKED_ROW_COUNT];

/* Fills the tables on the first call. That takes about a millisecond, so call it only at need. */
void packed_prepare(void);

/* The board must be 4x4, with no tile over 32768. */
Packed packed_from_board(const Board *board);
void packed_to_board(Packed packed, Board *board);

static inline unsigned packed_row(Packed packed, int row)
{
    return (uint16_t)(packed >> 16 * row);
}

static inline Packed packed_transpose(Packed packed)
{
    /* Swap the 2x2 corners that are off the diagonal, then likewise within each corner. */
    const Packed blocks = (packed ^ packed >> 24) & UINT64_C(0x00000000FF00FF00);
    packed ^= blocks | blocks << 24;
    const Packed cells = (packed ^ packed >> 12) & UINT64_C(0x0000F0F00000F0F0);
    return packed ^ (cells | cells << 12);
}

/* The lowest bit of each empty cell. */
static inline Packed packed_empty_cells(Packed packed)
{
    const Packed low = UINT64_C(0x7777777777777777);
    return ~(((packed & low) + low) | packed | low) >> 3;
}

static inline Packed packed_slide_rows(Packed packed, bool rightwards)
{
    const uint16_t *slid = packed_slid_rows[rightwards];
    return (Packed)slid[packed_row(packed, 0)] | (Packed)slid[packed_row(packed, 1)] << 16 |
           (Packed)slid[packed_row(packed, 2)] << 32 | (Packed)slid[packed_row(packed, 3)] << 48;
}

static inline Packed packed_slide(Packed packed, Direction direction)
{
    if (direction == LEFT || direction == RIGHT)
        return packed_slide_rows(packed, direction == RIGHT);
    return packed_transpose(packed_slide_rows(packed_transpose(packed), direction == DOWN));
}

static inline uint32_t packed_points(Packed packed, Direction direction)
{
    const Packed rows = direction == LEFT || direction == RIGHT ? packed : packed_transpose(packed);
    return (uint32_t)packed_row_points[packed_row(rows, 0)] +
           packed_row_points[packed_row(rows, 1)] + packed_row_points[packed_row(rows, 2)] +
           packed_row_points[packed_row(rows, 3)];
}

#endif
