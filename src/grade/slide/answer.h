/* Finds the answer in whatever a program printed for one case. */
#ifndef GRADE_SLIDE_ANSWER_H
#define GRADE_SLIDE_ANSWER_H

#include "base/span.h"
#include "game/board.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool has_board, has_score;
    bool says_won, says_lost; /* after the board */
    int64_t score;            /* the number after its last word "score" */
    Board board;              /* the last of the right size */
} Answer;

/* The ways to read an output, the likeliest first. One that finds the right board is enough. */
typedef enum {
    READING_SCREEN, /* as a terminal would show it; only if it moves the cursor */
    READING_LINES,
    READING_SCREEN_ROWS, /* the same two, less any words beside a row */
    READING_ROWS,
    READING_COUNT,
} AnswerReading;

void answer_read(Answer *answer, Span output, Size size, int64_t right_score,
                 AnswerReading reading);

/* Finds a board only if the output is its numbers and nothing else, spaced in any way. */
void answer_read_tokens(Answer *answer, Span output, Size size);

#endif
