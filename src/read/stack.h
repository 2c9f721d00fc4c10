/* The stack holds rows until the lines below them show which of them make a board. settle.c puts
 * rows on it, and cut.c or sieve.c takes boards off. */
#ifndef READ_STACK_H
#define READ_STACK_H

#include "base/error.h"
#include "game/board.h"
#include "read/caption.h"
#include "read/frame.h"
#include "read/options.h"
#include "read/row.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    ROWS_SEEN = BOARD_MAX_SIDE + 8, /* Enough for a board, and the lines of one more tall row. */
    TABLE_MAX = BOARD_MAX_SIDE + 1, /* Enough to see that a table is too long for a board. */
    STACK_MAX = ROWS_SEEN + TABLE_MAX,
};

typedef struct {
    const ReadOptions *options;
    ReadNotes *notes;
    int count; /* How many rows are on the stack. */
    /* The rows, and then the next row, which gathers what lies above it. */
    Row *rows[STACK_MAX + 1];
    int table;          /* How many of the last rows are a table that still has its blank fields. */
    bool is_table_long; /* The table began before those rows. */
    int band;           /* How many of the last rows are drawn below a border, or -1. */
    Size stated;        /* The size stated by a line such as "4 4" above the first row. */

    /* The size of the last board taken, which tells a table of other numbers from a board. */
    Size last_size;
    int64_t last_table_line; /* That board's line if it could be such a table, or else 0. */
} Stack;

void stack_open(Stack *stack, const ReadOptions *options, ReadNotes *notes);
void stack_close(Stack *stack);

/* The row that the next line is read into. */
static inline Row *stack_next_row(const Stack *stack)
{
    return stack->rows[stack->count];
}

/* Empties the next row, for a line that has this gap above it. */
void stack_begin_next_row(Stack *stack, Gap gap);

/* Makes a row a part of the gap above the next. */
void stack_drop_row(Stack *stack, int index, Gap gap);

/* Whether a row is 16 numbers that are not drawn, and so may be a flat 4x4 board. */
bool row_looks_flat(const Row *row);

/* The size of a board with rows like this one, where nothing in the input states a size. */
Size stack_bare_size(const Stack *stack, const Row *row);

/* How many rows are settled: all but those of a table that has not ended. */
int stack_settled_count(const Stack *stack);

/* How many like rows there are from this one on, before a gap that is at least as wide as `end`. */
int stack_run_length(const Stack *stack, int first, Gap end);

/* How many rows like this one make a board of this size: 1 if the row is a flat board, and 0 if no
 * number of them does. */
int row_board_height(const Row *row, Size size);

/* Whether the first row is two numbers that give the size of the rows below it. */
bool stack_starts_with_size(const Stack *stack);

/* Moves the first rows into the frame. */
Next stack_take_rows(Stack *stack, int count, Frame *frame, Caption *beside, Error *error);

#endif
