/* What is typed at a game in one turn. */
#ifndef GRADE_GAME_KEY_H
#define GRADE_GAME_KEY_H

#include "base/span.h"
#include "base/text.h"
#include "game/keys.h"

#include <stdbool.h>

/* The bytes of a key, a word or an answer. An arrow is Escape, [ and its letter. In line mode the
 * console adds Enter, unless the text ends in one. */
typedef struct {
    char text[KEY_WORD_SIZE + 1];
} Key;

Key key_of(Span word, bool adds_enter);

/* Whether any of the keys has this text. */
bool keys_include(const Key *keys, int count, const char *text);

/* Writes the key as a person would name it: Enter, 'a', or the left arrow. */
void key_describe(Text *text, const Key *key);

#endif
