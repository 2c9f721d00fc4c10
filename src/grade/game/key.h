/* What is typed at a game in one turn. */
#ifndef GRADE_GAME_KEY_H
#define GRADE_GAME_KEY_H

#include "base/span.h"
#include "base/text.h"
#include "game/keys.h"

#include <stdbool.h>

/* The bytes of a key, a word or an answer. An arrow is Escape, [ and its letter. In line mode it
 * gets an Enter, unless it ends in one. */
typedef struct {
    char text[KEY_WORD_SIZE + 1];
} Key;

Key key_of(Span word, bool adds_enter);

/* Whether one of so many keys has this text. */
bool keys_include(const Key *keys, int count, const char *text);

/* As a person would call it: Enter, 'a', or the left arrow. */
void key_describe(Text *text, const Key *key);

#endif
