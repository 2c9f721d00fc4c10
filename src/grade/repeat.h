/* The shell command that puts one case to a submission again. */
#ifndef GRADE_REPEAT_H
#define GRADE_REPEAT_H

#include "grade/runner.h"

/* Writes it as one line, with no line end. `program` is how this program was started. */
void repeat_write(Text *text, const Runner *runner, const char *program, const Case *test);

#endif
