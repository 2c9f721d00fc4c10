/* The save of GNOME 2048: its size, its rows, and its score.
 *
 *     2 3
 *     2 0 0
 *     0 4 8
 *     16
 *
 * The first line looks like a row, so it is on the stack by the time that a later piece gives it
 * away: a row of another width or, with two columns, the score. */
#ifndef READ_GNOME_H
#define READ_GNOME_H

#include "read/stack.h"

/* Whether the stack, which holds the start of a group, and the next piece are such a save. */
bool gnome_detect(const Stack *stack, const Piece *piece);

/* Reads the rest of it, and takes it from the stack. The frame is not yet finished. */
Next gnome_read(Stack *stack, Scanner *scanner, Frame *frame, Error *error);

#endif
