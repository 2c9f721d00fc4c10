/* Reads one line as a row of cells, or tells what other kind of line it is. */
#ifndef READ_ROW_H
#define READ_ROW_H

#include "base/error.h"
#include "base/span.h"
#include "game/board.h"
#include "read/caption.h"
#include "read/options.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    LINE_NONE, /* none has been read */
    LINE_END,  /* of the input */
    LINE_FAULT,
    LINE_BLANK,
    LINE_BORDER,
    LINE_COMMENT,
    LINE_TEXT,
    LINE_TRAILER,
    LINE_ROW,
    LINE_FORM,     /* a board in line form */
    LINE_LABELLED, /* the same after a label, so text may follow it too */
    LINE_DIGITS,   /* a board in hex, or a bitboard */
    LINE_JSON,     /* the start of a value that may hold any number of boards */
} LineKind;

/* The most that lies between a row and the one above it. A comment is as a blank line. */
typedef enum { GAP_NONE, GAP_BORDER, GAP_BLANK, GAP_TEXT } Gap;

typedef struct {
    /* The reader sets these. */
    int64_t line, offset;  /* of its start */
    Gap gap;               /* above it */
    Caption above, beside; /* the text since the last row, and that on its own line */
    int heading_words;     /* How many words the line above it has, if it could head a table. */
    bool has_prompt;       /* on its line, before it */
    bool is_mostly_row;    /* even with that prompt, so the line cannot be taken for text */

    /* row_read sets these. */
    int count;        /* of its fields */
    int margin;       /* fields or borders to the left of them */
    char separator;   /* one of space, tab, comma, semicolon; | if it is drawn; [ for a list */
    char empty_mark;  /* what it writes for an empty cell, such as 0 or a dot; else NUL */
    bool mixes_marks; /* It writes empty cells in more than one way. */
    bool has_bullet;  /* It starts with "- ", and has no other dash. */
    bool has_number;  /* and not only marks */
    bool is_indented; /* blanks come before its border */
    Tile cells[BOARD_MAX_CELLS]; /* whole numbers, not yet known to be tiles, or BLANK_FIELD */
} Row;

/* Splits a line with no comment. It is a row, a fault, a border, text or blank. */
LineKind row_read(Row *row, Span line, const ReadOptions *options, Error *fault);

/* The same, if it is only digits with one space between them, as this program writes it. */
bool row_read_plain(Row *row, Span line);

/* How many of its fields hold something other than this. */
int row_count_other_than(const Row *row, Tile value);

#endif
