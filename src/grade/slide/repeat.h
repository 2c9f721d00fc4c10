/* Writes the shell command that puts one case to a submission again, for its note. */
#ifndef GRADE_SLIDE_REPEAT_H
#define GRADE_SLIDE_REPEAT_H

#include "base/text.h"
#include "grade/runner.h"
#include "grade/slide/suite.h"

void repeat_write(Text *text, const Runner *runner, const Case *test);

#endif
