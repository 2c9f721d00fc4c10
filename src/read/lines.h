/* The lines of an input as they look on a screen: without colour codes, and with an ASCII stand-in
 * for each character that a board may be drawn in. */
#ifndef READ_LINES_H
#define READ_LINES_H

#include "base/input.h"

typedef struct {
    Input *input;
    int64_t number; /* of the current line */
    Span rest;      /* of the current line; a reader moves its start */
    Text plain;     /* holds the current line, if it had to be changed */
} Lines;

/* Makes the next line current. */
Next lines_next(Lines *lines, Error *error);

/* Where `rest` starts in the input. Exact if the input was plain already. */
int64_t lines_offset(const Lines *lines);

#endif
