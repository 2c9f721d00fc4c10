#include "read/sieve.h"

#include "base/span.h"
#include "read/lines.h"
#include "read/row.h"

/* Whether the last of these rows is a border, such as - - - -, in a mark that no other row uses. */
static bool ends_in_spaced_border(const Stack *stack, int length)
{
    const char mark = stack->rows[length - 1]->empty_mark;
    for (int index = 0; index < length; index++)
        if (stack->rows[index]->has_number && stack->rows[index]->empty_mark == mark)
            return false;
    return is_one_of(mark, "-_*");
}

/* Whether the first row is left over when boards are counted from the end of their run. They are
 * counted that way because a program prints its answer last. */
static bool is_stray(const Stack *stack)
{
    const int height = row_board_height(stack->rows[0], stack->options->size);
    int end = stack_run_length(stack, 0, GAP_TEXT);
    if (height == 0 || end < height || end >= ROWS_SEEN)
        return height == 0 || end < height;
    end -= end % height != 0 && ends_in_spaced_border(stack, end);
    /* A few rows after a gap are not the end of a board that was whole before it. */
    for (int row = end - 1; row > end - height && row >= height; row--)
        if (stack->rows[row]->gap != GAP_NONE &&
            stack_run_length(stack, row - height, GAP_BORDER) == height)
            end = row;
    return end % height != 0;
}

bool sieve_skip_stray(Stack *stack)
{
    const Row *row = stack->rows[0];
    const bool is_size = stack_starts_with_size(stack);
    if (!is_size && !is_stray(stack))
        return false;
    if (!is_size && row->count >= stack->options->size.columns && row->has_number)
        note_first(&stack->notes->lost_line, row->line);
    stack_drop_row(stack, 0, GAP_TEXT);
    return true;
}

Next sieve_take_board(Stack *stack, Frame *frame, Caption *beside, Error *error)
{
    const Row *row = stack->rows[0];
    frame_begin(frame, row->line, NULL);
    return stack_take_rows(stack, row_board_height(row, stack->options->size), frame, beside,
                           error);
}
