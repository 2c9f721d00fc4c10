#include "read/word.h"

#include "game/packed.h"
#include "read/cell.h"
#include "read/split.h"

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
    if (!span_has(word, ',') || span_has(word, ':') || span_has(word, '>') ||
        !(span_has(word, '/') || fields_begin(line)))
        return false;
    /* In 2,0,n/a,4 the slash is part of a word in a row. */
    int lead = 0;
    Splitter splitter = split_line(word, ",/", false);
    for (Span cell; split_next(&splitter, &cell);) {
        Tile value;
        const bool is_cell = cell_read(cell, &value) != NUMBER_NONE;
        if (!is_cell && splitter.ending == '/')
            return false;
        lead += is_cell ? 1 : -1;
    }
    return lead > 0;
}

/* Whether over half of the word's numbers are tiles. In 1,024/2,048 none is. */
static bool is_mostly_tiles(Span word, const ReadOptions *options)
{
    Splitter splitter = split_line(word, ",/", false);
    int lead = 0;
    for (Span cell; split_next(&splitter, &cell);) {
        Tile value;
        const bool is_padded = span_length(cell) == strlen("024") && *cell.start == '0';
        lead += !is_padded && cell_read(cell, &value) == NUMBER_WHOLE &&
                        cell_is_valid(value, options->from == FROM_EXPONENTS)
                    ? 1
                    : -1;
    }
    return lead > 0;
}

const char *word_after_label(Span line, const ReadOptions *options)
{
    if (!span_has(line, ','))
        return NULL;
    for (Span rest = line; !span_is_empty(rest);) {
        if (!is_one_of(*rest.start++, ":>"))
            continue;
        span_skip_blanks(&rest);
        Span word = {rest.start, rest.start};
        while (word.end < rest.end && (is_digit(*word.end) || is_one_of(*word.end, ",/.-_*")))
            word.end++;
        if ((word.end == rest.end || is_blank(*word.end)) && is_mostly_tiles(word, options) &&
            word_is_line_form(rest))
            return rest.start;
    }
    return NULL;
}

static bool take_any_cell(Span *rest, Frame *frame, Error *error)
{
    Splitter splitter = split_line(*rest, ",/ \t", false);
    Span cell;
    Tile value;
    split_next(&splitter, &cell);
    rest->start = cell.end;
    const NumberKind kind = cell_read(cell, &value);
    return kind == NUMBER_WHOLE ? frame_add_cell(frame, value, error)
                                : cell_refuse(cell, kind, error);
}

static bool take_row(Span *line, Frame *frame, Error *error)
{
    Span rest = *line;
    do {
        /* Nearly all of a stream of boards passes through here, so plain digits are tried first. */
        line->start = rest.start;
        uint64_t plain;
        const int after = number_take(&rest, INT64_MAX, &plain) ? span_first(rest) : 0;
        if (after == ',' || after == '/' || after == ' ' || after < 0) {
            if (!frame_add_cell(frame, (Tile)plain, error))
                return false;
        } else {
            if (!take_any_cell(line, frame, error))
                return false;
            rest = *line;
        }
    } while (span_skip(&rest, ","));
    *line = rest;
    return frame_end_row(frame, error);
}

bool word_read_line_form(Span *line, bool allows_text, const ReadOptions *options, Frame *frame,
                         Error *error)
{
    Span rest = *line;
    frame->format = "line";
    span_skip_blanks(&rest);
    do {
        if (!take_row(&rest, frame, error))
            return false;
    } while (span_skip(&rest, "/"));
    frame_check_tiles(frame, frame->cell_count, options, frame->line);
    if ((!allows_text || fields_begin(rest)) && !fields_read(&frame->fields, &rest, error)) {
        frame_add_flaw(frame, error, frame->line);
        rest.start = rest.end;
    }
    *line = rest;
    return true;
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

/* As a title is, and no program's digits are. */
static bool has_mixed_case(Span word)
{
    bool has_upper = false, has_lower = false;
    for (const char *at = word.start; at < word.end; at++) {
        has_upper |= is_letter(*at) && lower_case(*at) != *at;
        has_lower |= is_letter(*at) && lower_case(*at) == *at;
    }
    return has_upper && has_lower;
}

/* As ..1. is: one row of a board, with dots for its empty cells. */
static bool is_digits_and_dots(Span word)
{
    bool has_digit = false;
    for (const char *at = word.start; at < word.end; at++) {
        if (*at != '.' && !is_in_base((Span){at, at + 1}, 16))
            return false;
        has_digit |= is_digit(*at);
    }
    return span_has(word, '.') && (has_digit || (span_length(word) > strlen("...") &&
                                                 span_is_empty(span_trim(word, "."))));
}

bool word_is_digits(Span line, const ReadOptions *options)
{
    Span word = span_take_word(&line);
    span_skip_blanks(&line);
    if (!span_is_empty(line) && *line.start != '#' && !fields_begin(line))
        return false;
    if (options->from == FROM_HEX || options->from == FROM_BITBOARD)
        return skip_hex_prefix(&word) ? is_in_base(word, 36)
               : is_in_base(word, 36) ? !has_mixed_case(word)
                                      : options->from == FROM_HEX && is_digits_and_dots(word);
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
    if (span_has(word, '.'))
        return error_set(
            error,
            "%s is not a board in hex; write the whole board as one word, with 0 for an empty cell",
            quote(word).text);
    const bool is_number = skip_hex_prefix(&digits);
    const int count = (int)span_length(digits);
    if (is_number && size.rows == 0 && count != PACKED_CELLS)
        return error_set(
            error, "%s has %d digits and not 16; put back its leading zeros, or give its --size",
            quote(word).text, count);
    for (int side = 2; size.rows == 0 && side <= BOARD_MAX_SIDE; side++)
        if (side * side == count)
            size = (Size){side, side};
    if (size.rows * size.columns != count)
        return error_set(
            error, "%s has %d digits, which %s; if nothing was cut off, give its --size",
            quote(word).text, count, size.rows == 0 ? "is not a square" : "is not the size given");
    board->rows = size.rows;
    board->columns = size.columns;
    for (int cell = 0; cell < count; cell++) {
        const int rank = digit_value(digits.start[cell]);
        board->cells[cell] = rank > 0 ? tile_of_rank(rank) : 0;
    }
    return true;
}

bool word_read_digits(Span *line, const ReadOptions *options, Frame *frame, Error *error)
{
    const Span word = span_take_word(line);
    Board *board = &frame->game.board;
    Size size;
    frame->any_shape = true;
    if (options->from != FROM_HEX && options->from != FROM_BITBOARD)
        return error_set(error,
                         "%s can be read two ways; give --from hex if its first digit is the top "
                         "left cell, or --from bitboard if its last is",
                         quote(word).text);
    return fields_read(&frame->fields, line, error) &&
           size_wanted(&frame->fields, options, &size, error) &&
           (options->from == FROM_HEX ? read_hex(word, size, board, error)
                                      : read_bitboard(word, board, error));
}
