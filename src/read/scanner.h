/* Goes through the lines of an input, and gives its boards and the captions between them in
 * turn. */
#ifndef READ_SCANNER_H
#define READ_SCANNER_H

#include "base/error.h"
#include "base/input.h"
#include "game/fields.h"
#include "read/caption.h"
#include "read/frame.h"
#include "read/lines.h"
#include "read/nested.h"
#include "read/options.h"
#include "read/row.h"
#include "read/stack.h"
#include "read/table.h"

#include <stdbool.h>
#include <stdint.h>

/* The cure for a log that was given where a board is wanted. */
#define LOG_CURE                                                                                \
    "leave out --from and put # before any text above its 'start' line, or read it with '2048 " \
    "replay LOG'"

typedef struct {
    const ReadOptions *options;
    ReadNotes notes;
    Lines lines;
    Stack stack;
    LineKind ahead; /* What comes after the rows on the stack, or LINE_NONE if that is unread. */
    Fields trailer; /* The fields, if `ahead` is LINE_TRAILER. */
    Error fault;    /* The error, if `ahead` is LINE_FAULT. */
    Nested nested;  /* The JSON being read, if `ahead` is LINE_JSON. */
    Frame object;   /* The board, if `ahead` is LINE_OBJECT. */
    Table table;    /* The columns that the latest header named. */
    int64_t quoted_line; /* The last line that was quoted with >, as in a reply, or 0. */
    bool has_json_board; /* The next board in `nested` has been found. */

    /* These explain an input that has no board. */
    bool has_start;     /* A line of text starts as a log does. */
    int most_words;     /* The most words on any line of text. */
    int64_t wordy_line; /* The first line with that many words. */
} Scanner;

/* The scanner must start as zeros, and stay where it is until it is closed. */
void scanner_open(Scanner *scanner, Input *input, const ReadOptions *options);
void scanner_close(Scanner *scanner);

/* Reads on until a board, a fault or the end is next, and returns the caption above that. */
const Caption *scanner_seek(Scanner *scanner);

/* Takes what scanner_seek found, and adds the text beside a board to `beside`. Sets `may_wait` if
 * the caller may read on before it answers. The caller may not where another program could be
 * waiting for the answer: after a state, a board of one word, a JSON object, or a list on one line
 * with no text before it. */
Next scanner_take(Scanner *scanner, Frame *frame, Caption *beside, bool *may_wait, Error *error);

#endif
