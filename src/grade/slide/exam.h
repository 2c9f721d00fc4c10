/* What putting every case to a submission shows. */
#ifndef SLIDE_EXAM_H
#define SLIDE_EXAM_H

#include "grade/slide/trial.h"

typedef enum { GROUP_ABSENT, GROUP_NOT_REACHED, GROUP_FAILED, GROUP_PASSED } GroupState;

typedef struct {
    unsigned directions[VERDICT_COUNT]; /* a bit for each direction whose cases got the verdict */
    struct {
        GroupState state;
        Verdict verdict; /* of its first failure */
        Mistake mistake;
    } groups[GROUP_COUNT];
    Trial wrong;                 /* shows the first of the mistakes, if an example is wanted */
    Trial firsts[VERDICT_COUNT]; /* the first case with each verdict that any got */
} Findings;

/* Completes a result that has only its verdicts and mistakes. */
void findings_explain(const Findings *findings, const Runner *runner, Result *result);

#endif
