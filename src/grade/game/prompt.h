/* A prompt is a screen at which a game waits for a key. Its words are the likeliest answers to a
 * menu, and may name the keys that move the tiles. */
#ifndef GRADE_GAME_PROMPT_H
#define GRADE_GAME_PROMPT_H

#include "base/span.h"
#include "game/board.h"
#include "grade/game/console.h"
#include "grade/game/key.h"
#include "grade/game/lattice.h"

#include <stdbool.h>
#include <stdint.h>

enum { PROMPT_WORDS_MAX = 40 };

/* Keys that are tried as a set, such as wasd. A set of four is in the order left, up, right, down,
 * as far as that is known. */
typedef struct {
    int count;
    bool is_binding; /* Their meaning is well known, so a key that goes another way is a fault. */
    Key keys[FAMILY_MAX];
} KeyFamily;

typedef struct {
    Answers answers;    /* What leads here from the start. */
    Tile offered;       /* The tiles that the menus on the way offered, or-ed together. */
    Tile shown;         /* The tiles that this screen shows, or-ed together. */
    uint64_t signature; /* A hash of its words, which tells whether it has been seen before. */
    bool wants_lines;   /* The terminal is in line mode here. */
    int word_count;
    Key words[PROMPT_WORDS_MAX]; /* The likeliest answers come first. */
    KeyFamily named;             /* Its words for the directions, such as goLeft. */
    KeyFamily phrases;           /* The same in two words each, such as "move left". */
} Prompt;

/* Fills in the words, the tiles shown and the signature from the text of the screen. `answer` is
 * what was typed to get there. */
void prompt_read(Prompt *prompt, Span text, const char *answer);

/* Whether this is one of the prompt's words. */
bool prompt_shows(const Prompt *prompt, const char *word);

#endif
