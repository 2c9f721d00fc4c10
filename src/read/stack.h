/* Rows of one width that are held until it is clear which of them make a board. Nothing lies
 * between them but gaps: blank lines, borders and comments. */
#ifndef READ_STACK_H
#define READ_STACK_H

#include "read/scanner.h"

enum {
    CELL_HEIGHT_MAX = 7, /* lines that one drawn row may take */
    STACK_MAX = BOARD_MAX_SIDE + CELL_HEIGHT_MAX + 1,
};

typedef struct {
    int64_t line, offset;
    bool after_gap;
    unsigned said;
    Look look;
} HeldRow;

typedef struct {
    const ReadOptions *options;
    int count, width, margin;
    int band; /* drawn rows since the last border, or -1 */
    bool gap; /* a gap follows the last row */
    HeldRow held[STACK_MAX];
    Tile cells[STACK_MAX * BOARD_MAX_SIDE + BOARD_MAX_CELLS];
} Stack;

void stack_empty(Stack *stack, const ReadOptions *options);

/* Refuses a row that is too wide for a board, unless it is a whole one of the wanted size. */
bool stack_check_width(const Stack *stack, const Row *row, Error *error);

/* Holds a piece that is a row. The stack must not be full, and any rows in it must be as wide. */
void stack_push(Stack *stack, const Piece *piece);

/* If the piece is a gap, notes it and returns true. */
bool stack_add_gap(Stack *stack, const Piece *piece);

void stack_drop(Stack *stack, int first, int count);
bool stack_is_full(const Stack *stack);

/* The size of a board of these rows, where no trailer gives one. */
Size stack_bare_size(const Stack *stack);

/* How many of these rows make a board of this size: one, if each is a flat board. */
int stack_height(const Stack *stack, Size size);

/* Whether the first rows make a board of this size. */
bool stack_fits(const Stack *stack, Size size);

/* Whether each row is 16 numbers that are not drawn, and so may be a flat 4x4 board. */
bool stack_looks_flat(const Stack *stack);

/* How many rows there are from this one to the next gap. */
int stack_run_length(const Stack *stack, int first);

/* Moves the first rows into a new frame, which is not yet finished. */
void stack_take(Stack *stack, int count, Frame *frame);

#endif
