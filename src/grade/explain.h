/* Tells a student what went wrong in one case, and how to see it again. */
#ifndef GRADE_EXPLAIN_H
#define GRADE_EXPLAIN_H

#include "grade/mark.h"

/* A submission that has been marked. */
typedef struct {
    const Task *task;
    const char *name;
    const char *submission; /* what {} stood for */
    const Result *result;
    bool color;
} Graded;

/* What a verdict other than wrong or pass means, in a sentence. */
const char *verdict_sentence(Verdict verdict);

/* These write a few lines each, or nothing if the result has no such example. */
void explain_mistake(Text *text, const Graded *graded);
void explain_trouble(Text *text, const Graded *graded);

#endif
