/* Tells a row of cells from a blank line, a rule and text, and splits it. */
#ifndef FORMAT_ROW_H
#define FORMAT_ROW_H

#include "format/error.h"
#include "game/board.h"

typedef enum {
    LINE_BLANK,
    LINE_RULE,
    LINE_TEXT,
    LINE_ROW,
    LINE_FAULTY_ROW, /* the error says why */
} LineKind;

typedef struct {
    int count;
    int margin;                  /* blank fields that were dropped from its left */
    char separator;              /* one of space, tab, comma, semicolon; | if drawn; [ for a list */
    Tile cells[BOARD_MAX_CELLS]; /* whole numbers, not yet known to be tiles */
} Row;

/* Reads a plain line with no comment. If `lenient`, a tab is only a space. */
LineKind row_read(Row *row, Span line, bool lenient, Error *error);

#endif
