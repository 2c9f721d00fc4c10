#include "base/number.h"

/* No line is long enough to have so many digits, so a larger exponent acts as this one. */
enum { EXPONENT_MAX = 1 << 24 };

static bool take_minus(Span *word)
{
    return !span_skip(word, "+") && span_skip(word, "-");
}

static Span take_digits(Span *word)
{
    const char *start = word->start;
    while (is_digit(span_first(*word)))
        word->start++;
    return (Span){start, word->start};
}

/* Moves the point of a number such as 10.24 so that it comes after this many digits. */
static NumberKind read_shifted(Span digits, int64_t places, uint64_t *value)
{
    char whole[sizeof "9223372036854775807" - 1];
    size_t length = 0;
    while (!span_is_empty(digits) || (places > 0 && length > 0)) {
        const char digit = (char)(span_is_empty(digits) ? '0' : *digits.start++);
        if (digit == '.')
            continue;
        if (places-- <= 0 && digit != '0')
            return NUMBER_FRACTION;
        if (places < 0 || (length == 0 && digit == '0'))
            continue;
        if (length == sizeof whole)
            return NUMBER_HUGE;
        whole[length++] = digit;
    }
    *value = 0;
    return length == 0 || number_read((Span){whole, whole + length}, INT64_MAX, value)
               ? NUMBER_WHOLE
               : NUMBER_HUGE;
}

NumberKind number_read_decimal(Span word, int scale, int64_t *value)
{
    const bool is_negative = take_minus(&word);
    const Span whole = take_digits(&word);
    const bool has_fraction = span_skip(&word, ".") && !span_is_empty(take_digits(&word));
    const Span digits = {whole.start, word.start};
    if (span_is_empty(whole) && !has_fraction)
        return NUMBER_NONE;
    int64_t places = (int64_t)span_length(whole) + scale;
    if (span_skip(&word, "e") || span_skip(&word, "E")) {
        const int sign = take_minus(&word) ? -1 : 1;
        const Span power = take_digits(&word);
        uint64_t exponent = EXPONENT_MAX;
        if (!number_read(power, EXPONENT_MAX, &exponent) && span_is_empty(power))
            return NUMBER_NONE;
        places += sign * (int64_t)exponent;
    }
    uint64_t size = 0;
    const NumberKind kind = span_is_empty(word) ? read_shifted(digits, places, &size) : NUMBER_NONE;
    if (kind == NUMBER_WHOLE)
        *value = is_negative ? -(int64_t)size : (int64_t)size;
    return kind;
}

bool number_take_grouped(Span *rest, const char *marks, uint64_t *number)
{
    if (!number_take(rest, INT64_MAX, number))
        return false;
    if (*number > 999)
        return true;
    for (uint64_t group; *number < INT64_MAX / 1000 && is_one_of(span_first(*rest), marks);) {
        Span after = {rest->start + 1, rest->end};
        if (!number_take(&after, 999, &group) || after.start - rest->start != 4)
            break;
        *number = *number * 1000 + group;
        *rest = after;
    }
    return true;
}
