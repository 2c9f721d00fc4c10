/* A piece that is a board is given at once. Rows gather in a group, across any gaps, until a
 * trailer, text, another board or the end closes it; then the group is cut into boards. */
#include "read/reader.h"

#include "read/gnome.h"

void reader_open(Reader *reader, Input *input, const ReadOptions *options)
{
    reader->options = *options;
    reader->count = 0;
    adviser_open(&reader->adviser, &reader->options);
    reader->records.is_past_header = reader->records.has_odd_move = false;
    reader->records.count = 0;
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
        return !reader->scanner.lines.is_cut && adviser_cure_row(&reader->adviser, piece, error);
    }
    if (!adviser_see_row(&reader->adviser, piece, stack->count, error))
        return false;
    if (!stack_check_width(stack, row, error))
        return adviser_cure_row(&reader->adviser, piece, error);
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
    if (group->stack.count > 0 && (piece->kind == PIECE_TEXT || piece->kind == PIECE_COMMENT))
        adviser_see_footer(&reader->adviser, piece);
    else if (reader->count == 0 && piece->kind == PIECE_TEXT)
        adviser_see_title(&reader->adviser, piece);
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
            if (next != NEXT_NONE)
                return next == NEXT_FOUND || is_gnome ? next
                                                      : frame_refuse(frame, error->line, error);
        } else if (!add_piece(reader, piece, error)) {
            return error_at(error, piece->line);
        }
    }
    const bool is_square = stack->count == stack->width;
    const Next next = group_take(group, frame, error);
    if (next == NEXT_FAILED && !is_square)
        adviser_give(&reader->adviser, &reader->adviser.for_rows, error);
    return next;
}

static Next read_frame(Reader *reader, Frame *frame, Error *error)
{
    const ReadOptions *options = &reader->options;
    frame->number = reader->count + 1;
    const Next next =
        options->template != NULL
            ? records_next(&reader->records, &reader->scanner.lines, options, frame, error)
            : assemble(reader, frame, error);
    reader->count += next == NEXT_FOUND;
    return next == NEXT_FOUND ? frame_finish(frame, options, error) : next;
}

/* A move that text states goes with the board above it, so the reader must stay one board ahead. */
static Next read_with_move(Reader *reader, Frame *frame, Error *error)
{
    Frame *ahead = &reader->ahead_frame;
    if (reader->count == 0)
        reader->ahead = read_frame(reader, ahead, &reader->ahead_error);
    if (reader->ahead == NEXT_FAILED)
        *error = reader->ahead_error;
    if (reader->ahead != NEXT_FOUND)
        return reader->ahead;
    frame_copy(frame, ahead);
    reader->ahead = read_frame(reader, ahead, &reader->ahead_error);
    const unsigned said_after =
        reader->ahead == NEXT_FOUND ? ahead->said_before : reader->scanner.said;
    if (frame->move == NO_DIRECTION)
        frame->move = direction_alone(frame->said_beside | said_after);
    return NEXT_FOUND;
}

Next reader_next(Reader *reader, Frame *frame, Error *error)
{
    const bool looks_ahead = reader->options.wants_moves && reader->options.template == NULL;
    return (looks_ahead ? read_with_move : read_frame)(reader, frame, error);
}

bool reader_refuse_empty(Reader *reader, Error *error)
{
    if (input_offset(reader->scanner.lines.input) == 0)
        return error_set(error, "there is no board, as it is empty; to update a file use -i, "
                                "because > empties it before it is read");
    if (reader->options.template != NULL)
        return error_set(
            error,
            "there is no board in it, as no line fits the template; check --from and --size");
    if (reader->adviser.has_start)
        return error_set(error, "it is a log; " LOG_IS_NO_BOARD);
    const Span cure = text_span(&reader->scanner.nested.cure);
    if (!span_is_empty(cure))
        return error_set(error,
                         "there is no board in its JSON, as a flat list is one only under "
                         "\"board\"; pick such lists, as with %.*s",
                         (int)span_length(cure), cure.start);
    if (reader->scanner.nested.is_used)
        return error_set(
            error, "there is no board in its JSON; put the rows under the key \"board\"%s",
            reader->options.size.rows != 0 ? ", or check --size"
                                           : ", or give the --size of lists that are not square");
    error_set(error, "there is no board in it; write rows of numbers, or see man 5 2048 for the "
                     "other forms and --from; a recording of moves is for replay");
    adviser_give(&reader->adviser, &reader->adviser.for_text, error);
    return false;
}
