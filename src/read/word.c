#include "read/word.h"

#include "game/packed.h"
#include "read/cell.h"

static Span take_cell(Span *rest)
{
    const char *start = rest->start;
    while (!span_is_empty(*rest) && !is_one_of(*rest->start, ",/ \t"))
        rest->start++;
    return (Span){start, rest->start};
}

bool word_is_line_form(Span line)
{
    /* One plain row and a slash settle it, with no need to look at the rest. */
    const char *at = line.start;
    bool has_comma = false;
    for (; at < line.end && (is_digit(*at) || *at == ','); at++)
        has_comma |= *at == ',';
    if (has_comma && at < line.end && *at == '/')
        return true;

    Span word = span_take_word(&line);
    if (!span_has(word, ',') || !(span_has(word, '/') || fields_begin(line)))
        return false;
    /* In 2,0,n/a,4 the slash is part of a word in a row. */
    int lead = 0;
    do {
        Tile value;
        const bool is_cell = cell_read(take_cell(&word), &value) != NUMBER_NONE;
        if (!is_cell && span_first(word) == '/')
            return false;
        lead += is_cell ? 1 : -1;
    } while (span_skip(&word, ",") || span_skip(&word, "/"));
    return lead > 0;
}

/* Nearly all of a stream of boards passes through here, so a few plain digits go first. */
static inline bool take_tile(Span *rest, Tile *tile, Error *error)
{
    enum { SAFE_DIGITS = 18 };
    const char *at = rest->start;
    uint64_t plain = 0;
    for (; at < rest->end && is_digit(*at); at++)
        plain = plain * 10 + (uint64_t)(*at - '0');
    if (at > rest->start && at - rest->start <= SAFE_DIGITS &&
        (at == rest->end || *at == ',' || *at == '/' || *at == ' ')) {
        rest->start = at;
        *tile = (Tile)plain;
        return true;
    }
    const Span cell = take_cell(rest);
    const NumberKind kind = cell_read(cell, tile);
    return kind == NUMBER_WHOLE || cell_refuse(cell, kind, error);
}

static bool take_board(Span *line, Board *board, Error *error)
{
    Span rest = *line;
    int count = 0;
    board->rows = 0;
    do {
        const int first = count;
        do {
            if (count == BOARD_MAX_CELLS)
                return error_set(error, "the board is over the limit of 32 rows of 32");
            if (!take_tile(&rest, &board->cells[count++], error))
                return false;
        } while (span_skip(&rest, ","));
        if (board->rows++ > 0 && count - first != board->columns)
            return error_set(error,
                             "row %d has %d cells but the first has %d; make them equal, with 0 "
                             "for an empty cell",
                             board->rows, count - first, board->columns);
        board->columns = count - first;
    } while (span_skip(&rest, "/"));
    *line = rest;
    return true;
}

bool word_read_line_form(Span *line, const Reading *reading, bool any_shape, Found *found,
                         Error *error)
{
    Board *board = &found->game.board;
    found->fields = (Fields){0};
    found->format = "line";
    span_skip_blanks(line);
    if (!take_board(line, board, error))
        return false;
    if (reading->lenient)
        line->end = line->start;
    return fields_read(&found->fields, line, error) &&
           found_fit(found, reading, any_shape, error) &&
           found_check_tiles(board->cells, board_cell_count(board), reading, error);
}

static bool is_in_base(Span word, int base)
{
    for (const char *at = word.start; at < word.end; at++)
        if (digit_value(*at) < 0 || digit_value(*at) >= base)
            return false;
    return !span_is_empty(word);
}

static bool skip_hex_prefix(Span *word)
{
    return span_skip(word, "0x") || span_skip(word, "0X");
}

bool word_is_digits(Span line, const Reading *reading)
{
    Span word = span_take_word(&line);
    span_skip_blanks(&line);
    if (!span_is_empty(line) && *line.start != '#' && !fields_begin(line))
        return false;
    if (reading->from == FROM_HEX || reading->from == FROM_BITBOARD)
        return is_in_base(word, 36);
    skip_hex_prefix(&word);
    return span_length(word) == PACKED_CELLS && is_in_base(word, 16);
}

static bool read_bitboard(Span word, Board *board, Error *error)
{
    Span digits = word;
    /* A short number with no 0x may as well be decimal. */
    const bool whole = skip_hex_prefix(&digits) || span_length(digits) == PACKED_CELLS;
    if (!whole || span_length(digits) > PACKED_CELLS || !is_in_base(digits, 16))
        return error_set(error, "%s is not a bitboard; write 0x and up to 16 hex digits",
                         quote(word).text);
    Packed packed = 0;
    for (; digits.start < digits.end; digits.start++)
        packed = packed << 4 | (Packed)digit_value(*digits.start);
    packed_to_board(packed, board);
    return true;
}

static bool read_hex(Span word, Size size, Board *board, Error *error)
{
    Span digits = word;
    if (size.rows == 0 && span_length(digits) == PACKED_CELLS + 2)
        skip_hex_prefix(&digits);
    const int count = (int)span_length(digits);
    for (int side = 2; size.rows == 0 && side <= BOARD_MAX_SIDE; side++)
        if (side * side == count)
            size = (Size){side, side};
    if (size.rows * size.columns != count)
        return error_set(
            error, "%s has %d digits, which %s; if nothing was cut off, give its --size",
            quote(word).text, count, size.rows == 0 ? "is not a square" : "is not the size given");
    board->rows = size.rows;
    board->columns = size.columns;
    for (int cell = 0; cell < count; cell++)
        board->cells[cell] = tile_of_rank(digit_value(digits.start[cell]));
    return true;
}

bool word_read_digits(Span *line, const Reading *reading, Found *found, Error *error)
{
    const Span word = span_take_word(line);
    Board *board = &found->game.board;
    Size size;
    found->fields = (Fields){0};
    found->format = NULL;
    if (reading->from != FROM_HEX && reading->from != FROM_BITBOARD)
        return error_set(error,
                         "%s can be read two ways; give --from hex if its first digit is the top "
                         "left cell, or --from bitboard if its last is",
                         quote(word).text);
    return fields_read(&found->fields, line, error) &&
           found_wanted_size(&found->fields, reading, &size, error) &&
           (reading->from == FROM_HEX ? read_hex(word, size, board, error)
                                      : read_bitboard(word, board, error)) &&
           found_fit(found, reading, true, error);
}
