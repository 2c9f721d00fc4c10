/* Tells from a game's text, in any language, whether it has announced an end. */
#ifndef GAME_ORDINARY_H
#define GAME_ORDINARY_H

#include "grade/game/tally.h"

enum { CROWDED_MAX = 32 };

/* A turn with few empty cells and a move left, which showed text that no roomy turn had. */
typedef struct {
    Phrases phrases;
    Step fault; /* if it turns out to have been the text of an end */
} CrowdedTurn;

/* What the ordinary turns of all games have shown. A zeroed one is ready. */
typedef struct {
    Phrases roomy; /* by turns with three or more empty cells */
    int crowded_count;
    CrowdedTurn crowded[CROWDED_MAX];
} Ordinary;

/* Notes a turn after which a move is left. `step` has its boards and its direction. */
void ordinary_add(Ordinary *ordinary, const Step *step, const Console *console);

typedef enum {
    NEWS_NONE,
    NEWS_OLD, /* an earlier turn, with a move left, showed all that is new in it */
    NEWS_FRESH,
} News;

/* What these phrases say beyond the roomy turns. For NEWS_OLD, `earlier` gets that turn. */
News ordinary_compare(const Ordinary *ordinary, const Phrases *phrases, Step *earlier);

#endif
