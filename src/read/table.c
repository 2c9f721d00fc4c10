/* The header gives each column its meaning, so the columns may come in any order, and all but the
 * cells may be left out:
 *
 *     ,game,score,r1c1,r1c2,r2c1,r2c2,move,note      The names of the cells make it 2x2.
 *     0,1,4,2.0,0,0,4,"left",ok                      The first and last columns are passed over.
 *
 * A template cannot stand for such a header, since its {cells} are adjacent and in order. */
#include "read/table.h"

#include "base/number.h"
#include "base/text.h"
#include "game/fields.h"
#include "read/words.h"

#include <stdlib.h>
#include <string.h>

typedef enum { COLUMN_CELL, COLUMN_FIELD, COLUMN_GAME, COLUMN_MOVE, COLUMN_OTHER } ColumnKind;

struct Column {
    ColumnKind kind;
    int index; /* Which cell or which field it holds. */
    int run;   /* How many columns from this one on hold cells that follow each other. */
};

#define SEPARATORS ",;\t"

void table_close(Table *table)
{
    free(table->columns);
}

/* Takes a value, up to the next separator that is not in quotes. Its padding and quotes stay. */
static Span take_value(Span *rest, char separator)
{
    Span value = {rest->start, rest->start};
    while (value.end < rest->end && *value.end != separator)
        if (*value.end++ == '"') {
            value.end = span_find((Span){value.end, rest->end}, '"');
            value.end += value.end < rest->end;
        }
    rest->start = value.end;
    return value;
}

static bool skip_separator(Span *rest, char separator)
{
    if (span_first(*rest) != separator)
        return false;
    rest->start++;
    return true;
}

/* Returns the value without its padding and quotes. */
static Span bare(Span value)
{
    /* Most have none, and no letter or digit comes as early in ASCII as those do. */
    const bool is_bare = span_first(value) > '\'' && value.end[-1] > '\'';
    return is_bare ? value : span_trim(value, " \"'");
}

/* Reads a name such as r2c3, and gives its row and column as a size. */
static bool read_cell_name(Span name, Size *place)
{
    enum { NUMBER_MAX = 9999 };
    uint64_t row, column;
    if (!(span_skip(&name, "r") || span_skip(&name, "R")) ||
        !number_take(&name, NUMBER_MAX, &row) ||
        !(span_skip(&name, "c") || span_skip(&name, "C")) ||
        !number_read(name, NUMBER_MAX, &column))
        return false;
    *place = (Size){(int)row, (int)column};
    return true;
}

/* Finds a header's separator, its number of columns and its size. Returns false unless it names two
 * cells. Names that count from 0 are another program's, whose header is only a title. */
static bool measure_header(Span line, Table *header)
{
    const char *first = line.start;
    while (first < line.end && !is_one_of(*first, SEPARATORS))
        first++;
    if (first == line.end)
        return false;
    header->separator = *first;
    int cells = 0;
    do {
        Size place, *size = &header->size;
        header->count++;
        if (!read_cell_name(bare(take_value(&line, header->separator)), &place))
            continue;
        if (place.rows == 0 || place.columns == 0)
            return false;
        size->rows = place.rows > size->rows ? place.rows : size->rows;
        size->columns = place.columns > size->columns ? place.columns : size->columns;
        cells++;
    } while (skip_separator(&line, header->separator));
    return cells >= 2;
}

static Column find_column(Span name, Size size)
{
    Size place;
    if (read_cell_name(name, &place))
        return (Column){.kind = COLUMN_CELL,
                        .index = (place.rows - 1) * size.columns + place.columns - 1};
    for (Field field = 0; field < FIELD_COUNT; field++)
        /* The status is worked out afresh when the board is written. */
        if (field != FIELD_STATUS && span_is_any_case(name, field_name(field)))
            return (Column){.kind = COLUMN_FIELD, .index = (int)field};
    return (Column){.kind = span_is_any_case(name, "game")   ? COLUMN_GAME
                            : span_is_any_case(name, "move") ? COLUMN_MOVE
                                                             : COLUMN_OTHER};
}

/* Gives each column its meaning. Fails if a name comes twice, or a cell has no column. */
static bool name_columns(Table *table, Span line, Error *error)
{
    bool is_named[COLUMN_OTHER][BOARD_MAX_CELLS] = {0};
    const Size size = table->size;
    for (Column *column = table->columns; column < table->columns + table->count; column++) {
        const Span name = bare(take_value(&line, table->separator));
        skip_separator(&line, table->separator);
        *column = find_column(name, size);
        if (column->kind == COLUMN_OTHER)
            continue;
        if (is_named[column->kind][column->index])
            return refuse(error, PHRASE("the header has the column %s twice", quote(name).text),
                          "keep one, or rename the other");
        is_named[column->kind][column->index] = true;
    }
    for (int cell = 0; cell < size.rows * size.columns; cell++)
        if (!is_named[COLUMN_CELL][cell])
            return refuse(error,
                          PHRASE("the header names cells of a %dx%d board, but not r%dc%d",
                                 size.rows, size.columns, cell / size.columns + 1,
                                 cell % size.columns + 1),
                          "put that column back");
    return true;
}

static void measure_runs(Table *table)
{
    for (int index = table->count - 1; index >= 0; index--) {
        Column *column = &table->columns[index];
        const bool goes_on = index + 1 < table->count && column[1].index == column->index + 1;
        column->run = column->kind != COLUMN_CELL ? 0 : goes_on ? column[1].run + 1 : 1;
    }
}

static bool is_own_header(Span line, Size size)
{
    bool is_own = span_skip(&line, "game,moves,score");
    for (int cell = 0; is_own && cell < size.rows * size.columns; cell++)
        is_own =
            span_skip(&line, PHRASE(",r%dc%d", cell / size.columns + 1, cell % size.columns + 1));
    return is_own && span_skip(&line, ",move,points,status") &&
           (span_is_empty(line) || span_is(line, ",chance"));
}

Next table_read_header(Table *table, Span line, Error *error)
{
    Table header = {.is_fresh = true, .game = table->game, .moves = table->moves};
    if (!(span_has(line, 'c') || span_has(line, 'C')) || !measure_header(line, &header))
        return NEXT_NONE;
    if (header.size.rows > BOARD_MAX_SIDE || header.size.columns > BOARD_MAX_SIDE) {
        refuse(error, "the header names a cell beyond the limit of 32 rows of 32",
               "rename the column if it is no cell");
        return NEXT_FAILED;
    }
    header.is_own = is_own_header(line, header.size);
    header.columns = reallocate(table->columns, (size_t)header.count * sizeof(Column));
    *table = header;
    if (!size_check(table->size, error) || !name_columns(table, line, error)) {
        table->count = 0;
        return NEXT_FAILED;
    }
    measure_runs(table);
    return NEXT_FOUND;
}

bool table_may_have_row(const Table *table, Span line)
{
    /* A row may have been cut off before its first separator, or have another kind. */
    return span_has(line, table->separator) ||
           (is_digit(span_first(span_trim(line, "\""))) && !span_has(line, ' '));
}

static bool read_cell(Span value, Tile *cell, Error *error)
{
    if (span_is_empty(bare(value)))
        return refuse(error, "a cell is blank", "write 0 for an empty cell");
    const NumberKind kind = cell_read(span_trim(value, " "), cell);
    return kind == NUMBER_WHOLE || cell_refuse(bare(value), kind, error);
}

static bool read_game(Span word, int64_t *game, Error *error)
{
    return (number_read_decimal(word, 0, game) == NUMBER_WHOLE && *game >= 0) ||
           refuse(error, PHRASE("%s is not the number of a game", quote(word).text),
                  "give a whole number, or remove the column");
}

/* Reads a value of any column, however it is spelled. */
static bool read_value(Table *table, Column column, Span value, const ReadOptions *options,
                       Frame *frame, Error *error)
{
    const Span word = bare(value);
    /* Our own table has only plain digits in these three kinds of column, and no quotes in any. */
    if (column.kind <= COLUMN_GAME || span_length(word) != span_length(value))
        frame->format = NULL;
    switch (column.kind) {
    case COLUMN_CELL:
        return read_cell(value, &frame->game.board.cells[column.index], error);
    case COLUMN_FIELD:
        return (column.index == FIELD_SEED && word_is_missing(word)) ||
               field_read_loosely(&frame->fields, (Field)column.index, word, error);
    case COLUMN_GAME:
        return read_game(word, &table->game, error);
    case COLUMN_MOVE:
        return move_read(word, options, &frame->move, error);
    default:
        return true;
    }
}

/* The fast path of read_value, for plain digits in the columns of our own table that hold numbers.
 * It takes a whole run of cells at once. Returns how many columns it took, which may be none. */
static int take_digits(Table *table, Column column, Span *rest, Frame *frame)
{
    Span after = *rest;
    uint64_t number = 0;
    const int count = column.kind == COLUMN_CELL
                          ? cells_take_plain(&after, table->separator,
                                             frame->game.board.cells + column.index, column.run)
                          : number_take(&after, INT64_MAX, &number);
    if (count == 0 || (!span_is_empty(after) && *after.start != table->separator))
        return 0;
    if (column.kind == COLUMN_FIELD && column.index <= FIELD_MOVES) {
        *(column.index == FIELD_SCORE ? &frame->fields.score : &frame->fields.moves) = number;
        frame->fields.given |= 1U << column.index;
    } else if (column.kind == COLUMN_GAME) {
        table->game = (int64_t)number;
    } else if (column.kind == COLUMN_FIELD || column.kind == COLUMN_MOVE) {
        return 0;
    }
    *rest = after;
    return count;
}

/* If the row is not as long as the header, makes that the error, as it explains any other fault.
 * Returns false. */
static bool refuse_row(const Table *table, Span line, int column, Error *error)
{
    int count = 0, quotes = 0;
    for (const char *at = line.start; at < line.end; at++)
        quotes += *at == '"';
    do {
        take_value(&line, table->separator);
        count++;
    } while (skip_separator(&line, table->separator));
    if (quotes % 2 != 0)
        return refuse(error, "a quote is not closed on its line",
                      "close it, and keep each row on one line");
    if (count != table->count)
        return refuse(error,
                      PHRASE("the row has %d column%s but the header has %d", count,
                             count == 1 ? "" : "s", table->count),
                      "check that nothing was cut off; if the line is not a row, put # before it");
    return error_prefix(error, PHRASE("column %d: ", column + 1));
}

bool table_read_row(Table *table, Span line, const ReadOptions *options, Frame *frame, Error *error)
{
    const int64_t last_game = table->game;
    Span rest = line;
    frame->format = table->is_own ? "csv" : NULL;
    frame->is_move_named = true;
    for (int index = 0; index < table->count;) {
        const Column column = table->columns[index];
        const int taken = take_digits(table, column, &rest, frame);
        if (taken == 0 &&
            !read_value(table, column, take_value(&rest, table->separator), options, frame, error))
            return refuse_row(table, line, index, error);
        index += taken > 0 ? taken : 1;
        if (skip_separator(&rest, table->separator) != (index < table->count))
            return refuse_row(table, line, index, error);
    }
    /* Each table counts its games from 1. So below a new header a game goes on only if its count of
     * moves does, as when each move was appended to a file. */
    frame->begins_game =
        table->game != last_game || (table->is_fresh && frame->fields.moves <= table->moves);
    table->is_fresh = false;
    table->moves = frame->fields.moves;
    frame->game.board.rows = table->size.rows;
    frame->game.board.columns = table->size.columns;
    return frame_check_tiles(frame, options, error) && frame_finish(frame, true, options, error);
}
