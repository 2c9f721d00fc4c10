#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void out_of_memory(void)
{
    fputs("2048: out of memory\n", stderr);
    exit(EXIT_ERROR);
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (memory == NULL)
        out_of_memory();
    return memory;
}

void *reallocate(void *memory, size_t size)
{
    memory = realloc(memory, size);
    if (memory == NULL)
        out_of_memory();
    return memory;
}

void text_grow(Text *text, size_t size)
{
    if (size > SIZE_MAX / 4 || text->length > SIZE_MAX / 4)
        out_of_memory();
    /* With this much to spare, a short text is allocated only once. */
    enum { SPARE_BYTES = 256 };
    text->capacity = 2 * text->length + size + SPARE_BYTES;
    text->bytes = reallocate(text->bytes, text->capacity);
}

void text_free(Text *text)
{
    free(text->bytes);
    *text = (Text){0};
}

int number_width(int64_t number)
{
    int width = 1 + (number < 0);
    while ((number /= 10) != 0)
        width++;
    return width;
}

void text_add_character(Text *text, int code)
{
    static const int leads[] = {0, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    text_add_byte(text, leads[more] | code >> 6 * more);
    while (more-- > 0)
        text_add_byte(text, 0x80 | (code >> 6 * more & 0x3F));
}

void text_repeat(Text *text, const char *string, int times)
{
    for (; times > 0; times--)
        text_add(text, string);
}

void text_format_list(Text *text, const char *format, va_list arguments)
{
    va_list copy;
    va_copy(copy, arguments);
    const int length = vsnprintf(NULL, 0, format, copy);
    va_end(copy);
    if (length < 0)
        out_of_memory();
    vsnprintf(text_reserve(text, (size_t)length), (size_t)length + 1, format, arguments);
    text->length += (size_t)length;
}

void text_format(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
}

void text_drop(Text *text, size_t count)
{
    text->length -= count;
    if (text->length > 0)
        memmove(text->bytes, text->bytes + count, text->length);
}

Span text_span(const Text *text)
{
    return text->bytes == NULL ? span_of("") : (Span){text->bytes, text->bytes + text->length};
}

char *text_string(Text *text)
{
    *text_reserve(text, 0) = '\0';
    return text->bytes;
}
