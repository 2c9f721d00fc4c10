/* An input is a stream of text. Its byte-order mark is removed, UTF-16 becomes UTF-8, and every
 * line end becomes \n. It reads only when it is asked for a byte that it does not have, so it
 * never keeps a coprocess waiting. */
#ifndef BASE_INPUT_H
#define BASE_INPUT_H

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { INPUT_END = -1, LINE_LENGTH_MAX = 1 << 20 };

/* Reads at most `size` bytes and returns how many, which is 0 only at the end. If it cannot read,
 * it ends the program. */
typedef size_t ReadFunction(void *source, char *bytes, size_t size);

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

typedef struct {
    int64_t offset, line; /* The offset counts decoded bytes from 0, and lines count from 1. */
} InputPlace;

typedef struct {
    ReadFunction *read;
    void *source; /* The first argument of `read`. */
    /* The part of `buffer` that has not been taken. A caller that moves its start must add the
     * lines that it passes to `line`. */
    Span unread;
    int64_t line; /* The line of the first unread byte. */
    Encoding encoding;
    Text buffer;       /* The decoded text that is in memory. */
    Text raw;          /* Bytes that were read but are not yet decoded. */
    int64_t dropped;   /* How many decoded bytes came before `buffer`. */
    int64_t kept;      /* The offset of the oldest mark, or INT64_MAX if there is none. */
    bool ended;        /* The source has no more bytes. */
    bool after_return; /* The last byte was a CR, so an LF that follows is dropped. */
} Input;

void input_open(Input *input, ReadFunction *read, void *source);

/* Reads text that needs no decoding, and takes it over. */
void input_open_text(Input *input, Text text);

void input_close(Input *input);

/* A ReadFunction whose source is a Span. */
size_t read_span(void *source, char *bytes, size_t size);

/* Reads more into `unread`, which may move in memory. Returns false at the end. */
bool input_fill(Input *input);

/* Reads to the end, and returns all the unread bytes without taking them. They stay valid until the
 * input is closed. */
static inline Span input_all(Input *input)
{
    while (input_fill(input))
        continue;
    return input->unread;
}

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

/* If the prefix comes next, steps over it. The prefix must hold no line end. */
bool input_skip(Input *input, const char *prefix);

/* Takes the rest of the line, which is valid until the next read. A line over LINE_LENGTH_MAX is a
 * failure; only a first part of it is taken, which ends at a comma or a space if possible. */
Next input_line(Input *input, Span *line, Error *error);

/* Makes the error for a line that is too long. */
void input_refuse_line(Error *error);

/* How many decoded bytes have been taken. */
static inline int64_t input_offset(const Input *input)
{
    return input->dropped + (input->unread.start - input->buffer.bytes);
}

static inline InputPlace input_place(const Input *input)
{
    return (InputPlace){input_offset(input), input->line};
}

/* A mark lets a caller look ahead. Everything from the mark on stays in memory, until input_return
 * goes back to the mark or input_stay drops it. Marks may nest. */
typedef struct {
    InputPlace place;
    int64_t kept_before; /* The input's `kept` before this mark was set. */
} InputMark;

/* Whether marks are keeping more than LINE_LENGTH_MAX bytes. A caller that is looking ahead must
 * then give up. */
static inline bool input_is_far_ahead(const Input *input)
{
    return input_offset(input) - input->kept > LINE_LENGTH_MAX;
}

/* Marks a place, which must still be in memory: either the input has not been filled since, or an
 * older mark has kept the place. */
InputMark input_mark(Input *input, InputPlace place);
void input_return(Input *input, InputMark mark);
void input_stay(Input *input, InputMark mark);

#endif
