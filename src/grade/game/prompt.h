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

/* Keys that are pressed together. Four are in the order of the directions, as far as is known. */
typedef struct {
    int count;
    bool is_binding; /* everyone knows what they mean, so one that goes another way is a fault */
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

/* Takes in the text of the screen that this answer has led to. */
void prompt_read(Prompt *prompt, Span text, const char *answer);

bool prompt_shows(const Prompt *prompt, const char *word);

#endif
