#include "read/frame.h"

#include "read/cell.h"

#include <inttypes.h>

bool size_wanted(const Fields *fields, const ReadOptions *options, Size *size, Error *error)
{
    const Size option = options->size;
    *size = fields_have(fields, FIELD_SIZE) ? fields->size : option;
    return option.rows == 0 || size_equal(option, *size) ||
           error_set(error, "the board says size=%dx%d but --size says %dx%d; leave out --size",
                     size->rows, size->columns, option.rows, option.columns);
}

bool size_check(Size size, Error *error)
{
    if (size.rows > BOARD_MAX_SIDE)
        return error_set(error, "the board has more rows than the limit of 32");
    if (size.columns > BOARD_MAX_SIDE)
        return error_set(error,
                         "the row has %d cells, more than the limit of 32; if it is a whole board, "
                         "give its --size",
                         size.columns);
    return (size.rows >= 1 && size.columns >= 2) ||
           error_set(error, "a board needs at least 1 row and 2 columns");
}

bool size_refuse(Size found, Size wanted, Error *error)
{
    const int rows = found.rows, columns = found.columns;
    const char *plural = rows == 1 ? "" : "s";
    if (wanted.rows != 0)
        return error_set(error,
                         "found %d row%s of %d where the size is %dx%d; check --size or size=, and "
                         "that nothing was cut off",
                         rows, plural, columns, wanted.rows, wanted.columns);
    if (rows > BOARD_MAX_SIDE)
        return error_set(error,
                         "found more rows of %d than the limit of 32; if they are several boards, "
                         "give their --size",
                         columns);
    if (rows < columns && (columns == 3 * 3 || columns == 5 * 5))
        return error_set(error,
                         "found %d row%s of %d; give --size %d if each row is a whole board, or "
                         "--size %dx%d for one board",
                         rows, plural, columns, columns == 3 * 3 ? 3 : 5, rows, columns);
    if (rows % columns == 0)
        return error_set(error,
                         "%d rows of %d can be read two ways; give --size %d for %d boards, or "
                         "--size %dx%d for one",
                         rows, columns, columns, rows / columns, rows, columns);
    return error_set(error,
                     "found %d row%s of %d, which is not a square; if nothing was cut off or "
                     "added, give --size %dx%d",
                     rows, plural, columns, rows, columns);
}

void frame_begin(Frame *frame, int64_t line, const char *format)
{
    frame->line = line;
    frame->format = format;
    frame->fields = (Fields){0};
    frame->cell_count = frame->game.board.rows = frame->game.board.columns = 0;
    frame->move = NO_DIRECTION;
    frame->said_before = frame->said_beside = 0;
    frame->any_shape = frame->is_flawed = frame->is_json = frame->is_inner = false;
}

void frame_copy(Frame *copy, const Frame *frame)
{
    frame_begin(copy, frame->line, frame->format);
    copy->number = frame->number;
    copy->is_json = frame->is_json;
    copy->fields = frame->fields;
    copy->move = frame->move;
    copy->said_before = frame->said_before;
    copy->said_beside = frame->said_beside;
    game_copy(&copy->game, &frame->game);
}

Next frame_refuse(const Frame *frame, int64_t line, Error *error)
{
    const Error cause = *error;
    if (frame->is_json)
        error_set(error, "board %" PRId64 ": %s", frame->number, cause.text);
    return error_at(error, line);
}

bool frame_end_row(Frame *frame, Error *error)
{
    Board *board = &frame->game.board;
    const int count = frame->cell_count - board_cell_count(board);
    if (board->rows++ > 0 && count != board->columns)
        return error_set(
            error,
            "row %d has %d cells but the first has %d; make them equal, with 0 for an empty cell",
            board->rows, count, board->columns);
    board->columns = count;
    return true;
}

void frame_add_flaw(Frame *frame, const Error *flaw, int64_t line)
{
    if (frame->is_flawed)
        return;
    frame->is_flawed = true;
    frame->flaw = *flaw;
    frame->flaw.line = line;
}

void frame_check_tiles(Frame *frame, int count, const ReadOptions *options, int64_t line)
{
    Error flaw;
    Tile *cells = frame->game.board.cells + frame->cell_count - count;
    if (!cells_to_tiles(cells, count, options->from == FROM_EXPONENTS, &flaw))
        frame_add_flaw(frame, &flaw, line);
}

bool frame_fit(Frame *frame, const ReadOptions *options, Error *error)
{
    Board *board = &frame->game.board;
    Size wanted, found = board_size(board);
    if (!size_wanted(&frame->fields, options, &wanted, error))
        return false;
    const Size folded = size_or_usual(wanted);
    if (found.rows == 1 && !frame->any_shape && found.columns == folded.rows * folded.columns)
        found = folded;
    board->rows = found.rows;
    board->columns = found.columns;
    const bool fits = wanted.rows != 0 ? size_equal(found, wanted)
                                       : frame->any_shape || found.rows == found.columns;
    return size_check(found, error) && (fits || size_refuse(found, wanted, error));
}

Next frame_finish(Frame *frame, const ReadOptions *options, Error *error)
{
    if (frame->is_flawed) {
        *error = frame->flaw;
        return frame_refuse(frame, error->line, error);
    }
    if (!frame_fit(frame, options, error))
        return frame_refuse(frame, frame->line, error);
    game_reset(&frame->game);
    fields_apply(&frame->fields, &frame->game);
    return NEXT_FOUND;
}
