/* Rows carry no mark of where a board ends. A trailer gives the size of the last board in its
 * group; the boards before it are square, or of the --size. So with no option,
 *
 *     2 0          is two 2x2 boards, because a gap follows the first. Without the gap
 *     0 0          it could as well be one 4x2 board, and is refused. With the trailer
 *                  "# size=4x2" it is that one board, gap or no gap.
 *     0 0
 *     0 4 */
#include "read/group.h"

#include "read/cell.h"

#include <inttypes.h>

void group_empty(Group *group, const ReadOptions *options)
{
    group->is_closed = group->has_yielded = false;
    group->trailer = (Fields){0};
    stack_empty(&group->stack, options);
}

bool group_close_at(Group *group, const Row *row, Error *error)
{
    const Stack *stack = &group->stack;
    const int64_t above = stack->held[stack->count - 1].line;
    const int height = stack_height(stack, stack_bare_size(stack));
    if (stack->count % height == 0 && (stack->gap || height == 1))
        return group->is_closed = true;
    if (row->count == stack->width)
        return error_set(error,
                         "this row and line %" PRId64
                         " start in different columns; write 0 for an empty cell",
                         above);
    return error_set(error,
                     "this row has %d cells but line %" PRId64
                     " has %d; make them equal, with 0 for an empty cell",
                     row->count, above, stack->width);
}

/* A number that is no tile says more than the shape does, so it is looked for first. */
static Next refuse_shape(Stack *stack, Size wanted, Error *error)
{
    for (int row = 0; row < stack->count; row++)
        if (!cells_to_tiles(stack->cells + (ptrdiff_t)row * stack->width, stack->width,
                            stack->options->from == FROM_EXPONENTS, error))
            return error_at(error, stack->held[row].line);
    size_refuse((Size){stack->count, stack->width}, wanted, error);
    return error_at(error, stack->held[0].line);
}

/* For rows whose size nothing gives. */
static bool check_one_reading(const Group *group, Error *error)
{
    const Stack *stack = &group->stack;
    if (stack_looks_flat(stack) && stack->held[0].after_gap &&
        (stack_run_length(stack, 0) == stack->width ||
         (stack->count == stack->width && !group->has_yielded)))
        return error_set(error, "16 lines of 16 numbers can be read two ways; give --size 4 for 16 "
                                "boards, or --size 16 for one");
    if (group->trailer.given == 0 && stack->width == 2 && stack->count > 2 &&
        stack->held[0].look.is_indented)
        return error_set(error,
                         "the table can be read two ways; give --size 2 if its outer bars are a "
                         "border, or --size 4 if blank cells lie outside them");
    return true;
}

Next group_take(Group *group, Frame *frame, Error *error)
{
    Stack *stack = &group->stack;
    Size wanted;
    if (!size_wanted(&group->trailer, stack->options, &wanted, error) ||
        (wanted.rows == 0 && !check_one_reading(group, error)))
        return error_at(error, stack->held[0].line);
    const Size bare = stack_bare_size(stack), last = wanted.rows != 0 ? wanted : bare;
    const int claimed = group->trailer.given != 0 ? stack_height(stack, last) : 0;
    const bool is_last = stack->count == claimed && stack_fits(stack, last);
    const int count = is_last ? claimed : stack_height(stack, bare);
    /* A square above a trailer with no size is one whole state, which --size must not cut up. */
    const bool is_one_state =
        claimed != 0 && !fields_have(&group->trailer, FIELD_SIZE) && stack->count == stack->width;
    const bool is_parted = stack->options->size.rows != 0 || count == 1 || count >= stack->count ||
                           stack->held[count].after_gap;
    if (!is_last &&
        (is_one_state || !is_parted || !stack_fits(stack, bare) || count + claimed > stack->count))
        return refuse_shape(stack, wanted, error);

    stack_take(stack, count, frame);
    if (is_last)
        frame->fields = group->trailer;
    if (count != (is_last ? last : bare).rows)
        frame->format = NULL;
    group->has_yielded = true;
    if (stack->count == 0)
        group_empty(group, stack->options);
    return NEXT_FOUND;
}
