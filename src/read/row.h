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
    LINE_NONE, /* No line has been read. */
    LINE_END,  /* The input has ended. */
    LINE_FAULT,
    LINE_BLANK,
    LINE_BORDER,
    LINE_COMMENT,
    LINE_TEXT,
    LINE_TRAILER,
    LINE_ROW,
    LINE_FORM,     /* A board in line form. */
    LINE_LABELLED, /* A board in line form after a label, so text may follow it too. */
    LINE_DIGITS,   /* A board in hex, or a bitboard. */
    LINE_JSON,     /* The start of a value that may hold any number of boards. */
    LINE_OBJECT,   /* A board in JSON, just as this program writes it. */
    LINE_HEADER,   /* The header of a table that names its cells. */
    LINE_RECORD,   /* A row of such a table, which is a whole board. */
} LineKind;

/* What lies between a row and the row above it. Of several kinds, the one listed last counts. A
 * comment counts as a blank line. */
typedef enum { GAP_NONE, GAP_BORDER, GAP_BLANK, GAP_TEXT } Gap;

typedef struct {
    /* The scanner sets these. */
    int64_t line, offset;  /* Where the row starts. */
    Gap gap;               /* What lies between this row and the row above. */
    Caption above, beside; /* The text since the last row, and the text on this row's line. */
    int heading_words;     /* How many words the line above it has, if it could head a table. */
    bool has_prompt;       /* A prompt comes before the row on its line. */
    bool is_mostly_row;    /* Even with the prompt, the line is too like a row to be text. */

    /* row_read sets these. */
    int count;        /* How many fields the row has. */
    int margin;       /* How many blank fields or borders lie to the left of them. */
    char separator;   /* A space, tab, comma or semicolon; | if it is drawn; [ for a list. */
    char empty_mark;  /* What it writes for an empty cell, such as 0 or a dot, or else NUL. */
    bool mixes_marks; /* It writes empty cells in more than one way. */
    bool has_bullet;  /* It starts with "- ", and has no other dash. */
    bool has_number;  /* It has a number, and not only marks for empty cells. */
    bool is_indented; /* Blanks come before its border. */
    Tile cells[BOARD_MAX_CELLS]; /* Whole numbers, not yet known to be tiles, or BLANK_FIELD. */
} Row;

/* Splits a line that has no comment, and tells whether it is a row, a fault, a border, text or
 * blank. */
LineKind row_read(Row *row, Span line, const ReadOptions *options, Error *fault);

/* The fast paths of row_read, for lines as this program writes them: numbers with one space between
 * them, a row of a box, and a border of a box. Each returns false for any other line. */
bool row_read_plain(Row *row, Span line);
bool row_read_boxed(Row *row, Span line);
bool line_is_plain_border(Span line);

/* How many of the row's fields hold something other than this value. */
int row_count_other_than(const Row *row, Tile value);

#endif
