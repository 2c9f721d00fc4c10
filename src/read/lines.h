/* Gives the lines of an input as they look on a screen: without colour codes, and with an ASCII
 * stand-in for each character that a board may be drawn in. */
#ifndef READ_LINES_H
#define READ_LINES_H

#include "base/error.h"
#include "base/input.h"
#include "base/span.h"
#include "base/text.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    Input *input;
    InputPlace start; /* Where the current line starts, with its number. */
    int64_t end;      /* The offset of the current line's end. */
    /* The line is too long, so this is only a part. The next "line" goes on with it. */
    bool is_cut;
    Span rest;  /* What is left of the current line. A caller moves its start. */
    Text plain; /* A copy of the current line, if it had to be changed. */
} Lines;

/* Makes the next line current. It fails if the line is cut, or if a cursor movement stands between
 * two of its cells; a caller that can bear that may go on. */
Next lines_next(Lines *lines, Error *error);

/* Where `rest` starts in the input. Exact if the input was plain already. */
static inline int64_t lines_offset(const Lines *lines)
{
    return lines->end - (int64_t)span_length(lines->rest);
}

/* A place to come back to. It keeps all that is read after it, until lines_return or input_stay. */
typedef struct {
    InputMark line; /* The start of the line. */
    size_t left;    /* The length of `rest` at the mark. */
} LineMark;

LineMark lines_mark(Lines *lines);
void lines_return(Lines *lines, LineMark mark);

/* Whether the text starts with the # of a comment. */
bool is_comment(Span text);

/* Sets `*first` to the line unless it has one already. The lines in ReadNotes are set this way. */
static inline void note_first(int64_t *first, int64_t line)
{
    *first = *first != 0 ? *first : line;
}

/* Returns a program's output as the reader sees it: with no colours, and with ASCII for its borders
 * and spaces. */
Text lines_make_plain(Span output);

#endif
