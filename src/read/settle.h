/* Puts rows on the stack, less the lines that only look like rows: the margins of a spreadsheet,
 * and the blank lines of cells that are drawn several lines tall. */
#ifndef READ_SETTLE_H
#define READ_SETTLE_H

#include "read/row.h"
#include "read/stack.h"

#include <stdbool.h>

/* Whether more lines are needed to tell what the first rows are. */
bool settle_wants_lines(const Stack *stack);

/* Adds to the stack the row that was read into stack_next_row. */
void settle_add_row(Stack *stack);

/* Takes note of a line that is no row. */
void settle_add_gap(Stack *stack, Gap gap);

#endif
