/* `grade --run`: builds and isolates one submission as for an exam, and connects it to our own
 * streams. */
#ifndef GRADE_SINGLE_H
#define GRADE_SINGLE_H

#include "grade/task.h"

#include <stdbool.h>

/* Returns the exit status, as a shell would give it. */
int single_run(const Task *task, const char *name, bool is_quiet);

#endif
