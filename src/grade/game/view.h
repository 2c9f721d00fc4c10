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
    RULER_COLUMNS,
    RULER_TOKENS,  /* the numbers and marks before it */
    RULER_MARKS,   /* the characters before it that are no digits or blanks */
    RULER_NUMBERS, /* the numbers before it, where empty cells show a 0 */
    RULER_NARROW,  /* its column, if each number were one digit */
    RULER_COUNT,
} Ruler;

/* A number, or else a mark, which is a run of one other character. */
typedef struct {
    Tile number;
    uint32_t mark;           /* the character, or 0 for a number */
    int width;               /* in columns */
    int places[RULER_COUNT]; /* where it starts, by each ruler */
} Glyph;

/* Whether it is a 2 or a 4. */
static inline bool glyph_is_small_tile(const Glyph *glyph)
{
    return glyph->number == 2 || glyph->number == 4;
}

/* What one turn showed: the whole screen if the cursor was placed, and else its new lines. A zeroed
 * one is empty. */
typedef struct {
    Text text;
    int height;                  /* in lines */
    Glyph *glyphs;               /* of all lines, in order */
    int starts[SCREEN_ROWS + 1]; /* the index of each line's first glyph */
} ScreenView;

void view_take(ScreenView *view, const Screen *screen);
void view_free(ScreenView *view);

/* A hash of where its 2s and 4s are, or 0 if it has none. It tells whether tiles have moved
 * before anything is known about the board. */
uint64_t view_hash_small_tiles(const ScreenView *view, bool skips_lines_with_words);

#endif
