/* Tells a student what went wrong in one case, and how to see it again. */
#ifndef GRADE_EXPLAIN_H
#define GRADE_EXPLAIN_H

#include "grade/mark.h"

/* A submission that has been marked. */
typedef struct {
    const char *name;
    const char *program; /* how the grader was started */
    const Runner *runner;
    const Result *result;
    bool color;
} Graded;

/* What a verdict other than wrong or pass means, in a sentence. */
const char *verdict_sentence(Verdict verdict);

/* Writes a few lines, or nothing if there was no mistake. */
void explain_mistake(Text *text, const Graded *graded);

/* The same for a verdict for which mark_has_trouble. */
void explain_trouble(Text *text, const Graded *graded, Verdict verdict);

#endif
