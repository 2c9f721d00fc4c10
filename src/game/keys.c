#include "game/keys.h"

#include "base/number.h"

static Direction find_initial(int initial)
{
    Direction direction = LEFT;
    while (direction <= DOWN && lower_case(initial) != direction_name(direction)[0])
        direction++;
    return direction;
}

static bool assign(Keys *keys, unsigned char key, char initial)
{
    const Direction direction = find_initial(initial);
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

Direction keys_find(const Keys *keys, Span word)
{
    /* numpy writes the key 2 as 2.0 or 2.000e+00. */
    int64_t digit;
    if (number_read_decimal(word, 0, &digit) == NUMBER_WHOLE && digit >= 0 && digit <= 9)
        return (Direction)keys->directions['0' + digit];
    Span rest = word;
    const Direction key = span_is_empty(word) ? NO_DIRECTION : keys_take(keys, &rest);
    if (span_is_empty(rest))
        return key;
    return span_length(word) == 1 ? find_initial(*word.start) : direction_find(word);
}
