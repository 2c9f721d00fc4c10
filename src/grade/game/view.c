#include "grade/game/view.h"

#include "base/hash.h"
#include "base/span.h"
#include "game/game.h"

#include <stdlib.h>

static bool is_digit_at(const ScreenRow *row, int column)
{
    return column < row->length && row->cells[column] >= '0' && row->cells[column] <= '9';
}

/* Takes a number, and with it the .0 or .000 that Python may write. Returns the column after it. */
static int take_number(const ScreenRow *row, int column, Tile *number)
{
    for (*number = 0; is_digit_at(row, column); column++)
        *number = *number < TILE_MAX ? 10 * *number + (row->cells[column] - '0') : *number;
    int end = column + 1;
    while (end < row->length && row->cells[column] == '.' && row->cells[end] == '0')
        end++;
    return end > column + 1 && !is_digit_at(row, end) ? end : column;
}

/* Fills in the glyphs of the row, and returns their count. `excess` counts the digits after the
 * first of each number. */
static int take_glyphs(const ScreenRow *row, Glyph *glyphs)
{
    int count = 0;
    for (int column = 0, marks = 0, numbers = 0, excess = 0, end; column < row->length;
         column = end) {
        const uint32_t character = row->cells[column];
        end = column + 1;
        if (character <= ' ')
            continue;
        Glyph glyph = {.places = {column, count, marks, numbers, column - excess}};
        if (is_digit_at(row, column)) {
            end = take_number(row, column, &glyph.number);
            excess += end - column - 1;
            numbers++;
        } else {
            while (end < row->length && row->cells[end] == character)
                end++;
            glyph.mark = character;
            marks += end - column;
        }
        glyph.width = end - column;
        glyphs[count++] = glyph;
    }
    return count;
}

void view_take(ScreenView *view, const Screen *screen)
{
    int end = SCREEN_ROWS;
    size_t cells = 1;
    while (end > screen->cursor.row + 1 && screen->rows[end - 1]->length == 0)
        end--;
    const int top = screen->turn_top < end ? screen->turn_top : end - 1;
    for (int row = top; row < end; row++)
        cells += (size_t)screen->rows[row]->length;
    view->glyphs = reallocate(view->glyphs, cells * sizeof(Glyph));
    view->text.length = 0;
    view->height = end - top;
    for (int line = 0; line < view->height; line++) {
        const ScreenRow *row = screen->rows[top + line];
        screen_write_row(row, &view->text);
        view->starts[line + 1] =
            view->starts[line] + take_glyphs(row, view->glyphs + view->starts[line]);
    }
}

void view_free(ScreenView *view)
{
    text_free(&view->text);
    free(view->glyphs);
    *view = (ScreenView){0};
}

static bool has_word(const ScreenView *view, int line)
{
    /* Fewer letters in a row may be the label of a row, or stand for an empty cell. */
    enum { WORD_LETTERS = 3 };
    int letters = 0;
    for (int index = view->starts[line]; index < view->starts[line + 1] && letters < WORD_LETTERS;
         index++) {
        const Glyph *glyph = &view->glyphs[index];
        const bool is_joined =
            letters == 0 ||
            glyph->places[RULER_COLUMNS] == glyph[-1].places[RULER_COLUMNS] + glyph[-1].width;
        letters = glyph->mark < 0x80 && is_letter((int)glyph->mark) ? is_joined * letters + 1 : 0;
    }
    return letters >= WORD_LETTERS;
}

uint64_t view_hash_small_tiles(const ScreenView *view, bool skips_lines_with_words)
{
    uint64_t hash = 0;
    for (int line = 0; line < view->height; line++) {
        if (skips_lines_with_words && has_word(view, line))
            continue;
        for (int index = view->starts[line]; index < view->starts[line + 1]; index++)
            if (glyph_is_small_tile(&view->glyphs[index]))
                hash = hash_add(hash, (uint64_t)(view->height - line) * SCREEN_COLUMNS +
                                          (uint64_t)view->glyphs[index].places[RULER_COLUMNS]);
    }
    return hash;
}

bool view_has_long_tile(const ScreenView *view)
{
    for (int line = 0; line < view->height; line++)
        for (int index = view->starts[line]; index < view->starts[line + 1]; index++)
            if (view->glyphs[index].number >= 16 && view->glyphs[index].number < USUAL_TARGET &&
                tile_is_valid(view->glyphs[index].number) && !has_word(view, line))
                return true;
    return false;
}
