/* The table of verdicts. */
#ifndef GRADE_VERDICT_H
#define GRADE_VERDICT_H

#include "os/child.h"

/* A submission gets the first of these that any of its cases, steps or games got. */
typedef enum {
    VERDICT_NOT_RUN,
    VERDICT_WRONG,
    VERDICT_TIMEOUT,
    VERDICT_FLOOD,
    VERDICT_CRASH,
    VERDICT_UNREADABLE,
    VERDICT_NO_OUTPUT,
    VERDICT_PASS,
    VERDICT_COUNT,
} Verdict;

const char *verdict_name(Verdict verdict);

/* What a verdict other than wrong or pass means, in a sentence. */
const char *verdict_sentence(Verdict verdict);

/* What such an end deserves. It is a pass if the child still runs, or has exited with 0. */
Verdict verdict_of_end(ChildEnd end, int code);

#endif
