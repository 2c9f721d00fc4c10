/* Reads decimal numbers exactly. There is no floating point, so nothing is ever rounded. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include "base/span.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    NUMBER_NONE, /* The word is not a number. */
    NUMBER_WHOLE,
    NUMBER_FRACTION,
    NUMBER_HUGE, /* The number is 2^63 or more, of either sign. */
} NumberKind;

/* Takes the digits that the span starts with. False if there are none, or they exceed `max`. */
static inline bool number_take(Span *rest, uint64_t max, uint64_t *value)
{
    if (!is_digit(span_first(*rest)))
        return false;
    const char *at = rest->start;
    uint64_t number = (unsigned)(*at++ - '0');
    for (; at < rest->end && is_digit(*at); at++) {
        const unsigned digit = (unsigned)(*at - '0');
        if (number >= UINT64_MAX / 10 && (number > UINT64_MAX / 10 || digit > UINT64_MAX % 10))
            return false;
        number = number * 10 + digit;
    }
    if (number > max)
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

/* Takes digits, with or without one of the marks before each group of three, as in 1,024. */
bool number_take_grouped(Span *rest, const char *marks, uint64_t *number);

/* Reads a number such as -2, 2.0 or 1.024e+03, times 10 to the power `scale`. The value is set
 * only if that is whole. */
NumberKind number_read_decimal(Span word, int scale, int64_t *value);

/* The value of a base-36 digit in any letter case, or -1. */
static inline int digit_value(int character)
{
    if (is_digit(character))
        return character - '0';
    return is_letter(character) ? lower_case(character) - 'a' + 10 : -1;
}

#endif
