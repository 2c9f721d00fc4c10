/* A set of lines that a game has shown, without what changes from turn to turn: "Score: 120" and
 * "Score: 8" are one phrase. Words for the end of a game cannot be listed, in every language, but
 * they can be told by this: no ordinary turn shows them. */
#ifndef GAME_PHRASES_H
#define GAME_PHRASES_H

#include "base/span.h"

enum { PHRASES_MAX = 1024 };

/* A zeroed one is empty. A full one takes no more. */
typedef struct {
    int count;
    uint64_t hashes[PHRASES_MAX];
} Phrases;

/* Adds each line of plain text. */
void phrases_add_lines(Phrases *phrases, Span text);

/* Adds those of `others` that are not in `except`, which may be NULL. */
void phrases_add(Phrases *phrases, const Phrases *others, const Phrases *except);

bool phrases_have_all(const Phrases *phrases, const Phrases *others);

#endif
