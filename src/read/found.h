/* What every reader of boards is told, what it gives back, and the checks that they share. */
#ifndef READ_FOUND_H
#define READ_FOUND_H

#include "game/fields.h"

/* The forms that cannot be told from the text. */
typedef enum { FROM_DETECTED, FROM_HEX, FROM_BITBOARD, FROM_EXPONENTS } From;

typedef struct {
    Size size;
    From from;
    bool lenient; /* for a program's output: any integer is a tile, and faults are passed over */
} Reading;

/* A board as it was found. The game has the fields applied. */
typedef struct {
    Fields fields;
    const char *format; /* the one that would write it the same way, or NULL */
    int64_t line;       /* where it starts */
    int64_t end;        /* the input's offset at its last cell, or before that on the same line */
    Game game;
} Found;

/* The size that the fields or the reading ask for, if any. False if they disagree. */
bool found_wanted_size(const Fields *fields, const Reading *reading, Size *size, Error *error);

/* Refuses a shape that is beyond the limits. */
bool found_check_limits(int rows, int columns, Error *error);

/* Says why rows of this shape are no board of the wanted size, or no square. Returns false. */
bool found_refuse_shape(int rows, int columns, Size wanted, Error *error);

/* Checks the shape of a board that was read whole, and folds a flat one into rows. Without a
 * wanted size, it must be a square unless `any_shape`. Until then one row may be of any length. */
bool found_fit(Found *found, const Reading *reading, bool any_shape, Error *error);

/* Checks that the board's numbers are tiles, or turns exponents into them. */
bool found_check_tiles(Tile *cells, int count, const Reading *reading, Error *error);

#endif
