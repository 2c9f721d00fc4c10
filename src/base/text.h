/* A text is a buffer that grows. All output is put together in one. A zeroed one is empty. */
#ifndef BASE_TEXT_H
#define BASE_TEXT_H

#include "base/span.h"

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __GNUC__
#define LIKE_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#define LIKE_VPRINTF(position) __attribute__((format(printf, position, 0)))
#else
#define LIKE_PRINTF(position)
#define LIKE_VPRINTF(position)
#endif

/* The exit status for any error, of which running out of memory is one. */
enum { EXIT_ERROR = 2 };

/* The digits of the largest number that 64 bits hold. */
enum { NUMBER_LENGTH_MAX = 20 };

typedef struct {
    char *bytes;
    size_t length, capacity; /* The bytes in use, and the bytes allocated. */
} Text;

/* As calloc and realloc, but they end the program if there is no memory. */
void *allocate(size_t count, size_t size);
void *reallocate(void *memory, size_t size);

void text_grow(Text *text, size_t size);
void text_free(Text *text);

/* Returns the end of the text, with room for `size` bytes and a NUL. Follow with text_end_at. */
static inline char *text_reserve(Text *text, size_t size)
{
    if (text->capacity - text->length <= size)
        text_grow(text, size);
    return text->bytes + text->length;
}

static inline void text_end_at(Text *text, const char *end)
{
    text->length = (size_t)(end - text->bytes);
}

static inline void text_add_span(Text *text, Span span)
{
    memcpy(text_reserve(text, span_length(span)), span.start, span_length(span));
    text->length += span_length(span);
}

static inline void text_add(Text *text, const char *string)
{
    text_add_span(text, span_of(string));
}

static inline void text_add_byte(Text *text, int byte)
{
    *text_reserve(text, 1) = (char)byte;
    text->length++;
}

/* Writes the number in decimal and returns where it ends. */
static inline char *put_number(char *at, uint64_t number)
{
    if (number < 10) {
        *at = (char)('0' + number);
        return at + 1;
    }
    char *end = at + 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > at; number /= 10)
        *--digit = (char)('0' + number % 10);
    return end;
}

static inline void text_add_number(Text *text, uint64_t number)
{
    text_end_at(text, put_number(text_reserve(text, NUMBER_LENGTH_MAX), number));
}

/* How many characters the number takes in decimal. */
int number_width(int64_t number);

/* Adds a character in UTF-8. */
void text_add_character(Text *text, int code);

void text_repeat(Text *text, const char *string, int times);
void text_format(Text *text, const char *format, ...) LIKE_PRINTF(2);
void text_format_list(Text *text, const char *format, va_list arguments) LIKE_VPRINTF(2);

/* Removes the first `count` bytes. */
void text_drop(Text *text, size_t count);

/* Views of the text, valid until it next grows. */
Span text_span(const Text *text);
char *text_string(Text *text);

#endif
