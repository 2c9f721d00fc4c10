/* Fills in the entry of a row when the row is first met. */
#include "solve/rows.h"

#include "game/board.h"
#include "solve/ranks.h"

#include <assert.h>

static Ranks ranks_of(unsigned row)
{
    return (Ranks){.word = row, .length = BOARD_USUAL_SIDE, .bits = 4};
}

Value rows_add_value(Rows *rows, unsigned row, bool inner)
{
    return rows->values[row][inner] =
               (int32_t)ranks_evaluate(ranks_of(row), rows->evaluator, inner);
}

size_t rows_add_slides(Rows *rows, unsigned row)
{
    /* There is always room, because the limit on the tile sum rules out many rows. */
    assert(rows->last_place < UINT16_MAX);
    const size_t place = rows->places[row] = ++rows->last_place;
    SlidRow *added = &rows->slides[place];
    for (int side = 0; side < 2; side++) {
        const unsigned slid = (unsigned)ranks_slide(ranks_of(row), side);
        added->column[side] = packed_transpose(slid);
        for (int inner = 0; inner < 2; inner++)
            added->value[inner][side] = row_value(rows, slid, inner);
    }
    return place;
}
