/* A span is a view of bytes that belong to someone else. It may hold NULs, and need not end in
 * one. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* The number of elements in an array. */
#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

typedef struct {
    const char *start, *end; /* `end` is one past the last byte */
} Span;

/* Unlike those of ctype.h, these take any char and ignore the locale. */
static inline bool is_digit(int character)
{
    return character >= '0' && character <= '9';
}

static inline int lower_case(int character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static inline bool is_letter(int character)
{
    return lower_case(character) >= 'a' && lower_case(character) <= 'z';
}

static inline bool is_blank(int character)
{
    return character == ' ' || character == '\t';
}

static inline bool is_one_of(int character, const char *set)
{
    while (*set != '\0' && *set != character)
        set++;
    return *set != '\0';
}

static inline Span span_of(const char *string)
{
    return (Span){string, string + strlen(string)};
}

static inline size_t span_length(Span span)
{
    return (size_t)(span.end - span.start);
}

static inline bool span_is_empty(Span span)
{
    return span.start == span.end;
}

/* The first byte, or -1 if there is none. */
static inline int span_first(Span span)
{
    return span_is_empty(span) ? -1 : (unsigned char)*span.start;
}

/* The first such byte, or the span's end. */
static inline const char *span_find(Span span, char character)
{
    const char *found = memchr(span.start, character, span_length(span));
    return found != NULL ? found : span.end;
}

static inline bool span_has(Span span, char character)
{
    return span_find(span, character) != span.end;
}

static inline void span_skip_blanks(Span *span)
{
    while (is_blank(span_first(*span)))
        span->start++;
}

/* If the span starts with the prefix, steps over it. */
static inline bool span_skip(Span *span, const char *prefix)
{
    const char *at = span->start;
    for (; *prefix != '\0'; prefix++, at++)
        if (at == span->end || *at != *prefix)
            return false;
    span->start = at;
    return true;
}

static inline bool span_is(Span span, const char *word)
{
    return span_skip(&span, word) && span_is_empty(span);
}

/* If the span holds the string, steps past its first occurrence. */
bool span_skip_past(Span *span, const char *string);

/* These three compare in any letter case. `words` is a list with spaces between its words. */
bool span_equals_any_case(Span first, Span second);
bool span_is_among(Span word, const char *words);
static inline bool span_is_any_case(Span span, const char *word)
{
    return span_equals_any_case(span, span_of(word));
}

/* Returns the span without any characters of the set at either end. */
Span span_trim(Span span, const char *set);

/* Returns what comes before the first such byte, and leaves in `rest` what comes after it. */
Span span_cut(Span *rest, char character);

/* Takes the next word between blanks; empty at the end. */
Span span_take_word(Span *rest);

/* Takes the next run of ASCII letters, passing over all else; empty at the end. */
Span span_take_letters(Span *rest);

/* Takes one UTF-8 character from a span that is not empty. A stray byte is read as Latin-1. */
uint32_t span_take_character(Span *rest);

#endif
