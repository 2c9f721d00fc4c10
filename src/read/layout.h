/* The template of --from, as a series of parts to match. In '{skip}, {cells}\n{move}' they are
 * skip, gap, cells, line end and move. */
#ifndef READ_LAYOUT_H
#define READ_LAYOUT_H

#include "game/fields.h"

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

#define LAYOUT_SEPARATORS ",;\t|"

typedef struct {
    PartKind kind;
    Span text; /* a field's name, or the character */
} Part;

/* The template as layout_take wants it at first. */
Span layout_begin(const char *template);

/* Takes the next part. The last is PART_END. */
Part layout_take(Span *rest);

/* The other calls want a template that has passed this. */
bool layout_check(const char *template, Error *error);

/* The template may be NULL, and then has neither. */
bool layout_has_board(const char *template);
bool layout_has_move(const char *template);

#endif
