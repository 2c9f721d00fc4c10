#include "read/found.h"

#include "read/cell.h"

bool found_wanted_size(const Fields *fields, const Reading *reading, Size *size, Error *error)
{
    const Size option = reading->size;
    *size = fields_have(fields, FIELD_SIZE) ? fields->size : option;
    return option.rows == 0 || (option.rows == size->rows && option.columns == size->columns) ||
           error_set(error, "the board says size=%dx%d but --size says %dx%d; leave out --size",
                     size->rows, size->columns, option.rows, option.columns);
}

bool found_check_limits(int rows, int columns, Error *error)
{
    if (rows > BOARD_MAX_SIDE)
        return error_set(error, "the board has more rows than the limit of 32");
    if (columns > BOARD_MAX_SIDE)
        return error_set(
            error,
            "the row has more cells than the limit of 32; if it is a whole board, give its --size");
    return (rows >= 1 && columns >= 2) ||
           error_set(error, "a board needs at least 1 row and 2 columns");
}

bool found_refuse_shape(int rows, int columns, Size wanted, Error *error)
{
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

bool found_fit(Found *found, const Reading *reading, bool any_shape, Error *error)
{
    Board *board = &found->game.board;
    Size wanted;
    if (!found_wanted_size(&found->fields, reading, &wanted, error))
        return false;
    const Size folded = wanted.rows != 0 ? wanted : (Size){BOARD_USUAL_SIDE, BOARD_USUAL_SIDE};
    if (board->rows == 1 && !any_shape && board->columns == folded.rows * folded.columns) {
        board->rows = folded.rows;
        board->columns = folded.columns;
    }
    if (!found_check_limits(board->rows, board->columns, error))
        return false;
    const bool fits = wanted.rows != 0
                          ? board->rows == wanted.rows && board->columns == wanted.columns
                          : any_shape || board->rows == board->columns;
    return fits || found_refuse_shape(board->rows, board->columns, wanted, error);
}

bool found_check_tiles(Tile *cells, int count, const Reading *reading, Error *error)
{
    return reading->lenient || cells_to_tiles(cells, count, reading->from == FROM_EXPONENTS, error);
}
