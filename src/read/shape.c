#include "read/shape.h"

static void measure_row(Json *json, const ReadOptions *options, Shape *shape)
{
    int count = 0;
    for (; json_next_item(json) && !(shape->is_deep = is_one_of(json_peek(json), "[{")); count++) {
        Tile value = 0;
        const Span word = json_take_scalar(json);
        const NumberKind kind = cell_is_null(word) ? NUMBER_WHOLE : cell_read(word, &value);
        shape->items++;
        shape->words += kind == NUMBER_NONE || is_one_of(span_first(word), "\"'");
        census_add(&shape->census, kind, value, options->from == FROM_EXPONENTS);
    }
    shape->is_ragged |= shape->size.rows++ > 0 && count != shape->size.columns;
    shape->size.columns = count;
}

Shape shape_measure(Json *json, const ReadOptions *options)
{
    const JsonMark mark = json_mark(json);
    Shape shape = {0};
    json_enter(json, '[');
    while (!shape.is_deep && (shape.scalars <= BOARD_MAX_CELLS || mark.before.depth == 0) &&
           json_next_item(json)) {
        if (json_enter(json, '[')) {
            measure_row(json, options, &shape);
        } else if (!(shape.is_deep = json_peek(json) == '{')) {
            json_take_scalar(json);
            shape.scalars++;
        }
    }
    shape.is_rows = shape.scalars == 0 && !shape.is_deep && !json->failed;
    json_return(json, &mark);
    return shape;
}

bool shape_holds_flat_boards(Shape shape, const ReadOptions *options)
{
    const int rows = options->size.rows;
    return !shape.is_deep && !census_is_text(shape.census) &&
           shape.size.columns == cells_wanted(options) &&
           (rows > 1 || (rows == 0 && shape.size.rows > BOARD_MAX_SIDE));
}

bool shape_is_board(Shape shape, ListPlace place, const ReadOptions *options)
{
    const Size size = shape.size, wanted = options->size;
    if (census_is_text(shape.census))
        return false;
    /* In these two places it is meant as a board, and its faults should be told. */
    if (place == PLACE_ALONE)
        return !shape.is_deep && !shape_holds_flat_boards(shape, options);
    if (place == PLACE_AMONG_FLAT_BOARDS)
        return true;
    /* Where most are tiles, a word is a fault in a board, which must not make it go missing. */
    if (!shape.is_rows || size.rows < 2 ||
        (shape.words > 0 && 2 * shape.census.tiles <= shape.items))
        return false;
    if (place == PLACE_IN_LIST)
        return shape.is_ragged || size.columns >= 2;
    return !shape.is_ragged &&
           (wanted.rows != 0 ? size_equal(size, wanted) : size.rows == size.columns);
}
