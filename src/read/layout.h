/* A layout is a template for --from, cut into parts. In '{skip}, {cells}\n{move}' they are a
 * skip, a gap, the cells, a line end and a move. */
#ifndef READ_LAYOUT_H
#define READ_LAYOUT_H

#include "base/error.h"
#include "base/span.h"

#include <stdbool.h>

/* Checks a template. The reader and the functions below take only a template that has passed. */
bool layout_check(const char *template, Error *error);

/* Whether the template reads a board, and a move. A NULL template reads neither. */
bool layout_has_board(const char *template);
bool layout_has_move(const char *template);

typedef enum {
    PART_BOARD,
    PART_CELLS,
    PART_EXPONENTS,
    PART_GRID,
    PART_ROWS,
    PART_COLS,
    PART_MOVE,
    PART_SKIP,
    PART_REST,
    PART_FIELD, /* A field of the game, such as {score}. */
    PART_CHARACTER,
    PART_GAP, /* Any one separator. */
    PART_LINE_END,
    PART_END,
    PART_UNKNOWN,
} PartKind;

typedef struct {
    PartKind kind;
    Span text; /* A field's name, or the character. */
} Part;

/* Returns the span to give to the first call of layout_take. */
Span layout_begin(const char *template);

/* Takes the next part. The last is PART_END. */
Part layout_take(Span *rest);

#endif
