/* Splits one line into cells, and tells whether that makes it a row. */
#ifndef READ_ROW_H
#define READ_ROW_H

#include "read/cell.h"
#include "read/frame.h"

/* How a row was written. */
typedef struct {
    char separator;  /* one of space, tab, comma, semicolon; | if drawn; [ for a list */
    char empty_mark; /* what stands for an empty cell, unless that is a 0 or a blank */
    bool has_number;
    bool is_indented; /* blanks come before its border */
} Look;

typedef enum {
    ROW_SOUND,
    ROW_FLAWED, /* tabs repeat in it: a blank field in a table, but mere padding on a screen */
    ROW_FAULTY,
} RowHealth;

typedef struct {
    int count;  /* of all its fields */
    int words;  /* fields that are no cell */
    int blanks; /* drawn cells with nothing in them */
    int margin; /* blank fields that were dropped from its left */
    bool are_exponents;
    Census census;
    Look look;
    RowHealth health;
    Error error;                 /* the first fault, or else the first flaw */
    Tile cells[BOARD_MAX_CELLS]; /* whole numbers, not yet known to be tiles */
} Row;

/* Makes the row empty. */
void row_begin(Row *row, char separator);

/* Splits a plain line with no comment. Returns whether it is meant as a row: it has two or more
 * fields, most of those that are not blank are cells, and they are not other figures. */
bool row_read(Row *row, Span line, const ReadOptions *options);

#endif
