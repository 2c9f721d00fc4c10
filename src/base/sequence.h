/* Follows a terminal's escape sequences byte by byte, by the rules of ECMA-48. The reader drops
 * them, the grader's screen obeys them, and `grade --run` keeps the dangerous ones from the
 * teacher. */
#ifndef BASE_SEQUENCE_H
#define BASE_SEQUENCE_H

#include "base/span.h"

enum { ESCAPE = 0x1B };

typedef enum {
    SEQUENCE_NONE,    /* The text is not inside a sequence. */
    SEQUENCE_BEGUN,   /* The escape character has just come. */
    SEQUENCE_SHORT,   /* It goes on with marks, as in Escape ( B. A letter or a digit ends it. */
    SEQUENCE_CONTROL, /* It goes on with [ and arguments up to a letter, as in Escape [ 1 m. */
    SEQUENCE_STRING,  /* It holds text for the terminal itself, such as a title. A bell ends it. */
} SequenceState;

/* The state after one more byte. Any control character ends a string, so that one which is never
 * closed hides only a line. Inside another sequence, a control character changes nothing. */
static inline SequenceState sequence_next(SequenceState state, unsigned char byte)
{
    if (byte == ESCAPE)
        return SEQUENCE_BEGUN;
    if (state == SEQUENCE_NONE || byte < ' ' || byte == 0x7F)
        return state == SEQUENCE_STRING && byte < ' ' ? SEQUENCE_NONE : state;
    if (state == SEQUENCE_STRING || (state == SEQUENCE_BEGUN && is_one_of(byte, "]PX^_")))
        return SEQUENCE_STRING;
    if (state == SEQUENCE_CONTROL)
        return byte >= '@' ? SEQUENCE_NONE : state;
    if (state == SEQUENCE_BEGUN && byte == '[')
        return SEQUENCE_CONTROL;
    return byte >= '0' ? SEQUENCE_NONE : SEQUENCE_SHORT;
}

#endif
