/* A view is what one turn of a game showed, as numbers and marks with their places on the
 * screen. */
#ifndef GRADE_GAME_VIEW_H
#define GRADE_GAME_VIEW_H

#include "base/text.h"
#include "game/board.h"
#include "grade/run/screen.h"

#include <stdbool.h>
#include <stdint.h>

/* Ways to measure how far along its line a number is. Columns alone fail where a long number pushes
 * the rest of its row aside. */
typedef enum {
    RULER_COLUMNS, /* Its column on the screen. */
    RULER_TOKENS,  /* How many numbers and marks come before it. */
    RULER_MARKS,   /* How many characters before it are neither digits nor blanks. */
    RULER_NUMBERS, /* How many numbers come before it, which works if empty cells show a 0. */
    RULER_NARROW,  /* Its column if each number had only one digit. */
    RULER_COUNT,
} Ruler;

/* A number, or else a mark, which is a run of one other visible character, such as | or ---. */
typedef struct {
    Tile number;
    uint32_t mark;           /* The character of a mark, or 0 for a number. */
    int width;               /* How many columns the glyph covers. */
    int places[RULER_COUNT]; /* Where the glyph starts, by each ruler. */
} Glyph;

/* Whether the glyph is a 2 or a 4. */
static inline bool glyph_is_small_tile(const Glyph *glyph)
{
    return glyph->number == 2 || glyph->number == 4;
}

/* What one turn showed: the whole screen if the cursor was placed, and else its new lines. A zeroed
 * view is empty. */
typedef struct {
    Text text;
    int height;                  /* The number of lines. */
    Glyph *glyphs;               /* The glyphs of all the lines, in order. */
    int starts[SCREEN_ROWS + 1]; /* The index of each line's first glyph, and then their count. */
} ScreenView;

void view_take(ScreenView *view, const Screen *screen);
void view_free(ScreenView *view);

/* A hash of where the view's 2s and 4s are, or 0 if there are none. The hash tells whether tiles
 * have moved before anything is known about the board. */
uint64_t view_hash_small_tiles(const ScreenView *view, bool skips_lines_with_words);

/* Whether a line with no words has a tile of two or more digits, other than the name of the game.
 */
bool view_has_long_tile(const ScreenView *view);

#endif
