#include "base/span.h"

bool span_equals_any_case(Span first, Span second)
{
    if (span_length(first) != span_length(second))
        return false;
    for (; first.start < first.end; first.start++, second.start++)
        if (lower_case(*first.start) != lower_case(*second.start))
            return false;
    return true;
}

bool span_is_among(Span word, const char *words)
{
    const size_t length = span_length(word);
    for (const char *start = words, *end = words; *end != '\0'; start = end + 1) {
        for (end = start; *end > ' ';)
            end++;
        if ((size_t)(end - start) == length && span_equals_any_case(word, (Span){start, end}))
            return true;
    }
    return false;
}

Span span_trim(Span span, const char *set)
{
    while (span.start < span.end && is_one_of(*span.start, set))
        span.start++;
    while (span.start < span.end && is_one_of(span.end[-1], set))
        span.end--;
    return span;
}

Span span_cut(Span *rest, char character)
{
    const Span before = {rest->start, span_find(*rest, character)};
    rest->start = before.end + (before.end < rest->end);
    return before;
}

Span span_take_word(Span *rest)
{
    span_skip_blanks(rest);
    Span word = {rest->start, rest->start};
    while (word.end < rest->end && !is_blank(*word.end))
        word.end++;
    rest->start = word.end;
    return word;
}

Span span_take_letters(Span *rest)
{
    while (!span_is_empty(*rest) && !is_letter(*rest->start))
        rest->start++;
    const char *start = rest->start;
    while (is_letter(span_first(*rest)))
        rest->start++;
    return (Span){start, rest->start};
}

uint32_t span_take_character(Span *rest)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)rest->start++;
    const size_t more = (size_t)(bytes[0] >= 0xC0) + (bytes[0] >= 0xE0) + (bytes[0] >= 0xF0);
    if (more == 0 || more > span_length(*rest) || bytes[0] > 0xF4)
        return bytes[0];
    uint32_t character = bytes[0] & 0x3FU >> more;
    for (size_t index = 1; index <= more; index++) {
        if ((bytes[index] & 0xC0) != 0x80)
            return bytes[0];
        character = character << 6 | (bytes[index] & 0x3FU);
    }
    if (character < least[more] || character > 0x10FFFF || character >> 11 == 0xD800 >> 11)
        return bytes[0];
    rest->start += more;
    return character;
}

bool span_skip_past(Span *span, const char *string)
{
    for (Span rest = *span; !span_is_empty(rest); rest.start++) {
        if (span_skip(&rest, string)) {
            *span = rest;
            return true;
        }
    }
    return false;
}
