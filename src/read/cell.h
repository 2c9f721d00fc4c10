/* One cell of a board, as people write it. */
#ifndef READ_CELL_H
#define READ_CELL_H

#include "base/error.h"
#include "base/number.h"
#include "game/board.h"

#define LOG_IS_NO_BOARD                                                                            \
    "it stands for a board only if its 'start' comes first, so put # before any text above that, " \
    "and leave out --from; or '2048 replay LOG' writes its states"

/* Reads a number or a mark for an empty cell, with or without quotes. */
NumberKind cell_read(Span word, Tile *value);

/* Whether the word is how JSON or Python write nothing. */
static inline bool cell_is_null(Span word)
{
    return span_is(word, "null") || span_is(word, "None");
}

/* Whether a whole number is a tile or 0, or else an exponent of one. */
static inline bool cell_is_valid(Tile number, bool is_exponent)
{
    return is_exponent ? number >= 0 && number <= TILE_MAX_RANK
                       : number == 0 || tile_is_valid(number);
}

/* A count of some numbers, to tell a board with a fault from other figures that a program prints,
 * such as [0.25 1.5 0.75 0.5]. A zeroed one is ready. */
typedef struct {
    int numbers, tiles;
    bool has_fraction;
} Census;

static inline void census_add(Census *census, NumberKind kind, Tile value, bool is_exponent)
{
    census->numbers += kind != NUMBER_NONE;
    census->tiles += kind == NUMBER_WHOLE && cell_is_valid(value, is_exponent);
    census->has_fraction |= kind == NUMBER_FRACTION;
}

static inline bool census_is_text(Census census)
{
    return census.has_fraction && 2 * census.tiles < census.numbers;
}

/* Says why a word of this kind is not a cell. Returns false. */
bool cell_refuse(Span word, NumberKind kind, Error *error);

/* Checks that whole numbers are tiles or 0, or turns exponents into them. */
bool cells_to_tiles(Tile *cells, int count, bool exponents, Error *error);

#endif
