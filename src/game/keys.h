/* The characters that stand for moves. */
#ifndef GAME_KEYS_H
#define GAME_KEYS_H

#include "base/error.h"
#include "game/board.h"

#include <limits.h>

/* The initials, in the order of the directions. */
#define INITIALS "LURD"

typedef struct {
    uint8_t directions[UCHAR_MAX + 1]; /* what each byte means, or NO_DIRECTION */
    char keys[DIRECTION_COUNT];        /* the first key for each direction, or 0 */
} Keys;

/* Reads "wasd", "hjkl" or a map such as "0123=URDL". NULL gives the initials. */
bool keys_read(Keys *keys, const char *map, Error *error);

#endif
