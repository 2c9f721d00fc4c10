/* Grades a program that makes one move. exam.c goes through the cases, trial.c judges and explains
 * a single one, and answer.c finds the answer in whatever the program printed. */
#ifndef SLIDE_EXAM_H
#define SLIDE_EXAM_H

#include "grade/runner.h"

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

/* One case, and what came of it. */
typedef struct {
    Case test;
    Answer answer;
    int code; /* the program's exit status */
    Verdict verdict;
    Mistake mistake;    /* as far as this one case can tell */
    bool is_unmoved;    /* the answer is the input */
    unsigned right_for; /* a bit for each direction that a wrong board would be right for */
    int64_t points;     /* what the score should be */
    Outcome outcome;    /* what the exit status should be */
} Trial;

/* Fills in a trial whose test is set, from what a run printed and how it ended. */
void trial_judge(Trial *trial, const Task *task, Span output, ChildEnd end, int code);

/* Runs the test, and judges that. Returns whether the runner is still ready. */
bool trial_run(Trial *trial, Runner *runner);

/* Fills in the fault of a trial that went wrong, with a command that repeats it. Unless its verdict
 * is wrong, it must be the runner's last run. */
void trial_explain(const Trial *trial, const Runner *runner, Fault *fault);

#endif
