/* Writes the top of a note for the task slide: which groups failed, and in what ways. */
#ifndef GRADE_SLIDE_SUMMARY_H
#define GRADE_SLIDE_SUMMARY_H

#include "grade/result.h"
#include "grade/slide/suite.h"

/* `directions` has, for each verdict, a bit for each direction of the cases that got it. */
void summary_write(Result *result, const Suite *suite, const unsigned directions[VERDICT_COUNT]);

#endif
