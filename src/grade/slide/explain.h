/* Tells a student what went wrong in the cases, and how to see it again. */
#ifndef SLIDE_EXPLAIN_H
#define SLIDE_EXPLAIN_H

#include "grade/slide/trial.h"

/* Adds a trial that went wrong as a fault of this group. It is shown as this mistake, which a whole
 * direction may tell better than the trial does. */
void explain_trial(Result *result, const Runner *runner, const Trial *trial, Mistake mistake,
                   int group);

#endif
