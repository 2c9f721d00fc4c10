/* Finds a board in what a program printed. All leniency beyond the sieve's is here: a lens rewrites
 * the text before the one reader sees it. */
#ifndef GRADE_LENS_H
#define GRADE_LENS_H

#include "base/text.h"
#include "game/board.h"

typedef enum {
    LENS_NONE,
    LENS_NO_REMARKS, /* blanks any words to the right of a row */
    LENS_REDRAWN,    /* draws each row anew, as redraw.h tells */
    LENS_COUNT,
} Lens;

/* The output with no colours, and with ASCII for its lines and spaces, as the reader has it. */
Text plain_text(Span output);

/* Finds the last board of this size in plain text. Returns an offset in its last line, which only
 * LENS_REDRAWN does not keep, or -1 if there is none. */
int64_t lens_find(Lens lens, Span text, Size size, Board *board);

/* Takes digits, with or without a comma before each group of three. */
bool take_grouped_number(Span *rest, uint64_t *number);

/* Whether the text has the word "win" or "won". */
bool says_won(Span text);

#endif
