/* Boards that are one word, with any fields after it: the line form, hex and bitboard.
 * A reader leaves in `line` the comment that ends it, if any. */
#ifndef READ_WORD_H
#define READ_WORD_H

#include "read/frame.h"

/* Whether the line is meant as a board in line form, though it may have faults. */
bool word_is_line_form(Span line);

/* Where the line form starts after a label that ends in : or >, or NULL. */
const char *word_after_label(Span line, const ReadOptions *options);

/* Reads it into a frame that has been begun. With `allows_text`, other text may follow in place of
 * fields, and is left too. */
bool word_read_line_form(Span *line, bool allows_text, const ReadOptions *options, Frame *frame,
                         Error *error);

/* Whether the line is meant as a hex board or a bitboard, with these options. */
bool word_is_digits(Span line, const ReadOptions *options);

/* Reads it, or says that --from must settle which of the two it is. */
bool word_read_digits(Span *line, const ReadOptions *options, Frame *frame, Error *error);

#endif
