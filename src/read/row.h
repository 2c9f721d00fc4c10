/* Tells a row of cells from a blank line, a rule and text, and splits it. */
#ifndef READ_ROW_H
#define READ_ROW_H

#include "read/found.h"

typedef enum {
    LINE_BLANK,
    LINE_RULE,
    LINE_TEXT,
    LINE_ROW,
    LINE_FAULTY_ROW, /* the error says why */
} LineKind;

/* How a row was written. */
typedef struct {
    char separator;  /* one of space, tab, comma, semicolon; | if drawn; [ for a list */
    char empty_mark; /* what stands for an empty cell, unless that is a 0 or a blank */
    bool has_number;
    bool is_indented; /* blanks come before its border */
} Look;

typedef struct {
    int count;
    int margin; /* blank fields that were dropped from its left */
    Look look;
    Tile cells[BOARD_MAX_CELLS]; /* whole numbers, not yet known to be tiles */
} Row;

/* Reads a plain line with no comment. In a lenient reading, a tab is only a space. */
LineKind row_read(Row *row, Span line, const Reading *reading, Error *error);

#endif
