#include "game/keys.h"

static bool assign(Keys *keys, unsigned char key, char initial)
{
    Direction direction = LEFT;
    while (direction <= DOWN && lower_case(initial) != direction_name(direction)[0])
        direction++;
    if (direction > DOWN || key <= ' ' || key > '~' || is_one_of(key, ",#@") ||
        keys->directions[key] != NO_DIRECTION)
        return false;
    keys->directions[key] = (uint8_t)direction;
    if (keys->keys[direction] == 0)
        keys->keys[direction] = (char)key;
    return true;
}

bool keys_read(Keys *keys, const char *map, Error *error)
{
    const char *pairs = map == NULL                     ? INITIALS "=" INITIALS
                        : span_is(span_of(map), "wasd") ? "awds=" INITIALS
                        : span_is(span_of(map), "hjkl") ? "hklj=" INITIALS
                                                        : map;
    const size_t count = strlen(pairs) / 2;
    memset(keys->directions, NO_DIRECTION, sizeof keys->directions);
    memset(keys->keys, 0, sizeof keys->keys);
    bool valid = count > 0 && strlen(pairs) % 2 == 1 && pairs[count] == '=';
    for (size_t index = 0; valid && index < count; index++)
        valid = assign(keys, (unsigned char)pairs[index], pairs[count + 1 + index]);
    /* A letter serves in either case, unless the map gives the two their own meanings. */
    for (int upper = 'A'; upper <= 'Z'; upper++) {
        uint8_t *big = &keys->directions[upper], *small = &keys->directions[lower_case(upper)];
        *big = *big == NO_DIRECTION ? *small : *big;
        *small = *small == NO_DIRECTION ? *big : *small;
    }
    return valid || error_set(error,
                              "%s is not a set of keys; give wasd, hjkl, or a key for each "
                              "initial, as in 0123=URDL",
                              quote(span_of(pairs)).text);
}
