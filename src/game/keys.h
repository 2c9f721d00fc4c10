/* The characters and words that stand for moves, such as LURD, wasd or the arrows. */
#ifndef GAME_KEYS_H
#define GAME_KEYS_H

#include "base/error.h"
#include "base/span.h"
#include "game/board.h"

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

/* The initials, in the order of the directions. */
#define INITIALS "LURD"

/* An arrow is these two bytes, then FIRST_ARROW plus its direction. */
#define ARROW "\xE2\x86"
enum { ARROW_LENGTH = 3, FIRST_ARROW = 0x90, KEY_WORD_SIZE = 24 };

typedef struct {
    uint8_t directions[UCHAR_MAX + 1];          /* What each byte means, or NO_DIRECTION. */
    char words[DIRECTION_COUNT][KEY_WORD_SIZE]; /* The first key for each direction, or "". */
} Keys;

/* Reads "wasd", "hjkl", or a map such as "0123=URDL" or "north,east,south,west=URDL". NULL gives
 * the initials. */
bool keys_read(Keys *keys, const char *map, Error *error);

bool keys_are_initials(const Keys *keys);

/* Takes one key or arrow from text that is not empty, or else returns NO_DIRECTION. */
static inline Direction keys_take(const Keys *keys, Span *rest)
{
    Span after = *rest;
    int direction = keys->directions[(unsigned char)*after.start];
    if (direction == NO_DIRECTION && span_skip(&after, ARROW) &&
        (span_first(after) & ~3) == FIRST_ARROW)
        direction = span_first(after) - FIRST_ARROW;
    if (direction != NO_DIRECTION)
        rest->start = after.start + 1;
    return (Direction)direction;
}

/* The one move that a word is: a name, a key, an arrow, or an initial that is no key. */
Direction keys_find(const Keys *keys, Span word);

#endif
