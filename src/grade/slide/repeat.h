/* The shell command that puts one case to a submission again. */
#ifndef SLIDE_REPEAT_H
#define SLIDE_REPEAT_H

#include "grade/runner.h"

/* Writes it as one line, with no line end. */
void repeat_write(Text *text, const Runner *runner, const Case *test);

#endif
