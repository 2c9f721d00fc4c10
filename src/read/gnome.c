#include "read/gnome.h"

#include "base/number.h"

static bool is_score(const Piece *piece, uint64_t *score)
{
    return piece->kind == PIECE_TEXT &&
           number_read(span_trim(piece->text, " \t"), INT64_MAX, score);
}

bool gnome_detect(const Stack *stack, const Piece *piece)
{
    uint64_t score;
    if (stack->count == 0 || stack->width != 2 || stack->held[0].look.separator != ' ')
        return false;
    const Tile rows = stack->cells[0], columns = stack->cells[1];
    if (rows < 1 || rows > BOARD_MAX_SIDE)
        return false;
    if (piece->kind == PIECE_ROW)
        return stack->count == 1 && columns != 2 && columns == piece->row.count &&
               columns <= BOARD_MAX_SIDE;
    return stack->count > 2 && columns == 2 && rows == stack->count - 1 &&
           stack->options->size.rows != stack->count && is_score(piece, &score);
}

static bool is_next_row(const Stack *stack, const Piece *piece, Size size)
{
    return piece->kind == PIECE_ROW && piece->row.health == ROW_SOUND &&
           piece->row.count == size.columns && stack->count < size.rows &&
           (stack->count == 0 || piece->row.margin == stack->margin);
}

Next gnome_read(Stack *stack, Scanner *scanner, Frame *frame, Error *error)
{
    const Size size = {(int)stack->cells[0], (int)stack->cells[1]};
    const int64_t line = stack->held[0].line;
    const Piece *piece;
    stack_drop(stack, 0, 1);
    for (;; scanner_skip(scanner)) {
        if (is_next_row(stack, piece = scanner_peek(scanner), size))
            stack_push(stack, piece);
        else if (!stack_add_gap(stack, piece))
            break;
    }
    uint64_t score = 0;
    if (stack->count != size.rows || !(piece->kind == PIECE_TRAILER || is_score(piece, &score))) {
        error_set(error,
                  "'%d %d' starts a GNOME save, which needs %d rows of %d tiles and then the score",
                  size.rows, size.columns, size.rows, size.columns);
        return error_at(error, line);
    }
    stack_take(stack, size.rows, frame);
    frame->format = NULL;
    if (piece->kind == PIECE_TRAILER)
        return scanner_take_trailer(scanner, &frame->fields, error) ? NEXT_FOUND
                                                                    : error_at(error, piece->line);
    frame->fields =
        (Fields){.given = 1U << FIELD_SCORE | 1U << FIELD_SIZE, .score = score, .size = size};
    scanner_skip(scanner);
    return NEXT_FOUND;
}
