/* Learns where on the screen the board is, and reads it from there. */
#ifndef GRADE_GAME_LATTICE_H
#define GRADE_GAME_LATTICE_H

#include "game/board.h"
#include "grade/game/view.h"
#include "play/judge.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    FAMILY_MAX = 12,                /* The most keys that are tried as one family. */
    LATTICES_MAX = 2 * RULER_COUNT, /* Room for each ruler, from the top and from the end. */
    MARKS_MAX = 16,                 /* The most different marks that are kept for a row. */
};

/* A turn of random play with a family of keys, such as wasd. */
typedef struct {
    int key; /* The index in the family of the key that was pressed, or -1 at a fresh start. */
    ScreenView view;
} Snapshot;

/* What can be counted in a row of the board, from its first cell to its last. */
typedef enum { COUNT_NUMBERS, COUNT_MARKS, COUNT_BOTH, COUNT_KINDS } CountKind;

/* Some games make every cell as wide as the longest tile. A lattice then has the places for tiles
 * of one digit, and each further digit is room that a cell gets after its place, or before it. */
typedef enum { STRETCH_NONE, STRETCH_AFTER, STRETCH_BEFORE } Stretch;

/* A lattice says where the cells of a board are in a view. */
typedef struct {
    Size size;
    Ruler ruler;
    int top;   /* The line of the first row. A negative one counts from the end of the view. */
    int pitch; /* The number of lines from one row to the next. */
    int places[BOARD_MAX_SIDE]; /* Where each column is, by the ruler. */
    Stretch stretch;

    /* The shape of a row, which tells it from other lines. */
    int counts[COUNT_KINDS];   /* A count that varies from row to row is -1. */
    int mark_count;            /* This is -1 if any mark will do. */
    uint32_t marks[MARKS_MAX]; /* The marks that a row may have. */
} Lattice;

/* The lattices that play has confirmed, best first, and what play showed of each key. */
typedef struct {
    int count;
    Lattice lattices[LATTICES_MAX];
    Direction effects[FAMILY_MAX]; /* The way that each key mostly slid, or NO_DIRECTION. */
    int changes[FAMILY_MAX];       /* How often each key changed the board. */
} BoardLayout;

/* Looks for a board of this size in the snapshots, and returns whether there is one. If the size
 * has no rows, any square board will do. */
bool lattices_learn(BoardLayout *layout, const Snapshot *shots, int count, Size size);

/* The move that a board is expected to follow from. */
typedef struct {
    const Board *before;
    Direction direction;
    Spawning spawning;
} Expectation;

/* Returns whether the view has a board. Of several readings, the one that best fits `expected` is
 * taken. If `expected` is NULL, the first is taken. */
bool lattices_read(const BoardLayout *layout, const ScreenView *view, const Expectation *expected,
                   Board *board);

/* The columns from one cell to the next, or INT_MAX if the cells have no fixed width. */
int lattices_cell_width(const BoardLayout *layout);

/* Whether the sum of the tiles has stayed the same, or grown by at most two new tiles. */
bool keeps_sum(const Board *before, const Board *after);

/* Whether each line along this direction has kept its own sum, but for new tiles. */
bool keeps_line_sums(const Board *before, Direction direction, const Board *after);

/* Whether the tiles have gone this way at all, however wrongly they slid or merged. */
bool has_drifted(const Board *before, Direction direction, const Board *after);

/* Whether the tiles have slid this way, whatever new ones have come. */
bool has_slid(const Board *before, Direction direction, const Board *after);

#endif
