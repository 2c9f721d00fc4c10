/* A stream of bytes with its byte-order mark removed, UTF-16 turned into UTF-8, and every line end
 * turned into \n. It reads only when it is asked for a byte that it does not have, so it never
 * keeps a coprocess waiting. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include "base/error.h"

enum { INPUT_END = -1, LINE_LENGTH_MAX = 1 << 20 };

/* Gives up to `size` bytes, and 0 only at the end. If it cannot read, it does not return. */
typedef size_t ReadFunction(void *source, char *bytes, size_t size);

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

typedef struct {
    ReadFunction *read;
    void *source;
    Span unread;  /* part of `buffer`; a reader moves its start, and counts the lines it passes */
    int64_t line; /* of the first unread byte */
    Encoding encoding;
    Text buffer;
    Text raw;        /* read but not yet decoded */
    int64_t dropped; /* decoded bytes that came before the buffer */
    bool ended, after_return;
    bool at_line_start; /* the last byte that was read ends a line */
} Input;

void input_open(Input *input, ReadFunction *read, void *source);

/* Reads text that needs no decoding, and takes it over. */
void input_open_text(Input *input, Text text);

void input_close(Input *input);

/* A ReadFunction whose source is a Span. */
size_t read_span(void *source, char *bytes, size_t size);

/* Adds to the unread bytes, which may move. False at the end. */
bool input_fill(Input *input);

/* The unread byte this far ahead, or INPUT_END. */
static inline int input_peek(Input *input, size_t ahead)
{
    while (span_length(input->unread) <= ahead)
        if (!input_fill(input))
            return INPUT_END;
    return (unsigned char)input->unread.start[ahead];
}

/* Takes one byte, or returns INPUT_END. */
static inline int input_take(Input *input)
{
    const int byte = input_peek(input, 0);
    input->unread.start += byte != INPUT_END;
    input->line += byte == '\n';
    return byte;
}

/* If the prefix comes next, steps over it. It must hold no line end. */
bool input_skip(Input *input, const char *prefix);

/* Takes the rest of the line, which is valid until the next read. */
Next input_line(Input *input, Span *line, Error *error);

static inline bool input_is_utf16(const Input *input)
{
    return input->encoding == ENCODING_UTF16_LE || input->encoding == ENCODING_UTF16_BE;
}

/* How many decoded bytes have been taken. */
int64_t input_offset(const Input *input);

#endif
