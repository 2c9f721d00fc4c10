/* grade --run, with which a report repeats a case. */
#ifndef GRADE_ONCE_H
#define GRADE_ONCE_H

#include "grade/task.h"

/* Runs the submission once, as for a case, but from our stdin to our stdout. A game gets a
 * terminal between the two. Returns its exit status, as a shell would give it. */
int once_run(const Task *task, const char *name, bool is_quiet);

#endif
