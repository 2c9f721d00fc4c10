/* What any program needs. Nothing here knows the rules of 2048. */
#ifndef BASE_BASE_H
#define BASE_BASE_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* span.c: a view of bytes that belong to someone else. It may hold NULs and need not end in one. */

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

/* If the span holds the string, steps to the end of the first. */
bool span_skip_past(Span *span, const char *string);

/* These three compare in any letter case. `words` has spaces between them. */
bool span_equals_any_case(Span first, Span second);
bool span_is_among(Span word, const char *words);
static inline bool span_is_any_case(Span span, const char *word)
{
    return span_equals_any_case(span, span_of(word));
}

/* Without the characters of the set at either end. */
Span span_trim(Span span, const char *set);

/* Returns what comes before the first such byte, and leaves in `rest` what comes after it. */
Span span_cut(Span *rest, char character);

/* Takes the next word between blanks; empty at the end. */
Span span_take_word(Span *rest);

/* Takes the next run of ASCII letters, passing over all else; empty at the end. */
Span span_take_letters(Span *rest);

/* The FNV-1a hash of its bytes. */
uint64_t span_hash(Span span);

/* Takes one UTF-8 character from a span that is not empty. A stray byte is read as Latin-1. */
uint32_t span_take_character(Span *rest);

/* number.c: decimal numbers, read exactly: there is no floating point, so nothing is ever rounded.
 */

typedef enum {
    NUMBER_NONE, /* the word is no number */
    NUMBER_WHOLE,
    NUMBER_FRACTION,
    NUMBER_HUGE, /* 2^63 or more, of either sign */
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

/* text.c: a growing buffer that everything is written into. A zeroed one is empty and ready. */

#ifdef __GNUC__
#define LIKE_PRINTF(position) __attribute__((format(printf, position, (position) + 1)))
#define LIKE_VPRINTF(position) __attribute__((format(printf, position, 0)))
#else
#define LIKE_PRINTF(position)
#define LIKE_VPRINTF(position)
#endif

enum { NUMBER_LENGTH_MAX = 20 };

typedef struct {
    char *bytes;
    size_t length, capacity; /* bytes in use, and bytes allocated */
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

/* escape.c: writes other people's text so that it stays text, wherever it goes. */

/* For a terminal: control codes and stray bytes become \xNN. Returns the characters written. */
int escape_terminal(Text *text, Span span);

/* A JSON string, with its quotes. */
void escape_json(Text *text, Span span);

/* A CSV cell that no spreadsheet takes for a formula. */
void escape_csv(Text *text, Span span);

/* A shell word from which printf %b makes the text. */
void escape_printf(Text *text, Span span);

/* All or part of a shell word, on one line, quoted if it has to be. */
void escape_shell(Text *text, Span span);

/* error.c: errors as values. The caller knows the file that one is in, and prints it. */

enum { PHRASE_SIZE = 320 };

typedef struct {
    int64_t line;            /* 0 if there is none */
    char cause[PHRASE_SIZE]; /* what is wrong */
    char cure[PHRASE_SIZE];  /* what the user can do about it */
} Error;

/* What came of asking for the next of something. */
typedef enum { NEXT_FAILED = -1, NEXT_NONE, NEXT_FOUND } Next;

/* Makes an error that has no line yet. Returns false, so that a caller can return it. */
bool refuse(Error *error, const char *cause, const char *cure);

/* These three are for a caller that knows more. They keep the line, and return false. */
bool error_prefix(Error *error, const char *prefix);
bool error_set_cure(Error *error, const char *cure);
bool error_add_cure(Error *error, const char *cure);

/* Gives the error its line. Returns NEXT_FAILED. */
static inline Next error_at(Error *error, int64_t line)
{
    error->line = line;
    return NEXT_FAILED;
}

/* A piece of a message, returned by value so that it can be made among a call's arguments. */
typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

Phrase phrase(const char *format, ...) LIKE_PRINTF(1);

/* The same as a string, which lasts to the end of the statement. */
#define PHRASE(...) phrase(__VA_ARGS__).text

/* The word in quotes, cut short if it is long. */
Phrase quote(Span word);

/* The search for the name that a mistyped word was meant to be. Start with only `word` set. */
typedef struct {
    Span word;        /* that was typed */
    const char *name; /* the closest so far, or NULL */
    int distance;     /* how many edits lie between the two */
} Guess;

void guess_consider(Guess *guess, const char *name);

/* "did you mean 'PREFIXname'?", or `otherwise` if no name came close. */
Phrase guess_cure(const Guess *guess, const char *prefix, const char *otherwise);

/* fail.c: the one way that the program warns, or ends in an error. */

enum { EXIT_ERROR = 2 };

/* Prints "2048: " and the message on stderr, and exits with EXIT_ERROR. */
_Noreturn void fail(const char *format, ...) LIKE_PRINTF(1);

/* The same for an error in a file, an option or (NULL) neither, followed by any lines of detail. */
_Noreturn void fail_in(const char *name, const Error *error, Span detail);

/* The same for a call that set errno: "NAME: cannot VERB: cause". */
_Noreturn void fail_to(const char *verb, const char *name);

/* Has a failure give its message to this function too, once, before it exits. NULL ends that. */
void fail_observe(void (*observer)(Span message));

/* Prints as fail does, and goes on. */
void remark(const char *format, ...) LIKE_PRINTF(1);

/* Prints as fail_in does, marked as a warning, and goes on. */
void warn_in(const char *name, const Error *warning);

/* input.c: a stream of bytes with its byte-order mark removed, UTF-16 turned into UTF-8, and every
 * line end turned into \n. It reads only when it is asked for a byte that it does not have, so it
 * never keeps a coprocess waiting. */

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

/* token.c: the parts of a template, which is text with {fields} in it. The escapes are \n, \t, \e,
 * \\, {{ and }}. What a field means is for the caller to say. */

typedef enum {
    TOKEN_TEXT,
    TOKEN_FIELD,
    TOKEN_STRAY, /* a brace or backslash that starts no field or escape */
} TokenKind;

typedef struct {
    TokenKind kind;
    Span text; /* a field's name, or else one character */
} Token;

/* Takes the next token from a template that is not empty. */
Token token_take(Span *rest);

/* For a stray token, and what follows it. Returns false. */
bool token_refuse(Token token, Span rest, Error *error);

#endif
