/* Reads the boards that are one word, such as the line form 2,0/0,4, which a log has too. */
#ifndef READ_COMPACT_H
#define READ_COMPACT_H

#include "base/error.h"
#include "base/span.h"
#include "read/frame.h"
#include "read/options.h"
#include "read/row.h"

#include <stdbool.h>

/* Whether the text is meant to start with a board in line form, though the board may have
 * faults. */
bool line_form_begins(Span text, const ReadOptions *options);

/* Takes the cells of a board in line form, but no fields, into a frame that has been begun. */
bool line_form_take(Span *text, const ReadOptions *options, Frame *frame, Error *error);

/* Where the line form starts after a label that ends in : or > or ?, or NULL. */
const char *line_form_after_label(Span line, const ReadOptions *options);

/* Whether the line is meant as a board in hex or a bitboard. */
bool digits_begin(Span line, const ReadOptions *options);

/* Takes a board in line form, in hex or as a bitboard, with its fields. */
bool compact_take(Span *line, LineKind kind, const ReadOptions *options, Frame *frame,
                  Error *error);

#endif
