/* Marks one submission: runs every case, names its mistakes, and shrinks an example. */
#ifndef GRADE_MARK_H
#define GRADE_MARK_H

#include "grade/trial.h"

typedef enum { GROUP_ABSENT, GROUP_NOT_REACHED, GROUP_FAILED, GROUP_PASSED } GroupState;

/* It holds no pointer, so it can be sent from one process to another. */
typedef struct {
    Verdict verdict;
    int earned, total;
    int verdicts[VERDICT_COUNT];        /* how many cases got each */
    unsigned directions[VERDICT_COUNT]; /* a bit for each direction of those cases */
    struct {
        GroupState state;
        Verdict verdict; /* of its first failure */
        Mistake mistake;
    } groups[GROUP_COUNT];
    int mistake_count;
    Mistake mistakes[MISTAKE_COUNT]; /* the most frequent first */
} Mark;

typedef struct {
    Mark mark;
    Trial wrong;                 /* shows the first of the mistakes, if there are any */
    Trial firsts[VERDICT_COUNT]; /* the first case with each verdict that any got */
} Result;

/* Whether some case got this verdict, and it is one that no mistake explains. */
static inline bool mark_has_trouble(const Mark *mark, Verdict verdict)
{
    return verdict != VERDICT_WRONG && verdict != VERDICT_PASS && mark->verdicts[verdict] > 0;
}

/* `shrinks` says whether the wrong example is wanted. Returns false if the runner has failed. */
bool mark_submission(Result *result, Runner *runner, bool shrinks);

#endif
