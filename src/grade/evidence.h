/* The parts of an explanation that all tasks share. Each writes whole, indented lines. */
#ifndef GRADE_EVIDENCE_H
#define GRADE_EVIDENCE_H

#include "grade/runner.h"
#include "play/mistake.h"

/* The heading of a verdict other than wrong or pass, and what the child's end tells of its cause.
 * Returns false if the program never ran, so that there is no more to say. */
bool evidence_trouble(Text *text, const Runner *runner, Verdict verdict, ChildEnd end, int code);

/* The last few lines of a program's stream, under its name; nothing if it is blank. */
void evidence_excerpt(Text *text, Span output, const char *stream, bool shows_ends);

/* A program's own lines, made safe for a terminal. */
void evidence_lines(Text *text, Span lines, bool shows_ends);

void evidence_board(Text *text, const Board *board, bool color);

/* A move that a program got wrong. */
typedef struct {
    Mistake mistake;
    const Board *before, *actual;
    Direction direction;
} Example;

/* The heading of the mistake, and the three boards side by side. */
void evidence_example(Text *text, Example example, bool color);

/* The same as a member of a JSON object, after a comma. */
void evidence_example_json(Text *text, Example example);

#endif
