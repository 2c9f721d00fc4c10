/* Learns where on the screen a game has its board, and reads the board from there. */
#ifndef SCREEN_LATTICE_H
#define SCREEN_LATTICE_H

#include "grade/screen/screen.h"
#include "play/play.h"

/* Ways to tell how far along its line a number is. Columns alone fail where a long number pushes
 * the rest of its row aside. */
typedef enum {
    RULER_COLUMNS,
    RULER_TOKENS,  /* the numbers and marks before it */
    RULER_MARKS,   /* the characters before it that are no digits or blanks */
    RULER_NUMBERS, /* the numbers before it, where empty cells show a 0 */
    RULER_NARROW,  /* its column, if each number were one digit */
    RULER_COUNT,
} Ruler;

/* A number, or a run of one other character, which is called a mark. */
typedef struct {
    Tile number;
    uint32_t mark; /* 0 for a number */
    int width, places[RULER_COUNT];
} Glyph;

/* What one turn showed: the whole screen if the cursor was placed, and else its new lines. A zeroed
 * one is empty. */
typedef struct {
    Text text;
    int height;
    int starts[SCREEN_ROWS + 1]; /* of each line among the glyphs */
    Glyph *glyphs;
} View;

void view_take(View *view, const Screen *screen);
void view_free(View *view);

/* A hash of where its 2s and 4s are, or 0 if it has none. It can leave out lines with words. */
uint64_t view_picture(const View *view, bool skips_words);

enum { FAMILY_MAX = 12, LATTICES_MAX = 2 * RULER_COUNT, MARKS_MAX = 16 };

/* A turn of play, in which one of a family of keys was pressed. */
typedef struct {
    int key; /* its index, or -1 at a fresh start */
    View view;
} Shot;

/* What a row of the board has between its first cell and its last. */
typedef enum { COUNT_NUMBERS, COUNT_MARKS, COUNT_BOTH, COUNT_KINDS } CountKind;

/* The places of a board's cells. */
typedef struct {
    Size size;
    Ruler ruler;
    int top;   /* the line of its first row; from the end of the view if it is negative */
    int pitch; /* lines from one row to the next */
    int places[BOARD_MAX_SIDE];

    /* How its rows look, by which they are told from other lines. */
    int counts[COUNT_KINDS]; /* -1 for one that varies */
    int mark_count;          /* -1 if any mark will do */
    uint32_t marks[MARKS_MAX];
} Lattice;

/* The lattices that play has confirmed, best first, and what it showed of each key. */
typedef struct {
    int count;
    Lattice lattices[LATTICES_MAX];
    Direction effects[FAMILY_MAX]; /* the slide that explains most of its steps, if one does */
    int changes[FAMILY_MAX];       /* how often the board changed */
} Layout;

/* Returns whether it found a board: of this size, or any square one if that has no rows. */
bool layout_learn(Layout *layout, const Shot *shots, int count, Size size);

/* The move that a board is expected to follow from. */
typedef struct {
    const Board *before;
    Direction direction;
    Spawning spawning;
} Expectation;

/* Returns whether the view has a board. Of several readings it takes the one that fits the
 * expectation best, if that is not NULL. */
bool layout_read(const Layout *layout, const View *view, const Expectation *expected, Board *board);

/* Whether the tiles add up to what they did, and a new tile or two at most. */
bool keeps_sum(const Board *before, const Board *after);

/* Whether the tiles have slid this way, whatever new ones have come. */
bool has_slid(const Board *before, Direction direction, const Board *after);

#endif
