/* The lines of an input as they look on a screen: without colour codes, and with an ASCII stand-in
 * for each character that a board may be drawn in. */
#ifndef READ_LINES_H
#define READ_LINES_H

#include "base/input.h"

typedef struct {
    Input *input;
    InputPlace start; /* of the current line, with its number */
    int64_t end;      /* its offset in the input */
    bool is_cut; /* it is too long, so this is only a part, and the next "line" goes on with it */
    Span rest;   /* of the current line; a reader moves its start */
    Text plain;  /* holds the current line, if it had to be changed */
} Lines;

/* Makes the next line current. It fails if the line is cut, or if a cursor movement stands between
 * two of its cells; a caller that can bear that may go on. */
Next lines_next(Lines *lines, Error *error);

/* Where `rest` starts in the input. Exact if the input was plain already. */
static inline int64_t lines_offset(const Lines *lines)
{
    return lines->end - (int64_t)span_length(lines->rest);
}

/* For looking ahead: a mark keeps all that is read after it, until it is returned to or dropped. */
typedef struct {
    InputMark line;
    size_t left; /* the length of `rest` */
} LineMark;

LineMark lines_mark(Lines *lines);
void lines_return(Lines *lines, LineMark mark);

/* Whether the text starts with the # of a comment. */
bool is_comment(Span text);

/* Whether the text is only a drawn line, such as +---+. */
bool is_border(Span text);

/* A bit for each direction that the text has as a word, in any letter case. */
unsigned directions_in(Span text);

#endif
