/* Writes other people's text so that it stays text, whether it goes to a terminal, to JSON, to a
 * spreadsheet or to a shell. */
#ifndef BASE_ESCAPE_H
#define BASE_ESCAPE_H

#include "base/span.h"
#include "base/text.h"

/* For a terminal: control codes and stray bytes become \xNN. Returns the characters written. */
int escape_terminal(Text *text, Span span);

/* A JSON string, with its quotes. */
void escape_json(Text *text, Span span);

/* A CSV cell that no spreadsheet takes for a formula. */
void escape_csv(Text *text, Span span);

/* A shell word from which printf %b makes the text. */
void escape_printf(Text *text, Span span);

/* All or part of a shell word, on one line, quoted if it has to be. */
void escape_shell(Text *text, Span span);

#endif
