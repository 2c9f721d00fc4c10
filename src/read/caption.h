/* A caption is the text above, beside or below a board. Two things are kept of it: the directions
 * that it names, and its numbers with their labels. score.h chooses the score among those. */
#ifndef READ_CAPTION_H
#define READ_CAPTION_H

#include "base/span.h"
#include "game/board.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* What the words before a number say of it. A later kind says more surely that it is the score. */
typedef enum {
    LABEL_BEST,        /* "High score:". Such a number is not kept. */
    LABEL_FIELD,       /* "Moves:", or another field of ours. This is not kept either. */
    LABEL_UNKNOWN,     /* Any other words, in any language. */
    LABEL_NONE,        /* The number has a line to itself. */
    LABEL_ABOUT_SCORE, /* "score" or "points" among other words, as in "prev_score". */
    LABEL_POINTS,      /* "Points:" */
    LABEL_SCORE,       /* "Score:", or "Your score is". */
} LabelKind;

typedef struct {
    uint32_t name; /* A hash of its words, by which it is known again at the next board. */
    LabelKind kind;
    bool has_sign; /* It ends in : or =, so the number is no part of a sentence. */
} Label;

/* The value of a figure that is negative, a fraction, or too large to be a score. */
enum { FIGURE_UNUSABLE = -1 };

/* A number in the text. */
typedef struct {
    int64_t value;
    Label label;
} Figure;

enum { FIGURES_MAX = 32 };

/* What is kept of a caption. caption_clear makes it empty. */
typedef struct {
    unsigned directions;  /* A bit for each direction that it has as a word. */
    bool has_lone_number; /* Some line of it is only a number. */
    Label awaited;        /* The label that its last line ended in, for a number on the next. */
    int count; /* How many figures it has. When they are too many, the least likely is dropped. */
    Figure figures[FIGURES_MAX];
} Caption;

static inline void caption_clear(Caption *caption)
{
    caption->directions = 0;
    caption->has_lone_number = false;
    caption->awaited = (Label){.kind = LABEL_NONE};
    caption->count = 0;
}

/* Copies only the figures in use, so it is much cheaper than assignment. */
static inline void caption_copy(Caption *copy, const Caption *caption)
{
    memcpy(copy, caption, offsetof(Caption, figures));
    for (int index = 0; index < caption->count; index++)
        copy->figures[index] = caption->figures[index];
}

/* Adds some text. Only in a whole line can a number stand alone. */
void caption_add_text(Caption *caption, Span text, bool is_whole_line);
void caption_add_lone_number(Caption *caption, int64_t number);

/* Adds a JSON key with its plain value. */
void caption_add_member(Caption *caption, Span key, Span value);

/* Notes that a direction was named. NO_DIRECTION adds nothing. */
void caption_add_direction(Caption *caption, Direction direction);

/* Adds one caption to the end of another, and clears the first. */
void caption_move(Caption *from, Caption *to);

#endif
