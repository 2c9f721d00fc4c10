/* Picks boards of a known size out of the rows on the stack, and passes over all other rows. It
 * stands in for cut.h when a student's output is read. */
#ifndef READ_SIEVE_H
#define READ_SIEVE_H

#include "base/error.h"
#include "read/caption.h"
#include "read/frame.h"
#include "read/stack.h"

#include <stdbool.h>

/* If no board starts with the first row, makes it a part of the caption and returns true. */
bool sieve_skip_stray(Stack *stack);

/* Takes the first board, and adds the text among its rows to `beside`. */
Next sieve_take_board(Stack *stack, Frame *frame, Caption *beside, Error *error);

#endif
