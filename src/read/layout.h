/* A layout is a template for --from, cut into parts. In '{skip}, {cells}\n{move}' they are a
 * skip, a gap, the cells, a line end and a move. */
#ifndef READ_LAYOUT_H
#define READ_LAYOUT_H

#include "base/error.h"
#include "base/span.h"

#include <stdbool.h>

/* The reader, and the two calls below, want a template that has passed this. */
bool layout_check(const char *template, Error *error);

/* The template may be NULL, and then has neither. */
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
    PART_FIELD, /* one of a game's */
    PART_CHARACTER,
    PART_GAP, /* any one separator */
    PART_LINE_END,
    PART_END,
    PART_UNKNOWN,
} PartKind;

typedef struct {
    PartKind kind;
    Span text; /* a field's name, or the character */
} Part;

/* The template as layout_take wants it at first. */
Span layout_begin(const char *template);

/* Takes the next part. The last is PART_END. */
Part layout_take(Span *rest);

#endif
