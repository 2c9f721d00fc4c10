#include "read/rows.h"

#include "read/cell.h"

#include <inttypes.h>

enum { FLAT_WIDTH = BOARD_USUAL_SIDE * BOARD_USUAL_SIDE };

void rows_reset(Rows *rows, const Reading *reading)
{
    rows->reading = reading;
    rows->count = rows->header_rows = 0;
    rows->band = -1;
    rows->closed = rows->begun = false;
    rows->gap = true;
    rows->trailer = (Fields){0};
}

static Tile *cells_of(Rows *rows, int row)
{
    return rows->cells + (ptrdiff_t)row * rows->width;
}

static void drop(Rows *rows, int first, int count)
{
    const size_t after = (size_t)(rows->count - first - count);
    memmove(rows->held + first, rows->held + first + count, after * sizeof *rows->held);
    memmove(cells_of(rows, first), cells_of(rows, first + count),
            after * (size_t)rows->width * sizeof(Tile));
    rows->count -= count;
}

/* The size of a board that has no trailer. */
static Size bare_size(const Rows *rows)
{
    if (rows->reading->size.rows != 0)
        return rows->reading->size;
    if (rows->width == FLAT_WIDTH && rows->held[0].look.separator != '|')
        return (Size){BOARD_USUAL_SIDE, BOARD_USUAL_SIDE};
    return (Size){rows->width, rows->width};
}

/* How many held rows make a board of this size: one, if they are flat. */
static int height(const Rows *rows, Size size)
{
    return rows->width == size.rows * size.columns ? 1 : size.rows;
}

/* If the first row can be the "ROWS COLS" of a GNOME save that is this wide, takes it as that. */
static bool take_header(Rows *rows, int columns)
{
    if (rows->width != 2 || rows->begun || rows->header_rows != 0 ||
        rows->held[0].look.separator != ' ' || rows->cells[0] < 1 ||
        rows->cells[0] > BOARD_MAX_SIDE || rows->cells[1] != columns)
        return false;
    rows->header_rows = (int)rows->cells[0];
    drop(rows, 0, 1);
    return true;
}

bool rows_add(Rows *rows, const Row *row, int64_t offset, Error *error)
{
    const Reading *reading = rows->reading;
    if (row->count != reading->size.rows * reading->size.columns &&
        !found_check_limits(1, row->count, error))
        return false;
    if (rows->count == 1 && row->count != rows->width && !reading->lenient)
        take_header(rows, row->count);
    if (rows->count > 0 &&
        (row->count != rows->width || (row->margin != rows->margin && !reading->lenient))) {
        const int64_t above = rows->held[rows->count - 1].line;
        const int whole = height(rows, bare_size(rows));
        rows->closed = reading->lenient || (rows->count % whole == 0 && (rows->gap || whole == 1));
        if (rows->closed)
            return true;
        if (row->count == rows->width)
            return error_set(error,
                             "this row and line %" PRId64
                             " start in different columns; write 0 for an empty cell",
                             above);
        return error_set(error,
                         "this row has %d cells but line %" PRId64
                         " has %d; make them equal, with 0 for an empty cell",
                         row->count, above, rows->width);
    }
    rows->width = row->count;
    rows->margin = row->margin;
    rows->held[rows->count] = (HeldRow){error->line, offset, rows->gap, row->look};
    memcpy(cells_of(rows, rows->count++), row->cells, (size_t)row->count * sizeof(Tile));
    rows->gap = false;
    rows->band = rows->band >= 0 && rows->band < CELL_HEIGHT_MAX && row->look.separator == '|'
                     ? rows->band + 1
                     : -1;
    return true;
}

static bool is_empty_row(Rows *rows, int row)
{
    for (int column = 0; column < rows->width; column++)
        if (cells_of(rows, row)[column] != 0)
            return false;
    return true;
}

/* Lines between two rules that are no whole board, and are all empty but one, are one tall row. */
static void collapse_band(Rows *rows)
{
    if (rows->band < 2 || rows->band > rows->count || rows->band % bare_size(rows).rows == 0)
        return;
    const int first = rows->count - rows->band;
    int kept = -1;
    for (int row = first; row < rows->count; row++) {
        if (is_empty_row(rows, row))
            continue;
        if (kept >= 0)
            return;
        kept = row;
    }
    kept = kept >= 0 ? kept : first;
    drop(rows, kept + 1, rows->count - kept - 1);
    drop(rows, first, kept - first);
    rows->held[first].after_gap = true;
}

void rows_add_gap(Rows *rows, bool is_rule)
{
    if (is_rule)
        collapse_band(rows);
    rows->band = is_rule ? 0 : -1;
    rows->gap = true;
}

bool rows_add_score(Rows *rows, Span line)
{
    uint64_t score;
    if (rows->count == 0 || !number_read(span_trim(line, " \t"), INT64_MAX, &score))
        return false;
    /* With two columns the header looks like a row, and only the score gives it away. */
    if (rows->count > 2 && rows->cells[0] == rows->count - 1 &&
        rows->reading->size.rows != rows->count)
        take_header(rows, 2);
    if (rows->header_rows == 0)
        return false;
    rows->trailer = (Fields){.given = 1U << FIELD_SCORE | 1U << FIELD_SIZE,
                             .score = score,
                             .size = {rows->header_rows, rows->width}};
    rows->closed = true;
    return true;
}

bool rows_are_ready(const Rows *rows)
{
    return rows->count > 0 && (rows->closed || rows->count == ROWS_HELD_MAX ||
                               (rows->width > BOARD_MAX_SIDE && rows->count > 1));
}

static bool check_tiles(Rows *rows, int count, Error *error)
{
    for (int row = 0; row < count; row++) {
        error->line = rows->held[row].line;
        if (!found_check_tiles(cells_of(rows, row), rows->width, rows->reading, error))
            return false;
    }
    return true;
}

/* Moves the first rows into a board of this size. */
static Next take(Rows *rows, Size size, const Fields *fields, Found *found, Error *error)
{
    const int count = height(rows, size);
    if (!check_tiles(rows, count, error))
        return NEXT_FAILED;
    found->fields = *fields;
    found->line = rows->held[0].line;
    found->end = rows->held[count - 1].offset;
    found->format = rows->held[0].look.separator == '|'   ? "box"
                    : rows->held[0].look.separator == ' ' ? "state"
                                                          : NULL;
    if (count != size.rows || rows->header_rows != 0)
        found->format = NULL;
    found->game.board.rows = size.rows;
    found->game.board.columns = size.columns;
    memcpy(found->game.board.cells, rows->cells,
           (size_t)board_cell_count(&found->game.board) * sizeof(Tile));
    drop(rows, 0, count);
    rows->begun = true;
    if (rows->count == 0)
        rows_reset(rows, rows->reading);
    return NEXT_FOUND;
}

/* How many rows there are from this one to the next gap. */
static int run_length(const Rows *rows, int first)
{
    int end = first + 1;
    while (end < rows->count && !rows->held[end].after_gap)
        end++;
    return end - first;
}

static bool fits(const Rows *rows, Size size)
{
    return height(rows, size) <= rows->count &&
           (rows->width == size.columns || rows->width == size.rows * size.columns);
}

/* Whether the last row is a rule such as - - - -, in a mark that no row with a tile uses. */
static bool ends_in_spaced_rule(const Rows *rows)
{
    const HeldRow *last = &rows->held[rows->count - 1];
    for (const HeldRow *row = rows->held; row <= last; row++)
        if (row->look.has_number && row->look.empty_mark == last->look.empty_mark)
            return false;
    return is_one_of(last->look.empty_mark, "-_*");
}

static Next take_last(Rows *rows, Found *found, Error *error)
{
    const Size size = bare_size(rows);
    if (!rows->closed) {
        drop(rows, 0, 1);
        return NEXT_NONE;
    }
    if (!fits(rows, size)) {
        rows_reset(rows, rows->reading);
        return NEXT_NONE;
    }
    const int count = height(rows, size);
    rows->count -= rows->count > count && rows->count % count != 0 && ends_in_spaced_rule(rows);
    /* A few stray rows after a gap are not the end of a board that was whole before it. */
    for (int end = rows->count - 1; end > rows->count - count && end >= count; end--)
        if (rows->held[end].after_gap && run_length(rows, end - count) == count)
            rows->count = end;
    drop(rows, 0, rows->count - count);
    return take(rows, size, &(Fields){0}, found, error);
}

/* A word that is no tile says more than the shape does, so it is looked for first. */
static Next refuse_shape(Rows *rows, Size wanted, Error *error)
{
    if (check_tiles(rows, rows->count, error)) {
        error->line = rows->held[0].line;
        found_refuse_shape(rows->count, rows->width, wanted, error);
    }
    return NEXT_FAILED;
}

static bool may_be_square_or_flat(const Rows *rows)
{
    return rows->width == FLAT_WIDTH && rows->held[0].look.separator != '|' &&
           rows->held[0].after_gap &&
           (run_length(rows, 0) == FLAT_WIDTH || (rows->count == FLAT_WIDTH && !rows->begun));
}

Next rows_take(Rows *rows, Found *found, Error *error)
{
    if (rows->reading->lenient)
        return take_last(rows, found, error);
    Size wanted;
    if (!found_wanted_size(&rows->trailer, rows->reading, &wanted, error))
        return NEXT_FAILED;
    const Size bare = bare_size(rows), last = wanted.rows != 0 ? wanted : bare;
    const int claimed = rows->trailer.given != 0 ? height(rows, last) : 0;
    error->line = rows->held[0].line;
    if (rows->header_rows != 0 && (rows->count != rows->header_rows || claimed != rows->count)) {
        error_set(error, "'%d %d' starts a GNOME save, which needs %d rows and then the score",
                  rows->header_rows, rows->width, rows->header_rows);
        return NEXT_FAILED;
    }
    if (wanted.rows == 0 && may_be_square_or_flat(rows)) {
        error_set(error, "16 lines of 16 numbers can be read two ways; give --size 4 for 16 "
                         "boards, or --size 16 for one");
        return NEXT_FAILED;
    }
    if (wanted.rows == 0 && claimed == 0 && rows->width == 2 && rows->count > 2 &&
        rows->held[0].look.is_indented) {
        error_set(error, "the table can be read two ways; give --size 2 if its outer bars are a "
                         "border, or --size 4 if blank cells lie outside them");
        return NEXT_FAILED;
    }
    if (rows->count == claimed && fits(rows, last))
        return take(rows, last, &rows->trailer, found, error);

    /* A square above a trailer with no size is one whole state, which --size must not cut up. */
    if (claimed != 0 && !fields_have(&rows->trailer, FIELD_SIZE) && rows->count == rows->width)
        return refuse_shape(rows, wanted, error);
    const int count = height(rows, bare);
    const bool parted = rows->reading->size.rows != 0 || count == 1 || count >= rows->count ||
                        rows->held[count].after_gap;
    if (!fits(rows, bare) || count + claimed > rows->count || !parted)
        return refuse_shape(rows, wanted, error);
    return take(rows, bare, &(Fields){0}, found, error);
}
