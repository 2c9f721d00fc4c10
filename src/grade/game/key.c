#include "grade/game/key.h"

#include "game/board.h"

#include <stdio.h>
#include <string.h>

Key key_of(Span word, bool adds_enter)
{
    Key key;
    snprintf(key.text, sizeof key.text, "%.*s%s", (int)span_length(word), word.start,
             adds_enter ? "\r" : "");
    return key;
}

bool keys_include(const Key *keys, int count, const char *text)
{
    while (count > 0 && strcmp(keys[count - 1].text, text) != 0)
        count--;
    return count > 0;
}

void key_describe(Text *text, const Key *key)
{
    const Span word = span_trim(span_of(key->text), "\r");
    if (key->text[0] == '\033')
        text_format(text, "the %s arrow",
                    direction_name((const Direction[]){UP, DOWN, RIGHT, LEFT}[word.end[-1] - 'A']));
    else if (span_is_empty(word))
        text_add(text, "Enter");
    else
        text_format(text, "'%.*s'", (int)span_length(word), word.start);
}
