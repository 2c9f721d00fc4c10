/* Cuts boards from the rows on the stack, and refuses rows that could be cut in two ways. */
#ifndef READ_CUT_H
#define READ_CUT_H

#include "base/error.h"
#include "game/fields.h"
#include "read/caption.h"
#include "read/frame.h"
#include "read/stack.h"

#include <stdbool.h>

/* If no board starts with the first row, makes it a part of the caption and returns true. */
bool cut_skip_heading(Stack *stack);

/* What comes after the rows, as far as it concerns the last board among them. */
typedef struct {
    const Fields *trailer; /* The trailer that follows the rows, or NULL. */
    const Error *fault;    /* The error of a faulty line that follows them, or NULL. */
} AfterRows;

/* Takes the first board, and adds the text among its rows to `beside`. Sets the trailer to NULL if
 * this board took it. */
Next cut_take_board(Stack *stack, AfterRows *after, Frame *frame, Caption *beside, Error *error);

#endif
