#include "read/stack.h"

void stack_empty(Stack *stack, const ReadOptions *options)
{
    stack->options = options;
    stack->count = 0;
    stack->band = -1;
    stack->gap = true;
}

static Tile *cells_of(Stack *stack, int row)
{
    return stack->cells + (ptrdiff_t)row * stack->width;
}

bool stack_check_width(const Stack *stack, const Row *row, Error *error)
{
    const Size size = stack->options->size;
    if (size.rows == 0 || row->count <= BOARD_MAX_SIDE)
        return size_check((Size){1, row->count}, error);
    return row->count == size.rows * size.columns ||
           error_set(error,
                     "the row has %d cells, more than the limit of 32, and is no whole %dx%d "
                     "board; check --size",
                     row->count, size.rows, size.columns);
}

void stack_push(Stack *stack, const Piece *piece)
{
    const Row *row = &piece->row;
    stack->width = row->count;
    stack->margin = row->margin;
    stack->held[stack->count] =
        (HeldRow){piece->line, piece->offset, stack->gap, piece->said, row->look};
    memcpy(cells_of(stack, stack->count++), row->cells, (size_t)row->count * sizeof(Tile));
    stack->gap = false;
    const bool in_band =
        stack->band >= 0 && stack->band < CELL_HEIGHT_MAX && row->look.separator == '|';
    stack->band = in_band ? stack->band + 1 : -1;
}

void stack_drop(Stack *stack, int first, int count)
{
    const size_t after = (size_t)(stack->count - first - count);
    memmove(stack->held + first, stack->held + first + count, after * sizeof *stack->held);
    memmove(cells_of(stack, first), cells_of(stack, first + count),
            after * (size_t)stack->width * sizeof(Tile));
    stack->count -= count;
}

static bool is_empty_row(Stack *stack, int row)
{
    for (int column = 0; column < stack->width; column++)
        if (cells_of(stack, row)[column] != 0)
            return false;
    return true;
}

/* Some games draw each cell several lines tall. Of the lines between two borders, keep only the
 * one that holds the numbers. Lines that could be a whole board are left as they are. */
static void collapse_band(Stack *stack)
{
    if (stack->band < 2 || stack->band > stack->count ||
        stack->band % stack_bare_size(stack).rows == 0)
        return;
    const int first = stack->count - stack->band;
    int kept = -1;
    for (int row = first; row < stack->count; row++) {
        if (is_empty_row(stack, row))
            continue;
        if (kept >= 0)
            return;
        kept = row;
    }
    kept = kept >= 0 ? kept : first;
    stack_drop(stack, kept + 1, stack->count - kept - 1);
    stack_drop(stack, first, kept - first);
    stack->held[first].after_gap = true;
}

bool stack_add_gap(Stack *stack, const Piece *piece)
{
    if (piece->kind != PIECE_BLANK && piece->kind != PIECE_BORDER && piece->kind != PIECE_COMMENT)
        return false;
    if (piece->kind == PIECE_BORDER)
        collapse_band(stack);
    stack->band = piece->kind == PIECE_BORDER ? 0 : -1;
    return stack->gap = true;
}

bool stack_is_full(const Stack *stack)
{
    return stack->count == STACK_MAX || (stack->count > 1 && stack->width > BOARD_MAX_SIDE);
}

bool stack_looks_flat(const Stack *stack)
{
    return stack->width == BOARD_USUAL_SIDE * BOARD_USUAL_SIDE &&
           stack->held[0].look.separator != '|';
}

Size stack_bare_size(const Stack *stack)
{
    const int side = stack_looks_flat(stack) ? BOARD_USUAL_SIDE : stack->width;
    return stack->options->size.rows != 0 ? stack->options->size : (Size){side, side};
}

int stack_height(const Stack *stack, Size size)
{
    return stack->width == size.rows * size.columns ? 1 : size.rows;
}

bool stack_fits(const Stack *stack, Size size)
{
    return stack_height(stack, size) <= stack->count &&
           (stack->width == size.columns || stack->width == size.rows * size.columns);
}

int stack_run_length(const Stack *stack, int first)
{
    int end = first + 1;
    while (end < stack->count && !stack->held[end].after_gap)
        end++;
    return end - first;
}

void stack_take(Stack *stack, int count, Frame *frame)
{
    const char separator = stack->held[0].look.separator;
    Board *board = &frame->game.board;
    frame_begin(frame, stack->held[0].line,
                separator == '|'   ? "box"
                : separator == ' ' ? "state"
                                   : NULL);
    frame->end = stack->held[count - 1].offset;
    board->rows = count;
    board->columns = stack->width;
    memcpy(board->cells, stack->cells, (size_t)board_cell_count(board) * sizeof(Tile));
    for (int row = 0; row < count; row++) {
        *(row == 0 ? &frame->said_before : &frame->said_beside) |= stack->held[row].said;
        frame->cell_count += stack->width;
        frame_check_tiles(frame, stack->width, stack->options, stack->held[row].line);
    }
    stack_drop(stack, 0, count);
}
