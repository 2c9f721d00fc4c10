/* Boards that are one word, with any fields after it: the line form, hex and bitboard.
 * A reader leaves in `line` the comment that ends it, if any. */
#ifndef READ_WORD_H
#define READ_WORD_H

#include "read/found.h"

/* Whether the line is meant as a board in line form, though it may have faults. */
bool word_is_line_form(Span line);

/* Reads the line form. Without a wanted size, it must be a square unless `any_shape`. */
bool word_read_line_form(Span *line, const Reading *reading, bool any_shape, Found *found,
                         Error *error);

/* Whether the line is meant as a hex board or a bitboard, in this reading. */
bool word_is_digits(Span line, const Reading *reading);

/* Reads it, or says that --from must settle which of the two it is. */
bool word_read_digits(Span *line, const Reading *reading, Found *found, Error *error);

#endif
