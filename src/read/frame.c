#include "read/frame.h"

#include <inttypes.h>
#include <string.h>

bool size_wanted(const Fields *fields, const ReadOptions *options, Size *size, Error *error)
{
    const Size option = options->size;
    *size = fields_have(fields, FIELD_SIZE) ? fields->size : option;
    return option.rows == 0 || size_equal(option, *size) ||
           refuse(error,
                  PHRASE("the board says size=%dx%d but --size says %dx%d", size->rows,
                         size->columns, option.rows, option.columns),
                  "leave out --size");
}

bool size_check(Size size, Error *error)
{
    if (size.rows > BOARD_MAX_SIDE)
        return refuse(error, "the board has more rows than the limit of 32",
                      "if they are several boards, give their --size");
    if (size.columns > BOARD_MAX_SIDE)
        return refuse(error,
                      PHRASE("the row has %d cells, more than the limit of 32", size.columns),
                      "if it is a whole board, give its --size");
    return (size.rows >= 1 && size.columns >= 2) ||
           refuse(error, "a board needs at least 1 row and 2 columns", "write one column as a row");
}

bool size_refuse(Size found, Size wanted, Error *error)
{
    const int rows = found.rows, columns = found.columns;
    const Phrase cause = phrase("found %d row%s of %d", rows, rows == 1 ? "" : "s", columns);
    if (wanted.rows != 0)
        return refuse(error,
                      PHRASE("%s where the size is %dx%d", cause.text, wanted.rows, wanted.columns),
                      "check the size that is given, and that nothing was cut off");
    if (!size_check(found, error))
        return false;
    if (rows < columns && (columns == 3 * 3 || columns == 5 * 5))
        return refuse(
            error, cause.text,
            PHRASE("give --size %d if each row is a whole board, or --size %dx%d for one board",
                   columns == 3 * 3 ? 3 : 5, rows, columns));
    if (rows % columns == 0)
        return refuse(error, PHRASE("%d rows of %d can be read two ways", rows, columns),
                      PHRASE("give --size %d for %d boards, or --size %dx%d for one", columns,
                             rows / columns, rows, columns));
    return refuse(error, PHRASE("%s, which is not a square", cause.text),
                  PHRASE("if nothing was cut off or added, give --size %dx%d", rows, columns));
}

Size square_of(int cells)
{
    for (int side = 2; side <= BOARD_MAX_SIDE; side++)
        if (side * side == cells)
            return (Size){side, side};
    return (Size){0};
}

Phrase template_cure(int words, const ReadOptions *options)
{
    return phrase("the line has %d words and a board has %d cells, so " TEMPLATE_CURE, words,
                  cells_wanted(options));
}

void frame_begin(Frame *frame, int64_t line, const char *format)
{
    frame->line = line;
    frame->format = format;
    frame->fields = (Fields){0};
    frame->game.board.rows = frame->game.board.columns = 0;
    frame->move = frame->heading = frame->last_move = NO_DIRECTION;
    frame->is_json = frame->is_inner = frame->is_move_named = frame->begins_game = false;
    frame->text_score.verdict = SCORE_ABSENT;
}

void frame_copy(Frame *copy, const Frame *frame)
{
    memcpy(copy, frame, offsetof(Frame, game));
    game_copy(&copy->game, &frame->game);
}

Next frame_refuse(const Frame *frame, int64_t line, Error *error)
{
    if (frame->is_json)
        error_prefix(error, PHRASE("board %" PRId64 ": ", frame->number));
    return error_at(error, line);
}

bool frame_check_room(const Frame *frame, int count, Error *error)
{
    return board_cell_count(&frame->game.board) + count < BOARD_MAX_CELLS ||
           refuse(error, "the board is over the limit of 32 rows of 32",
                  "if it is several boards, write each by itself");
}

bool frame_add_row(Frame *frame, int count, Error *error)
{
    Board *board = &frame->game.board;
    if (board->rows++ > 0 && count != board->columns)
        return refuse(
            error,
            PHRASE("row %d has %d cells but the first has %d", board->rows, count, board->columns),
            "make them equal, with 0 for an empty cell");
    board->columns = count;
    return true;
}

bool frame_finish(Frame *frame, bool any_shape, const ReadOptions *options, Error *error)
{
    Board *board = &frame->game.board;
    Size wanted, found = board_size(board);
    if (!size_wanted(&frame->fields, options, &wanted, error))
        return false;
    const Size folded = size_or_usual(wanted);
    if (found.rows == 1 && !any_shape && found.columns == folded.rows * folded.columns)
        found = folded;
    board->rows = found.rows;
    board->columns = found.columns;
    game_reset(&frame->game);
    fields_apply(&frame->fields, &frame->game);
    const bool fits =
        wanted.rows != 0 ? size_equal(found, wanted) : any_shape || found.rows == found.columns;
    return size_check(found, error) && (fits || size_refuse(found, wanted, error));
}
