/* Learns where on the screen the board is, and reads it from there. */
#ifndef GRADE_GAME_LATTICE_H
#define GRADE_GAME_LATTICE_H

#include "game/board.h"
#include "grade/game/view.h"
#include "play/judge.h"

#include <stdbool.h>
#include <stdint.h>

enum { FAMILY_MAX = 12, LATTICES_MAX = 2 * RULER_COUNT, MARKS_MAX = 16 };

/* A turn of random play with a family of keys, such as wasd. */
typedef struct {
    int key; /* the index of the one that was pressed, or -1 at a fresh start */
    ScreenView view;
} Snapshot;

/* What can be counted in a row of the board, from its first cell to its last. */
typedef enum { COUNT_NUMBERS, COUNT_MARKS, COUNT_BOTH, COUNT_KINDS } CountKind;

/* Where the cells of a board are. */
typedef struct {
    Size size;
    Ruler ruler;
    int top;   /* the line of its first row; from the end of the view if it is negative */
    int pitch; /* lines from one row to the next */
    int places[BOARD_MAX_SIDE]; /* of its columns, by the ruler */

    /* What its rows are like, which tells them from other lines. */
    int counts[COUNT_KINDS];   /* -1 for one that varies */
    int mark_count;            /* -1 if any mark will do */
    uint32_t marks[MARKS_MAX]; /* those that a row may have */
} Lattice;

/* The lattices that play has confirmed, best first, and what play showed of each key. */
typedef struct {
    int count;
    Lattice lattices[LATTICES_MAX];
    Direction effects[FAMILY_MAX]; /* the slide that explains most of its steps, if one does */
    int changes[FAMILY_MAX];       /* how often it changed the board */
} BoardLayout;

/* Returns whether it found a board: of this size, or any square one if that has no rows. */
bool lattices_learn(BoardLayout *layout, const Snapshot *shots, int count, Size size);

/* The move that a board is expected to follow from. */
typedef struct {
    const Board *before;
    Direction direction;
    Spawning spawning;
} Expectation;

/* Returns whether the view has a board. Of several readings it takes the one that fits the
 * expectation best, if that is not NULL. */
bool lattices_read(const BoardLayout *layout, const ScreenView *view, const Expectation *expected,
                   Board *board);

/* Whether the tiles add up to what they did, and a new tile or two at most. */
bool keeps_sum(const Board *before, const Board *after);

/* Whether the tiles have slid this way, whatever new ones have come. */
bool has_slid(const Board *before, Direction direction, const Board *after);

#endif
