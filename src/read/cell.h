/* One cell of a board, as people write it. */
#ifndef READ_CELL_H
#define READ_CELL_H

#include "base/error.h"
#include "base/number.h"
#include "game/board.h"

/* Reads a number or a mark for an empty cell, with or without quotes. */
NumberKind cell_read(Span word, Tile *value);

/* Whether the word is how JSON or Python write nothing. */
static inline bool cell_is_null(Span word)
{
    return span_is(word, "null") || span_is(word, "None");
}

/* Says why a word of this kind is not a cell. Returns false. */
bool cell_refuse(Span word, NumberKind kind, Error *error);

/* Checks that whole numbers are tiles or 0, or turns exponents into them. */
bool cells_to_tiles(Tile *cells, int count, bool exponents, Error *error);

#endif
