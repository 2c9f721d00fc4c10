/* A piece that is a board is given at once. Rows gather in a group, across any gaps, until a
 * trailer, text, another board or the end closes it; then the group is cut into boards. */
#include "read/reader.h"

#include "read/gnome.h"

void reader_open(Reader *reader, Input *input, const ReadOptions *options)
{
    reader->options = *options;
    scanner_open(&reader->scanner, input, &reader->options);
    group_empty(&reader->group, &reader->options);
}

void reader_close(Reader *reader)
{
    scanner_close(&reader->scanner);
}

static bool add_row(Reader *reader, const Piece *piece, Error *error)
{
    Stack *stack = &reader->group.stack;
    const Row *row = &piece->row;
    if (piece->kind == PIECE_FAULT || row->health != ROW_SOUND) {
        *error = row->error;
        return false;
    }
    if (!stack_check_width(stack, row, error))
        return false;
    if (stack->count > 0 && (row->count != stack->width || row->margin != stack->margin))
        return group_close_at(&reader->group, row, error);
    stack_push(stack, piece);
    scanner_skip(&reader->scanner);
    return true;
}

/* Takes a piece that is no board into the group, or closes the group so that its rows go first. */
static bool add_piece(Reader *reader, const Piece *piece, Error *error)
{
    Group *group = &reader->group;
    if (piece->kind == PIECE_ROW || piece->kind == PIECE_FAULT)
        return add_row(reader, piece, error);
    if (stack_add_gap(&group->stack, piece)) {
        scanner_skip(&reader->scanner);
        return true;
    }
    if (group->stack.count > 0) {
        group->is_closed = true;
        return piece->kind != PIECE_TRAILER ||
               scanner_take_trailer(&reader->scanner, &group->trailer, error);
    }
    stack_empty(&group->stack, &reader->options);
    scanner_skip(&reader->scanner);
    return piece->kind != PIECE_TRAILER ||
           error_set(error,
                     "the trailer has no rows above it; put the board back, or remove this line");
}

static Next assemble(Reader *reader, Frame *frame, Error *error)
{
    Group *group = &reader->group;
    Stack *stack = &group->stack;
    while (!group->is_closed && !stack_is_full(stack)) {
        const Piece *piece = scanner_peek(&reader->scanner);
        const bool is_gnome = !group->has_yielded && gnome_detect(stack, piece);
        if (stack->count == 0 && piece->kind == PIECE_END)
            return NEXT_NONE;
        if (is_gnome || (stack->count == 0 && piece->kind == PIECE_BOARD)) {
            const Next next = is_gnome ? gnome_read(stack, &reader->scanner, frame, error)
                                       : scanner_take_board(&reader->scanner, frame, error);
            stack_empty(stack, &reader->options);
            return next;
        }
        if (!add_piece(reader, piece, error))
            return error_at(error, piece->line);
    }
    return group_take(group, frame, error);
}

Next reader_next(Reader *reader, Frame *frame, Error *error)
{
    const Next next = assemble(reader, frame, error);
    return next == NEXT_FOUND ? frame_finish(frame, &reader->options, error) : next;
}
