/* Finds a program's answer in whatever it printed. */
#ifndef GRADE_ANSWER_H
#define GRADE_ANSWER_H

#include "base/span.h"
#include "game/board.h"

typedef struct {
    bool has_board, has_score, says_won, says_lost;
    int64_t score;
    Board board; /* the last of the right size */
} Answer;

void answer_read(Answer *answer, Span output, int rows, int columns);

#endif
