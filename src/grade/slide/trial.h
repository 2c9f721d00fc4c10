/* Puts one case to a submission, and judges what comes back. */
#ifndef SLIDE_TRIAL_H
#define SLIDE_TRIAL_H

#include "grade/runner.h"
#include "grade/slide/answer.h"

typedef struct {
    Verdict verdict;
    Mistake mistake;    /* as far as this one case can tell */
    bool is_unmoved;    /* the answer is the input */
    unsigned right_for; /* a bit for each direction that a wrong board would be right for */
    ChildEnd end;
    int code;
    int64_t points;  /* what the score should be */
    Outcome outcome; /* what the exit status should be */
    size_t excerpt_length;
    char excerpt[1024]; /* the end of stdout if it was unreadable, else of stderr */
    Answer answer;
    Case test;
} Trial;

/* Fills in the trial, whose test is set. Returns whether the runner is still ready. */
bool trial_run(Trial *trial, Runner *runner);

/* The same for what a program that exited with 0 has printed for it. Returns whether it passes. */
bool trial_passes(Trial *trial, const Task *task, Span output);

#endif
