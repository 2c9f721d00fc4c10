/* Writes the indented lines that explain a fault to a student. A program's own text is made safe
 * for a terminal. */
#ifndef GRADE_DETAIL_H
#define GRADE_DETAIL_H

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"

#include <stdbool.h>

/* How many of the last lines of a stream are quoted. */
enum { EXCERPT_LINES = 6 };

/* The end of the text, from the start of the last so many lines. */
Span last_lines(Span text, int count);

/* The line that tells most of why a tool or a program failed: the first that speaks of an error,
 * less its place in a source, or else the last. */
Phrase first_error(Span output);

/* These add whole lines to a detail. The first quotes a program's own lines, made safe for a
 * terminal. The second quotes the last few of a stream under its name, unless it is blank. */
void detail_of_lines(Text *text, Span lines, bool shows_ends);
void detail_of_stream(Text *text, Span output, const char *stream, bool shows_ends);
void detail_of_board(Text *text, const Board *board);

#endif
