/* Boards in nested lists, in JSON objects and in the web game's state. */
#ifndef READ_NESTED_H
#define READ_NESTED_H

#include "read/frame.h"
#include "read/lines.h"

/* Where such a board starts in the line, after any "name =", "label:" or "array(". Or NULL. */
const char *nested_find(Span line);

/* Reads the one at the start of the current line, and leaves what follows it. Sets `*ignored` to
 * the line of a key that is not ours, if it is 0. */
bool nested_read(Lines *lines, const ReadOptions *options, Frame *frame, int64_t *ignored,
                 Error *error);

#endif
