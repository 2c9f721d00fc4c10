#include "game/keys.h"

#include "base/number.h"

#include <string.h>

static Direction find_initial(int initial)
{
    Direction direction = LEFT;
    while (direction <= DOWN && lower_case(initial) != direction_name(direction)[0])
        direction++;
    return direction;
}

static bool assign(Keys *keys, Span word, char initial)
{
    const Direction direction = find_initial(initial);
    const int key = span_first(word);
    if (direction > DOWN || key <= ' ' || span_length(word) >= KEY_WORD_SIZE)
        return false;
    if (span_length(word) == 1) {
        if (key > '~' || is_one_of(key, ",#@") || keys->directions[key] != NO_DIRECTION)
            return false;
        keys->directions[key] = (uint8_t)direction;
    }
    if (keys->words[direction][0] == '\0')
        memcpy(keys->words[direction], word.start, span_length(word));
    return true;
}

bool keys_read(Keys *keys, const char *map, Error *error)
{
    const char *pairs = map == NULL                     ? INITIALS "=" INITIALS
                        : span_is(span_of(map), "wasd") ? "awds=" INITIALS
                        : span_is(span_of(map), "hjkl") ? "hklj=" INITIALS
                                                        : map;
    const char *equals = strrchr(pairs, '='), *initial = equals != NULL ? equals + 1 : "";
    Span rest = {pairs, equals != NULL ? equals : pairs};
    const bool has_words = span_has(rest, ',');
    memset(keys->directions, NO_DIRECTION, sizeof keys->directions);
    memset(keys->words, 0, sizeof keys->words);
    bool valid = *initial != '\0';
    for (; valid && *initial != '\0'; initial++) {
        Span word = {rest.start, rest.start + !span_is_empty(rest)};
        if (has_words)
            word = span_trim(span_cut(&rest, ','), " ");
        else
            rest.start = word.end;
        valid = assign(keys, word, *initial);
    }
    valid &= span_is_empty(rest);
    /* A letter serves in either case, unless the map gives the two their own meanings. */
    for (int upper = 'A'; upper <= 'Z'; upper++) {
        uint8_t *big = &keys->directions[upper], *small = &keys->directions[lower_case(upper)];
        *big = *big == NO_DIRECTION ? *small : *big;
        *small = *small == NO_DIRECTION ? *big : *small;
    }
    return valid || refuse(error, PHRASE("%s is not a set of keys", quote(span_of(pairs)).text),
                           "give wasd, hjkl, or a key for each initial, as in 0123=URDL or "
                           "north,east,south,west=URDL");
}

bool keys_are_initials(const Keys *keys)
{
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if (keys->words[direction][0] != INITIALS[direction] || keys->words[direction][1] != '\0')
            return false;
    return true;
}

Direction keys_find(const Keys *keys, Span word)
{
    /* numpy writes the key 2 as 2.0 or 2.000e+00. */
    int64_t digit;
    if (number_read_decimal(word, 0, &digit) == NUMBER_WHOLE && digit >= 0 && digit <= 9)
        return (Direction)keys->directions['0' + digit];
    for (Direction direction = LEFT; direction <= DOWN && span_length(word) > 1; direction++)
        if (span_is(word, keys->words[direction]))
            return direction;
    Span rest = word;
    const Direction key = span_is_empty(word) ? NO_DIRECTION : keys_take(keys, &rest);
    if (span_is_empty(rest))
        return key;
    return span_length(word) == 1 ? find_initial(*word.start) : direction_find(word);
}
