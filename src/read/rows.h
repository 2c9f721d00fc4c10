/* Assembles rows into boards. Rows are held back, because a trailer may yet give their size. */
#ifndef READ_ROWS_H
#define READ_ROWS_H

#include "read/found.h"
#include "read/row.h"

enum {
    CELL_HEIGHT_MAX = 7, /* lines that one drawn row may take */
    ROWS_HELD_MAX = BOARD_MAX_SIDE + CELL_HEIGHT_MAX + 1,
};

typedef struct {
    int64_t line, offset;
    bool after_gap;
    Look look;
} HeldRow;

/* A group of rows of one width, with nothing between them but gaps. */
typedef struct {
    const Reading *reading;
    int count, width, margin;
    int band;        /* drawn rows since the last rule, or -1 */
    int header_rows; /* what the first line of a GNOME save promised, or 0 */
    bool gap;        /* a gap follows the last row */
    bool closed;     /* no row can be added until all are taken */
    bool begun;      /* a board has been taken from the group */
    Fields trailer;  /* of the last board; none are given if there is no trailer */
    HeldRow held[ROWS_HELD_MAX];
    Tile cells[ROWS_HELD_MAX * BOARD_MAX_SIDE + BOARD_MAX_CELLS];
} Rows;

/* Empties the group. */
void rows_reset(Rows *rows, const Reading *reading);

/* Holds the row, which is at the error's line. If it belongs to a new group, closes this one
 * instead, and the row must be added again. */
bool rows_add(Rows *rows, const Row *row, int64_t offset, Error *error);

/* Notes a line that may part two boards but does not end one. */
void rows_add_gap(Rows *rows, bool is_rule);

/* If the rows are a GNOME save and the line is its score, closes the group with that. */
bool rows_add_score(Rows *rows, Span line);

/* Whether a board must be taken before anything is added. */
bool rows_are_ready(const Rows *rows);

/* Takes the first board; in a lenient reading, the last one and only if it is there. */
Next rows_take(Rows *rows, Found *found, Error *error);

#endif
