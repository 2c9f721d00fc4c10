/* Marks one submission: runs every case, names its mistakes, and shrinks an example. */
#ifndef GRADE_MARK_H
#define GRADE_MARK_H

#include "grade/trial.h"

typedef enum { GROUP_ABSENT, GROUP_NOT_REACHED, GROUP_FAILED, GROUP_PASSED } GroupState;

/* It holds no pointer, so it can be sent from one process to another. */
typedef struct {
    Verdict verdict;
    int earned, total;
    int verdicts[VERDICT_COUNT]; /* how many cases got each */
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
    Trial wrong;   /* shows the first of the mistakes, if there are any */
    Trial trouble; /* shows the gravest other verdict; that is a pass if there is none */
} Result;

/* `shrinks` says whether the wrong example is wanted. Unless `ticks` is -1, a TICK is written to
 * that descriptor after each case. False, with errno set, if the fault is ours and not the
 * submission's. */
enum { TICK = '.' };
bool mark_submission(Result *result, const Runner *runner, bool shrinks, int ticks);

#endif
