/* Tells a student what went wrong, whatever the task. Each function writes whole lines. */
#ifndef GRADE_ACCOUNT_H
#define GRADE_ACCOUNT_H

#include "grade/task.h"

/* All of a note that comes after the name and the verdict. */
void account_write(Text *text, const Result *result, bool color);

/* What one group tests, and its faults. */
void account_write_group(Text *text, const Result *result, int group);

/* The rest are for a task, to make the detail of a fault with. */

/* What the way that the program ended tells of the cause of this verdict. */
void detail_of_end(Text *text, const Task *task, Verdict verdict, ChildEnd end, int code);

/* The last few lines of a program's stream, under its name; nothing if it is blank. */
void detail_of_stream(Text *text, Span output, const char *stream, bool shows_ends);

/* A program's own lines, made safe for a terminal. */
void detail_of_lines(Text *text, Span lines, bool shows_ends);

void detail_of_board(Text *text, const Board *board);

#endif
