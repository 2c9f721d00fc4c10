/* Numbers and cells, read exactly: no floating point, so nothing is rounded into a tile. */
#ifndef FORMAT_NUMBER_H
#define FORMAT_NUMBER_H

#include "format/error.h"
#include "game/board.h"

typedef enum {
    NUMBER_NONE, /* a word */
    NUMBER_WHOLE,
    NUMBER_FRACTION,
    NUMBER_HUGE, /* 2^63 or more, of either sign */
} NumberKind;

/* Takes the digits that the span starts with. False if there are none, or they exceed `max`. */
static inline bool number_take(Span *rest, uint64_t max, uint64_t *value)
{
    const char *at = rest->start;
    uint64_t number = 0;
    for (; at < rest->end && is_digit(*at); at++) {
        const unsigned digit = (unsigned)(*at - '0');
        if (number >= UINT64_MAX / 10 && (number > UINT64_MAX / 10 || digit > UINT64_MAX % 10))
            return false;
        number = number * 10 + digit;
    }
    if (at == rest->start || number > max)
        return false;
    rest->start = at;
    *value = number;
    return true;
}

/* Reads a word that is only digits, up to `max`. */
static inline bool number_read(Span word, uint64_t max, uint64_t *value)
{
    return number_take(&word, max, value) && span_is_empty(word);
}

/* Reads a number spelled in any decimal way, times 10 to the `scale`. Sets only a whole value. */
NumberKind number_read_decimal(Span word, int scale, int64_t *value);

/* Reads a number or a mark for an empty cell, with or without quotes. */
NumberKind cell_read(Span word, Tile *value);

/* Says why a word of this kind is not a cell. Returns false. */
bool cell_refuse(Span word, NumberKind kind, Error *error);

/* Checks that whole numbers are tiles or 0, or turns exponents into them. */
bool cells_to_tiles(Tile *cells, int count, bool exponents, Error *error);

/* The value of a base-36 digit in any letter case, or -1. */
int digit_value(int character);

#endif
