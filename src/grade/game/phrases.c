#include "grade/game/phrases.h"

static bool has(const Phrases *phrases, uint64_t hash)
{
    for (int index = 0; index < phrases->count; index++)
        if (phrases->hashes[index] == hash)
            return true;
    return false;
}

static void add(Phrases *phrases, uint64_t hash)
{
    if (hash != 0 && phrases->count < PHRASES_MAX && !has(phrases, hash))
        phrases->hashes[phrases->count++] = hash;
}

/* Borders and empty cells count only in a line with no digit, as they may be a banner there. */
static uint64_t hash_of(Span line)
{
    bool has_digit = false;
    uint64_t hash = 0;
    for (const char *at = line.start; at < line.end; at++)
        has_digit |= is_digit(*at);
    for (const char *at = line.start; at < line.end; at++)
        if (!is_digit(*at) && !is_blank(*at) && !(has_digit && is_one_of(*at, "-=+|_*.,[]#")))
            hash = (hash ^ (unsigned char)*at) * UINT64_C(0x100000001B3);
    return hash;
}

void phrases_add_lines(Phrases *phrases, Span text)
{
    while (!span_is_empty(text))
        add(phrases, hash_of(span_cut(&text, '\n')));
}

void phrases_add(Phrases *phrases, const Phrases *others, const Phrases *except)
{
    for (int index = 0; index < others->count; index++)
        if (except == NULL || !has(except, others->hashes[index]))
            add(phrases, others->hashes[index]);
}

bool phrases_have_all(const Phrases *phrases, const Phrases *others)
{
    for (int index = 0; index < others->count; index++)
        if (!has(phrases, others->hashes[index]))
            return false;
    return true;
}
