/* Boards that are one word, with any fields after it:
 *
 *     2,4/0,2048           the line form
 *     120b                 hex: an exponent for each cell, the top left first
 *     0xb000000000000021   a bitboard: the same for 4x4, the top left last
 *
 * 0x is always a prefix, so a board in hex whose first digits are 0 and x is written 0x0x... */
#include "read/compact.h"

#include "base/number.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/packed.h"
#include "read/words.h"

#include <string.h>

/* Counts the cells of a word in line form. A word before a slash, as in 2,0,n/a,4, shows that the
 * line is a row, and then there are none. A group of thousands, as in 2,016, is no tile. */
static Tally tally_line_form(Span word, const ReadOptions *options)
{
    Tally tally = tally_for(options);
    Splitter splitter = split_line(word, ",/", "");
    Tile value;
    for (Span cell; split_next(&splitter, &cell);) {
        const int tiles = tally.tiles;
        if (tally_add(&tally, cell, &value) == NUMBER_NONE && splitter.ending == '/')
            return tally_for(options);
        if (span_length(cell) == strlen("016") && *cell.start == '0')
            tally.tiles = tiles;
    }
    return tally;
}

bool line_form_begins(Span text, const ReadOptions *options)
{
    /* One plain row and a slash settle it, with no need to look at the rest. */
    const char *at = text.start;
    while (at < text.end && is_digit(*at))
        at++;
    if (at < text.end && *at == ',') {
        while (at < text.end && (is_digit(*at) || *at == ','))
            at++;
        if (at < text.end && *at == '/')
            return true;
    }

    const Span word = span_take_word(&text);
    return span_has(word, ',') && !span_has(word, ':') && !span_has(word, '>') &&
           (span_has(word, '/') || fields_begin(text)) &&
           tally_is_cells(tally_line_form(word, options));
}

const char *line_form_after_label(Span line, const ReadOptions *options)
{
    if (!span_has(line, ','))
        return NULL;
    for (Span rest = line; !span_is_empty(rest);) {
        if (!is_one_of(*rest.start++, ":>?"))
            continue;
        span_skip_blanks(&rest);
        Span word = {rest.start, rest.start};
        while (word.end < rest.end && (is_digit(*word.end) || is_one_of(*word.end, ",/.-_*")))
            word.end++;
        if ((word.end == rest.end || is_blank(*word.end)) &&
            tally_is_tiles(tally_line_form(word, options)) && line_form_begins(rest, options))
            return rest.start;
    }
    return NULL;
}

/* Takes a row, and returns how many cells it has, or -1. */
static int take_row(Span *text, Frame *frame, Error *error)
{
    Tile *cells = frame_row(frame);
    Span rest = *text;
    int count = cells_take_plain(&rest, ',', cells,
                                 (int)(frame->game.board.cells + BOARD_MAX_CELLS - cells));
    if (count > 0 && (span_is_empty(rest) || *rest.start == '/' || *rest.start == ' ')) {
        *text = rest;
        return count;
    }
    /* Some cell is more than digits, so the row is taken again, with care. */
    Splitter splitter = split_line(*text, ",/ \t", "");
    for (count = 0; count == 0 || splitter.ending == ','; count++) {
        Span word;
        split_next(&splitter, &word);
        text->start = word.end;
        if (!frame_check_room(frame, count, error))
            return -1;
        const NumberKind kind = cell_read(word, &cells[count]);
        if (kind != NUMBER_WHOLE && !cell_refuse(word, kind, error))
            return -1;
    }
    return count;
}

bool line_form_take(Span *text, const ReadOptions *options, Frame *frame, Error *error)
{
    span_skip_blanks(text);
    do {
        const int count = take_row(text, frame, error);
        if (count < 0 || !frame_add_row(frame, count, error))
            return false;
    } while (span_skip(text, "/"));
    return frame_check_tiles(frame, options, error);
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

/* Whether the word mixes capitals and small letters, as a title does and no program's digits do. */
static bool has_mixed_case(Span word)
{
    bool has_upper = false, has_lower = false;
    for (const char *at = word.start; at < word.end; at++) {
        has_upper |= is_letter(*at) && lower_case(*at) != *at;
        has_lower |= is_letter(*at) && lower_case(*at) == *at;
    }
    return has_upper && has_lower;
}

/* Whether the word is one row of a board with dots for its empty cells, as ..1. is. */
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

bool digits_begin(Span line, const ReadOptions *options)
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
        return refuse(error, PHRASE("%s is not a bitboard", quote(word).text),
                      "write 0x and up to 16 hex digits");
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
        return refuse(error, PHRASE("%s is not a board in hex", quote(word).text),
                      "write the whole board as one word, with 0 for an empty cell");
    const bool is_number = skip_hex_prefix(&digits);
    const int count = (int)span_length(digits);
    if (is_number && size.rows == 0 && count != PACKED_CELLS)
        return refuse(error, PHRASE("%s has %d digits and not 16", quote(word).text, count),
                      "put back its leading zeros, or give its --size");
    if (size.rows == 0)
        size = square_of(count);
    if (size.rows * size.columns != count)
        return refuse(error,
                      PHRASE("%s has %d digits, which is not %s", quote(word).text, count,
                             size.rows == 0 ? "a square" : "the size given"),
                      "if nothing was cut off, give its --size");
    board->rows = size.rows;
    board->columns = size.columns;
    for (int cell = 0; cell < count; cell++) {
        const int rank = digit_value(digits.start[cell]);
        board->cells[cell] = rank > 0 ? tile_of_rank(rank) : 0;
    }
    return true;
}

static bool take_digits(Span *line, const ReadOptions *options, Frame *frame, Error *error)
{
    const Span word = span_take_word(line);
    Board *board = &frame->game.board;
    Size size;
    if (options->from != FROM_HEX && options->from != FROM_BITBOARD)
        return refuse(error, PHRASE("%s can be read two ways", quote(word).text),
                      "give --from hex if its first digit is the top left cell, or --from bitboard "
                      "if its last is");
    return fields_read(&frame->fields, line, error) &&
           size_wanted(&frame->fields, options, &size, error) &&
           (options->from == FROM_HEX ? read_hex(word, size, board, error)
                                      : read_bitboard(word, board, error));
}

bool compact_take(Span *line, LineKind kind, const ReadOptions *options, Frame *frame, Error *error)
{
    if (kind == LINE_DIGITS)
        return take_digits(line, options, frame, error) &&
               frame_finish(frame, true, options, error);
    frame->format = "line";
    if (!line_form_take(line, options, frame, error))
        return false;
    const bool has_fields =
        !options->leniency.ignores_fields && (kind == LINE_FORM || fields_begin(*line));
    return (!has_fields || fields_read(&frame->fields, line, error)) &&
           frame_finish(frame, false, options, error);
}
