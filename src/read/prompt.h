/* A prompt has no line end of its own, and a key that is piped in is not echoed. So in a program's
 * saved output, a board often starts on the prompt's line: "Move? 2 0 0 4". */
#ifndef READ_PROMPT_H
#define READ_PROMPT_H

#include "read/lines.h"
#include "read/row.h"

/* Where the text of a prompt would end, or else the line's end. */
const char *after_prompt(Span line);

/* Whether what is left of the current line is a prompt and then just the row that the lines below
 * it lack to be a board. It looks ahead, which may move the line. */
bool prompt_has_first_row(Lines *lines, const ReadOptions *options);

#endif
