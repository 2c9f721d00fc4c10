/* What grading a submission comes to, whatever its task. Every report is made from this. */
#ifndef GRADE_RESULT_H
#define GRADE_RESULT_H

#include "base/error.h"
#include "game/board.h"
#include "grade/verdict.h"
#include "play/mistake.h"

/* How well a bot played. */
typedef struct {
    int64_t mean, error, best; /* of its scores; `error` is the standard error of the mean */
    int64_t illegal;           /* answers that changed nothing */
    int best_tiles[TILE_MAX_RANK + 1]; /* how many games had each rank as their best */
} Standing;

/* It holds no pointer, so it can be sent from one process to another. */
typedef struct {
    Verdict verdict;
    int earned, total;
    int verdicts[VERDICT_COUNT]; /* how many cases, steps or games got each */
    int mistake_count;
    Mistake mistakes[MISTAKE_COUNT]; /* the most frequent first */
    Standing standing;
} Mark;

/* What one point is given for. */
typedef struct {
    Phrase name;
    bool has_passed;
    Text output; /* what it tests, and what went wrong */
} Group;

/* A zeroed one is ready. */
typedef struct {
    Mark mark;
    Group *groups;    /* `mark.total` of them */
    Text accounts[2]; /* the text report after the name and the verdict: plain, and in colour */
    Text members;     /* that the task adds to the JSON report, each after a comma */
    Text log;         /* of what was played */
} Result;

/* Adds a group to the mark. The caller names it. It stays where it is until the next is added. */
Group *result_add_group(Result *result, bool has_passed);

void result_free(Result *result);

/* Sets the verdict from the count of each, and lists the mistakes, given the count of each. */
void mark_conclude(Mark *mark, const int mistakes[MISTAKE_COUNT]);

/* Whether this verdict was given at all, and is one that no mistake explains. */
static inline bool mark_has_trouble(const Mark *mark, Verdict verdict)
{
    return verdict != VERDICT_WRONG && verdict != VERDICT_PASS && mark->verdicts[verdict] > 0;
}

#endif
