/* The fast path of nested.h, for a line of JSON that is just as this program writes it. */
#ifndef READ_OBJECT_H
#define READ_OBJECT_H

#include "read/frame.h"
#include "read/lines.h"
#include "read/options.h"

#include <stdbool.h>

/* Reads the current line into the frame that nested_take would give. Returns false for any other
 * line, or one with a fault. */
bool object_read(const Lines *lines, const ReadOptions *options, Frame *frame);

#endif
