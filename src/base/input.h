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

/* Gives up to `size` bytes, and 0 only at the end. If it cannot read, it does not return. */
typedef size_t ReadFunction(void *source, char *bytes, size_t size);

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

typedef struct {
    int64_t offset, line; /* decoded bytes from 0, and lines from 1 */
} InputPlace;

typedef struct {
    ReadFunction *read;
    void *source; /* for `read` */
    Span unread;  /* part of `buffer`; a reader moves its start, and counts the lines it passes */
    int64_t line; /* of the first unread byte */
    Encoding encoding;
    Text buffer;       /* decoded */
    Text raw;          /* read but not yet decoded */
    int64_t dropped;   /* decoded bytes that came before the buffer */
    int64_t kept;      /* the offset of the oldest mark, or INT64_MAX */
    bool ended;        /* the source has no more */
    bool after_return; /* the last byte was a CR, so an LF that follows is dropped */
} Input;

void input_open(Input *input, ReadFunction *read, void *source);

/* Reads text that needs no decoding, and takes it over. */
void input_open_text(Input *input, Text text);

void input_close(Input *input);

/* A ReadFunction whose source is a Span. */
size_t read_span(void *source, char *bytes, size_t size);

/* Adds to the unread bytes, which may move. False at the end. */
bool input_fill(Input *input);

/* Reads to the end, and takes nothing. The bytes then stay where they are until it is closed. */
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

/* If the prefix comes next, steps over it. It must hold no line end. */
bool input_skip(Input *input, const char *prefix);

/* Takes the rest of the line, which is valid until the next read. Of one that is over the
 * limit it takes a first part, up to a comma or a space if there is one, and fails. */
Next input_line(Input *input, Span *line, Error *error);

/* Makes that error. */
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

/* For looking ahead. All from a mark on stays in memory until the mark is returned to, or left
 * behind by input_stay. Marks nest. */
typedef struct {
    InputPlace place;
    int64_t kept_before; /* what the input kept before this mark */
} InputMark;

/* Whether more than a line's limit is being kept. Who looks ahead must give up then. */
static inline bool input_is_far_ahead(const Input *input)
{
    return input_offset(input) - input->kept > LINE_LENGTH_MAX;
}

/* Nothing may have been read since the place was passed, unless an older mark has kept it. */
InputMark input_mark(Input *input, InputPlace place);
void input_return(Input *input, InputMark mark);
void input_stay(Input *input, InputMark mark);

#endif
