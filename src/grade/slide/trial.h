/* Runs one case, judges it, and explains what went wrong. */
#ifndef GRADE_SLIDE_TRIAL_H
#define GRADE_SLIDE_TRIAL_H

#include "base/span.h"
#include "game/game.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/runner.h"
#include "grade/slide/answer.h"
#include "grade/slide/cases.h"
#include "grade/task.h"
#include "play/mistake.h"

#include <stdbool.h>
#include <stdint.h>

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
