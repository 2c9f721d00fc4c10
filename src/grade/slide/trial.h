/* Runs one case, judges it, and explains what went wrong. */
#ifndef GRADE_SLIDE_TRIAL_H
#define GRADE_SLIDE_TRIAL_H

#include "base/span.h"
#include "game/board.h"
#include "game/game.h"
#include "grade/check.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/runner.h"
#include "grade/slide/answer.h"
#include "grade/slide/suite.h"
#include "grade/task.h"
#include "play/mistake.h"

#include <stdbool.h>
#include <stdint.h>

/* What came of a case, as far as that one case can tell. */
typedef struct {
    uint64_t board_hash; /* Of the board in the answer, if `has_board` is set. */
    Verdict verdict;
    Mistake mistakes[CHECK_COUNT]; /* The others are judged only if the slide is right. */
    unsigned tested;    /* A bit for each check that this case could not pass by doing nothing. */
    unsigned right_for; /* A bit for each direction that a wrong board would be right for. */
    bool has_board;
    bool is_unmoved; /* The answer is the board that the move was to be played on. */
} Judgement;

/* A case that has been put to a program. Of several moves, it is the last that is judged. */
typedef struct {
    Case test;
    Game before, expected; /* The right game before that move, and after it. */
    Outcome outcome;       /* The right exit status. */
    Answer answer;
    int code; /* The program's exit status. */
    Judgement judgement;
} Trial;

static inline Direction trial_direction(const Trial *trial)
{
    return trial->test.moves[trial->test.move_count - 1];
}

/* The first check that has a mistake, or else CHECK_SLIDE. */
Check judgement_first_fault(const Judgement *judgement);

/* Fills in a trial whose test is set, from what a run printed and how it ended. */
void trial_judge(Trial *trial, const Task *task, Span output, ChildEnd end, int code);

/* Runs the test, and judges that. Returns whether the runner is still ready. */
bool trial_run(Trial *trial, Runner *runner);

/* Adds the fault of a trial that went wrong, with a command that repeats it. If its verdict is
 * wrong, the fault is the mistake in this check. Otherwise it must be the runner's last run. */
Fault *trial_explain(const Trial *trial, Check check, const Runner *runner, Result *result);

#endif
