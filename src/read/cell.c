#include "read/cell.h"

#include <inttypes.h>

NumberKind cell_read(Span word, Tile *value)
{
    uint64_t plain = 0;
    if (span_length(word) >= 2 && is_one_of(*word.start, "\"'") && word.end[-1] == *word.start)
        word = span_trim((Span){word.start + 1, word.end - 1}, " ");
    if (number_read(word, INT64_MAX, &plain) ||
        (span_length(word) == 1 && is_one_of(*word.start, ".-_*"))) {
        *value = (Tile)plain;
        return NUMBER_WHOLE;
    }
    return number_read_decimal(word, 0, value);
}

/* As 1.024 has. */
static bool has_thousands_point(Span word)
{
    word = span_trim(word, "\"'");
    return span_first(word) != '0' && span_length(word) > strlen(".024") &&
           *(word.end - strlen(".024")) == '.';
}

bool cell_refuse(Span word, NumberKind kind, Error *error)
{
    if (span_is_empty(span_trim(word, "\"' ")))
        return error_set(error, "a field in the row is blank; write 0 for an empty cell, or give "
                                "the --size of a table whose blanks are all cells");
    if (span_is_any_case(word, "start") || span_is_any_case(word, "expect"))
        return error_set(error, "%s is a word of a log; " LOG_IS_NO_BOARD, quote(word).text);
    if (kind == NUMBER_HUGE)
        return error_set(error, "%s is over the limit for a tile, 2^48", quote(word).text);
    if (kind == NUMBER_FRACTION && has_thousands_point(word))
        return error_set(error, "%s is not a whole number; write tiles with no thousands separator",
                         quote(word).text);
    return error_set(error, "%s is not a tile; write a power of two, or 0 for an empty cell",
                     quote(word).text);
}

static bool refuse_tile(Tile number, const Tile *cells, int count, bool exponents, Error *error)
{
    bool may_be_exponents = true;
    for (int cell = 0; cell < count; cell++)
        may_be_exponents &= cell_is_valid(cells[cell], true);
    if (exponents)
        return error_set(
            error,
            "'%" PRId64
            "' is not an exponent from 0 to 48; if it is a tile, leave out --from exponents",
            number);
    if (number > TILE_MAX)
        return error_set(error, "'%" PRId64 "' is over the limit for a tile, 2^48", number);
    return error_set(error, "'%" PRId64 "' is not a tile, which is a power of two from 2 up%s",
                     number,
                     may_be_exponents ? "; if the numbers are exponents, give --from exponents"
                                      : "; correct it, or write 0 for an empty cell");
}

bool cells_to_tiles(Tile *cells, int count, bool exponents, Error *error)
{
    for (int cell = 0; cell < count; cell++) {
        const uint64_t number = (uint64_t)cells[cell];
        /* One test, with no branch on which cells are empty: a lone bit among bits 1 to 48. */
        const uint64_t stray_bits =
            (number & (number - 1)) | (number & ~(uint64_t)(2 * TILE_MAX - 2));
        if (exponents ? number > TILE_MAX_RANK : stray_bits != 0)
            return refuse_tile(cells[cell], cells, count, exponents, error);
        if (exponents)
            cells[cell] = tile_of_rank((int)number);
    }
    return true;
}
