#include "base/input.h"

#include <string.h>

enum { READ_SIZE = 1 << 15 };

/* U+FFFD in UTF-8, which stands for text that could not be decoded. */
#define REPLACEMENT_CHARACTER "\xEF\xBF\xBD"

void input_open(Input *input, ReadFunction *read, void *source)
{
    *input = (Input){.read = read, .source = source, .line = 1, .kept = INT64_MAX};
    input->unread.start = input->unread.end = text_reserve(&input->buffer, 0);
}

void input_open_text(Input *input, Text text)
{
    *input = (Input){
        .buffer = text, .line = 1, .kept = INT64_MAX, .encoding = ENCODING_BYTES, .ended = true};
    text_reserve(&input->buffer, 0);
    input->unread = text_span(&input->buffer);
}

void input_close(Input *input)
{
    text_free(&input->buffer);
    text_free(&input->raw);
}

size_t read_span(void *source, char *bytes, size_t size)
{
    Span *span = source;
    size = size < span_length(*span) ? size : span_length(*span);
    memcpy(bytes, span->start, size);
    span->start += size;
    return size;
}

static void read_into(Input *input, Text *text)
{
    const size_t count = input->read(input->source, text_reserve(text, READ_SIZE), READ_SIZE);
    text->length += count;
    input->ended = count == 0;
}

/* Reads into the empty buffer until it is clear whether it starts with a byte-order mark. */
static void detect_encoding(Input *input)
{
    static const char marks[][4] = {
        [ENCODING_BYTES] = "\xEF\xBB\xBF",
        [ENCODING_UTF16_LE] = "\xFF\xFE",
        [ENCODING_UTF16_BE] = "\xFE\xFF",
    };
    Text *buffer = &input->buffer;
    read_into(input, buffer);
    input->encoding = ENCODING_BYTES;
    for (Encoding encoding = ENCODING_BYTES; encoding <= ENCODING_UTF16_BE; encoding++) {
        const size_t length = strlen(marks[encoding]);
        while (!input->ended && buffer->length < length && buffer->bytes[0] == marks[encoding][0])
            read_into(input, buffer);
        Span start = text_span(buffer);
        if (span_skip(&start, marks[encoding])) {
            text_drop(buffer, length);
            input->encoding = encoding;
            break;
        }
    }
    if (input->encoding != ENCODING_BYTES) {
        input->raw = *buffer;
        *buffer = (Text){0};
    }
}

static void decode_utf16(Input *input)
{
    const unsigned char *bytes = (const unsigned char *)input->raw.bytes;
    const size_t high = input->encoding == ENCODING_UTF16_LE, length = input->raw.length;
    size_t used = 0;
    for (; used + 2 <= length; used += 2) {
        int code = bytes[used + high] << 8 | bytes[used + 1 - high];
        /* What lies beyond U+FFFF takes two units, each with ten of its bits. */
        if (code >> 10 == 0xD800 >> 10 && used + 4 > length)
            break;
        if (code >> 10 == 0xD800 >> 10 && bytes[used + 2 + high] >> 2 == 0xDC00 >> 10) {
            used += 2;
            code = 0x10000 +
                   ((code & 0x3FF) << 10 | (bytes[used + high] & 3) << 8 | bytes[used + 1 - high]);
        }
        text_add_character(&input->buffer, code);
    }
    text_drop(&input->raw, used);
    /* Half a character means that the file was cut, which must not go unseen. */
    if (input->ended && input->raw.length > 0)
        text_add(&input->buffer, REPLACEMENT_CHARACTER);
}

static void unify_line_ends(Input *input, size_t from)
{
    const char *end = text_reserve(&input->buffer, 0);
    char *kept = input->buffer.bytes + from;
    if (!input->after_return && !span_has((Span){kept, end}, '\r'))
        return;
    for (const char *at = kept; at < end; at++) {
        const char byte = *at;
        if (byte != '\n' || !input->after_return)
            *kept++ = (char)(byte == '\r' ? '\n' : byte);
        input->after_return = byte == '\r';
    }
    text_end_at(&input->buffer, kept);
}

bool input_fill(Input *input)
{
    Text *buffer = &input->buffer;
    if (input->ended)
        return false;
    const int64_t offset = input_offset(input), first = offset < input->kept ? offset : input->kept;
    if (first > input->dropped)
        text_drop(buffer, (size_t)(first - input->dropped));
    input->dropped = first;
    const size_t kept = buffer->length;
    while (buffer->length == kept && !input->ended) {
        if (input->encoding == ENCODING_UNKNOWN)
            detect_encoding(input);
        else
            read_into(input, input->encoding == ENCODING_BYTES ? buffer : &input->raw);
        if (input->encoding != ENCODING_BYTES)
            decode_utf16(input);
        unify_line_ends(input, kept);
    }
    input->unread = text_span(buffer);
    input->unread.start += offset - first;
    return buffer->length > kept;
}

bool input_skip(Input *input, const char *prefix)
{
    size_t length = 0;
    for (; prefix[length] != '\0'; length++)
        if (input_peek(input, length) != (unsigned char)prefix[length])
            return false;
    input->unread.start += length;
    return true;
}

void input_refuse_line(Error *error)
{
    refuse(error, "the line is longer than the limit of 1 MiB",
           "put each board on a line of its own");
}

Next input_line(Input *input, Span *line, Error *error)
{
    size_t length = 0;
    do {
        const Span unsearched = {input->unread.start + length, input->unread.end};
        length = (size_t)(span_find(unsearched, '\n') - input->unread.start);
    } while (length == span_length(input->unread) && length <= LINE_LENGTH_MAX &&
             input_fill(input));
    if (span_is_empty(input->unread))
        return NEXT_NONE;
    *line = (Span){input->unread.start, input->unread.start + length};
    if (length <= LINE_LENGTH_MAX) {
        input->unread.start = line->end + (line->end < input->unread.end);
        input->line++;
        return NEXT_FOUND;
    }
    for (length = LINE_LENGTH_MAX;
         length > LINE_LENGTH_MAX / 2 && !is_one_of(line->start[length - 1], ", ");)
        length--;
    input->unread.start = line->end = line->start + length;
    input_refuse_line(error);
    return error_at(error, input->line);
}

InputMark input_mark(Input *input, InputPlace place)
{
    const InputMark mark = {place, input->kept};
    input->kept = place.offset < input->kept ? place.offset : input->kept;
    return mark;
}

void input_stay(Input *input, InputMark mark)
{
    input->kept = mark.kept_before;
}

void input_return(Input *input, InputMark mark)
{
    input->unread.start = input->buffer.bytes + (mark.place.offset - input->dropped);
    input->line = mark.place.line;
    input_stay(input, mark);
}
