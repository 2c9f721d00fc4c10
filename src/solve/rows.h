/* Slides and evaluates packed boards by looking up their rows. One search meets only a few thousand
 * of the 65,536 rows, so each is worked out when it is first met. */
#ifndef SOLVE_ROWS_H
#define SOLVE_ROWS_H

#include "game/packed.h"
#include "solve/evaluate.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A row after a slide to the left [0] and to the right [1]. */
typedef struct {
    Packed column[2];  /* Its tiles, as the first column of a board. */
    Value value[2][2]; /* The first index is 0 for a row along the edge, and 1 for an inner one. */
} SlidRow;

/* Start with a zeroed one that has only `evaluator` set. */
typedef struct {
    const Evaluator *evaluator;
    /* The value of each row along the edge [0] and as an inner one [1], or 0 until it is met. */
    int32_t values[PACKED_ROW_COUNT][2];
    /* The slides are large, so they are kept in the order in which they are met. That puts them on
     * few pages of memory, each of which is slow to touch for the first time. */
    uint16_t places[PACKED_ROW_COUNT]; /* Each row's index in `slides`, or 0 until it is met. */
    uint16_t last_place;
    SlidRow slides[PACKED_ROW_COUNT];
} Rows;

/* Works out a row's value, keeps it and returns it. A value that really is 0 is worked out anew
 * each time, which does no harm. */
Value rows_add_value(Rows *rows, unsigned row, bool inner);

/* Works out a row's slides, and returns their place. */
size_t rows_add_slides(Rows *rows, unsigned row);

static inline Value row_value(Rows *rows, unsigned row, bool inner)
{
    const Value value = rows->values[row][inner];
    return value != 0 ? value : rows_add_value(rows, row, inner);
}

static inline const SlidRow *row_slides(Rows *rows, unsigned row)
{
    const size_t place = rows->places[row];
    return &rows->slides[place != 0 ? place : rows_add_slides(rows, row)];
}

/* The value of a board's rows, without that of its columns. */
static inline Value rows_value(Rows *rows, Packed packed)
{
    return row_value(rows, packed_row(packed, 0), false) +
           row_value(rows, packed_row(packed, 1), true) +
           row_value(rows, packed_row(packed, 2), true) +
           row_value(rows, packed_row(packed, 3), false);
}

/* The same value as evaluate_board gives. */
static inline Value rows_evaluate(Rows *rows, Packed packed)
{
    return rows_value(rows, packed) + rows_value(rows, packed_transpose(packed));
}

/* A board after a slide to the left [0] and to the right [1]. */
typedef struct {
    Packed board[2]; /* It is transposed, so that its columns are ready to be looked up. */
    Value value[2];  /* The value of the rows that slid. */
} Slides;

static inline Slides rows_slide(Rows *rows, Packed packed)
{
    const SlidRow *first = row_slides(rows, packed_row(packed, 0));
    const SlidRow *second = row_slides(rows, packed_row(packed, 1));
    const SlidRow *third = row_slides(rows, packed_row(packed, 2));
    const SlidRow *fourth = row_slides(rows, packed_row(packed, 3));
    Slides slides;
    for (int side = 0; side < 2; side++) {
        slides.board[side] = first->column[side] | second->column[side] << 4 |
                             third->column[side] << 8 | fourth->column[side] << 12;
        slides.value[side] = first->value[0][side] + second->value[1][side] +
                             third->value[1][side] + fourth->value[0][side];
    }
    return slides;
}

#endif
