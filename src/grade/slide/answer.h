/* Finds a program's answer in whatever it printed. */
#ifndef SLIDE_ANSWER_H
#define SLIDE_ANSWER_H

#include "game/game.h"

typedef struct {
    bool has_board, has_score, says_won, says_lost;
    int64_t score;
    Board board; /* the last of the right size */
} Answer;

/* The ways to read an output, the likeliest first. A program is right if any finds the right board.
 */
typedef enum {
    READING_SCREEN, /* as a terminal would show it; only if it moves the cursor */
    READING_LINES,
    READING_SCREEN_ROWS, /* the same two, less any words beside a row */
    READING_ROWS,
    READING_COUNT,
} Reading;

void answer_read(Answer *answer, Span output, Size size, Reading reading);

/* Finds a board only if the output is its numbers and nothing else, spaced in any way. */
void answer_read_tokens(Answer *answer, Span output, Size size);

#endif
