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

#include <stdbool.h>
#include <stdint.h>

#define LOG_CURE                                                                                   \
    "it stands for a board only if its 'start' comes first, so put # before any text above that, " \
    "and leave out --from; or '2048 replay LOG' writes its states"

typedef struct {
    const ReadOptions *options;
    ReadNotes notes;
    Lines lines;
    Stack stack;
    LineKind ahead; /* what comes after the rows on the stack, or LINE_NONE if that is unread */
    Fields trailer; /* if it is LINE_TRAILER */
    Error fault;    /* if it is LINE_FAULT */
    Nested nested;  /* if it is LINE_JSON */
    int64_t quoted_line; /* The last line that was quoted with >, as in a reply, or 0. */
    bool has_json_board; /* the next board in that JSON has been found */

    /* These explain an input that has no board. */
    bool has_start;     /* a line of text starts as a log does */
    int most_words;     /* on any line of text */
    int64_t wordy_line; /* the first with that many */
} Scanner;

/* The scanner must start as zeros, and stay where it is until it is closed. */
void scanner_open(Scanner *scanner, Input *input, const ReadOptions *options);
void scanner_close(Scanner *scanner);

/* Reads on until a board, a fault or the end is next, and returns the caption above that. */
const Caption *scanner_seek(Scanner *scanner);

/* Takes what that found, and adds the text beside a board to the caption. `may_wait` says whether
 * the caller may read on before it answers. It may not if another program could be waiting: after a
 * state, a board of one word, a JSON object, or a list on one line with no text before it. */
Next scanner_take(Scanner *scanner, Frame *frame, Caption *beside, bool *may_wait, Error *error);

#endif
