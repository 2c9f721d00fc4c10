/* Tells a JSON list that is a board from the other lists that a record may hold. */
#ifndef READ_SHAPE_H
#define READ_SHAPE_H

#include "read/cell.h"
#include "read/frame.h"
#include "read/json.h"

/* What a list looks like, as far as it had to be read to tell. */
typedef struct {
    bool is_deep; /* it holds an object, or a list within a list */
    bool is_rows; /* it holds only lists */
    bool is_ragged;
    int scalars; /* that it holds directly */
    Size size;
    int items, words; /* in those lists: all, and those that are no bare number or null */
    Census census;
} Shape;

typedef enum {
    PLACE_ALONE,
    PLACE_IN_LIST,
    PLACE_UNDER_KEY,
    PLACE_AMONG_FLAT_BOARDS,
} ListPlace;

/* Looks at the list that comes next, and takes nothing. */
Shape shape_measure(Json *json, const ReadOptions *options);

bool shape_is_board(Shape shape, ListPlace place, const ReadOptions *options);

/* Whether a list that stands alone has a flat board in each row, and cannot be one board itself. */
bool shape_holds_flat_boards(Shape shape, const ReadOptions *options);

#endif
