#include "read/table.h"

#include "read/cell.h"
#include "read/split.h"

#include <inttypes.h>

/* Splits a line of a table. Sets `look.empty_mark` if it spells an empty cell in any way. */
static bool split_fields(Span line, const ReadOptions *options, Row *row)
{
    const char *separator = span_has(line, ';') ? ";" : span_has(line, ',') ? "," : "\t";
    if (!span_has(line, *separator))
        return false;
    Splitter splitter = split_line(line, separator, false);
    row_begin(row, *separator);
    for (Span field; split_next(&splitter, &field); row->count++) {
        Tile value = 0;
        const bool is_blank = span_is_empty(span_trim(field, " \t\""));
        if (row->count == BOARD_MAX_CELLS ||
            (!is_blank && cell_read(span_trim(field, " \t"), &value) != NUMBER_WHOLE))
            return false;
        row->cells[row->count] = value;
        row->blanks += is_blank;
        row->margin |= is_blank && (row->count == 0 || splitter.is_done);
        row->look.has_number |= value != 0;
        if (!is_blank && value == 0)
            row->look.empty_mark = '0';
    }
    /* A program may end every cell with a separator. Only --size can tell that from a margin. */
    if (row->count == options->size.columns + 1 && span_trim(line, " ").end[-1] == *separator) {
        row->count--;
        row->blanks--;
    }
    return true;
}

/* Whether the table that starts at the current line has this size, tiles, and only blanks for its
 * empty cells. It may use the row. */
static bool is_board_of_blanks(Lines *lines, const ReadOptions *options, Size size, Row *row)
{
    const LineMark mark = lines_mark(lines);
    int rows = 0, blanks = 0;
    bool spells_empty = false;
    Error unused;
    for (bool more = true;
         more && split_fields(lines->rest, options, row) && row->count == size.columns;) {
        spells_empty = row->look.empty_mark != 0;
        blanks += row->blanks;
        more = ++rows <= size.rows && !spells_empty && lines_next(lines, &unused) == NEXT_FOUND;
    }
    lines_return(lines, mark);
    return rows == size.rows && !spells_empty && blanks > 0 && blanks < size.rows * size.columns;
}

bool table_read(Table *table, Lines *lines, const ReadOptions *options, Row *row)
{
    const Size size = size_or_usual(options->size);
    const int64_t line = lines->start.line;
    if (!split_fields(lines->rest, options, row))
        return false;
    if (table->line != line - 1 || table->width != row->count) {
        const bool is_sparse = table->lone_count > 0 && !table->has_row && !table->is_board;
        *table = (Table){.width = row->count,
                         .follows_sparse =
                             is_sparse && table->line == line - 2 && table->width == row->count};
        table->is_board =
            row->count == size.columns && is_board_of_blanks(lines, options, size, row);
        split_fields(lines->rest, options, row);
    }
    table->line = line;
    const int cells = row->count - row->blanks;
    table->has_row |= cells > 1;
    table->has_margin |= cells > 1 && row->margin != 0;
    if (cells == 1 && row->look.has_number) {
        table->lone_count++;
        table->lone_line = line;
    }
    row->margin = 0;
    /* Such a line is text, and may be a title. Not so beside a margin, or with others like it. */
    const bool has_others = table->lone_count > 1 || (table->follows_sparse && !table->has_row);
    const bool loses_tile = table->lone_count > 0 &&
                            (table->has_margin || (has_others && table->width >= size.columns));
    if (table->is_board || !loses_tile)
        return table->is_board;
    row->health = ROW_FAULTY;
    error_set(&row->error,
              "the number on line %" PRId64
              " would be lost, as blanks are cells only in a table of just %dx%d; write 0 "
              "for each empty cell, or check --size, and put an empty line between boards and none "
              "within",
              table->lone_line, size.rows, size.columns);
    return true;
}
