#include "read/sieve.h"

#include "read/gnome.h"
#include "read/prompt.h"

void sieve_open(Sieve *sieve, Input *input, Size size)
{
    sieve->options = (ReadOptions){.size = size};
    scanner_open(&sieve->scanner, input, &sieve->options);
    stack_empty(&sieve->stack, &sieve->options);
}

void sieve_close(Sieve *sieve)
{
    scanner_close(&sieve->scanner);
}

/* Whether the last row is really a border, such as - - - -, in a mark that no other row uses. */
static bool ends_in_spaced_border(const Stack *stack)
{
    const HeldRow *last = &stack->held[stack->count - 1];
    for (const HeldRow *row = stack->held; row <= last; row++)
        if (row->look.has_number && row->look.empty_mark == last->look.empty_mark)
            return false;
    return is_one_of(last->look.empty_mark, "-_*");
}

/* Empties the stack, and returns whether it ended in a board. */
static bool take_last(Stack *stack, Frame *frame)
{
    const Size size = stack->options->size;
    const bool fits = stack->count > 0 && stack_fits(stack, size);
    if (fits) {
        const int height = stack_height(stack, size);
        stack->count -=
            stack->count > height && stack->count % height != 0 && ends_in_spaced_border(stack);
        /* A few stray rows after a gap are not the end of a board that was whole before it. */
        for (int end = stack->count - 1; end > stack->count - height && end >= height; end--)
            if (stack->held[end].after_gap && stack_run_length(stack, end - height) == height)
                stack->count = end;
        stack_drop(stack, 0, stack->count - height);
        stack_take(stack, height, frame);
    }
    stack_empty(stack, stack->options);
    return fits;
}

/* A bracket that is never closed must not swallow the boards below it. */
static bool take_board(Scanner *scanner, Frame *frame)
{
    Lines *lines = &scanner->lines;
    const LineMark mark = lines_mark(lines);
    Error unused;
    const Next next = scanner_take_board(scanner, frame, &unused);
    if (next == NEXT_FAILED && frame->is_json && (frame->cell_count == 0 || frame->is_inner))
        lines_return(lines, (LineMark){mark.line, 0});
    else
        input_stay(lines->input, mark.line);
    return next == NEXT_FOUND;
}

/* Takes the next piece, or the rows that it ends. Returns whether that made a frame. */
static bool sift(Sieve *sieve, const Piece *piece, Frame *frame)
{
    Stack *stack = &sieve->stack;
    Error unused;
    Scanner *scanner = &sieve->scanner;
    const bool is_row = piece->kind == PIECE_ROW;
    if (is_row ? !stack_check_width(stack, &piece->row, &unused) : stack_add_gap(stack, piece)) {
        scanner_skip(scanner);
        return false;
    }
    if (is_row && (stack->count == 0 || piece->row.count == stack->width)) {
        stack_push(stack, piece);
        if (stack_is_full(stack))
            stack_drop(stack, 0, 1);
        scanner_skip(scanner);
        return false;
    }
    if (!is_row && gnome_detect(stack, piece))
        stack_drop(stack, 0, 1);
    if (take_last(stack, frame))
        return true;
    if (piece->kind == PIECE_BOARD)
        return take_board(scanner, frame);
    if (piece->kind == PIECE_TRAILER)
        scanner_skip(scanner);
    else if (!is_row)
        scanner_skip_to(scanner, after_prompt(piece->text));
    return false;
}

bool sieve_next(Sieve *sieve, Frame *frame)
{
    Error unused;
    for (const Piece *piece;
         (piece = scanner_peek(&sieve->scanner))->kind != PIECE_END || sieve->stack.count > 0;) {
        if (!sift(sieve, piece, frame))
            continue;
        frame->fields = (Fields){0};
        if (frame_fit(frame, &sieve->options, &unused))
            return true;
    }
    return false;
}
