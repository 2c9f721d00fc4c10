#include "grade/game/painted.h"

enum { GAP_MAX = 2, CELL_WIDTH_LEAST = 4, DIGITS_MAX = 9 };

/* From the first row or column to one past the last. */
typedef struct {
    int start, end;
} Extent;

static Extent painted_part(const ScreenRow *row)
{
    Extent part = {0, 0};
    for (int column = 0; column < row->length; column++)
        if (row->cells[column] & SCREEN_PAINTED)
            part = (Extent){part.end == 0 ? column : part.start, column + 1};
    return part;
}

/* The tallest run of rows that are painted alike, with gaps or without. */
static void find_block(const Screen *screen, Extent *rows, Extent *columns)
{
    Extent run = {0, 0}, run_columns = {0, 0};
    for (int row = 0; row < SCREEN_ROWS; row++) {
        const Extent part = painted_part(screen->rows[row]);
        if (part.end == 0)
            continue;
        const bool goes_on = part.start == run_columns.start && part.end == run_columns.end &&
                             row - run.end <= GAP_MAX;
        run = (Extent){goes_on ? run.start : row, row + 1};
        run_columns = part;
        if (run.end - run.start >= rows->end - rows->start) {
            *rows = run;
            *columns = part;
        }
    }
}

/* The distance from one cell to the next, if so many fit with equal gaps between them; else 0. */
static int pitch_of(Extent extent, int count)
{
    for (int gap = 0; gap <= GAP_MAX; gap++)
        if ((extent.end - extent.start + gap) % count == 0 &&
            extent.end - extent.start >= count * (gap + 1) - gap)
            return (extent.end - extent.start + gap) / count;
    return 0;
}

/* Fails for a letter, and for a cell with two numbers. */
static bool read_row(const ScreenRow *row, Extent columns, int pitch, Tile *cells)
{
    for (int column = columns.start, digits = 0; column < columns.end && column < row->length;
         column++) {
        const int character = (int)(row->cells[column] & ~SCREEN_PAINTED);
        Tile *cell = &cells[(column - columns.start) / pitch];
        digits = is_digit(character) && (column - columns.start) % pitch != 0 ? digits : 0;
        if (is_letter(character) ||
            (is_digit(character) && ((digits == 0 && *cell != 0) || ++digits > DIGITS_MAX)))
            return false;
        *cell = is_digit(character) ? *cell * 10 + character - '0' : *cell;
    }
    return true;
}

bool painted_find(const Screen *screen, Size size, Board *board)
{
    Extent rows = {0, 0}, columns = {0, 0};
    find_block(screen, &rows, &columns);
    const int height = pitch_of(rows, size.rows), width = pitch_of(columns, size.columns);
    if (height == 0 || width < CELL_WIDTH_LEAST || columns.end == SCREEN_COLUMNS)
        return false;
    board_clear(board, size.rows, size.columns);
    for (int row = rows.start; row < rows.end; row++)
        if (!read_row(screen->rows[row], columns, width,
                      board->cells + (ptrdiff_t)((row - rows.start) / height) * size.columns))
            return false;
    return true;
}
