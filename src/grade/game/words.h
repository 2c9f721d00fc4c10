/* The words that a game shows, in any language. They are only ever compared, never understood. */
#ifndef GRADE_GAME_WORDS_H
#define GRADE_GAME_WORDS_H

#include "grade/game/console.h"

#include <stdbool.h>
#include <stdint.h>

enum { WORD_SET_MAX = 512 };

/* Hashes of the words that some turns showed. A zeroed set is empty. */
typedef struct {
    int count;
    uint64_t words[WORD_SET_MAX];
} WordSet;

/* Adds the words of the last turn, even if they were wiped at once. */
void words_add_turn(WordSet *said, const Console *console);

bool words_have(const WordSet *said, uint64_t hash);

#endif
