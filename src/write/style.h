/* What every format is given besides the game: what its destination can show. */
#ifndef WRITE_STYLE_H
#define WRITE_STYLE_H

#include "base/text.h"
#include "game/game.h"

#include <stdbool.h>

/* Each field allows something that plain ASCII lacks. */
typedef struct {
    bool color, unicode; /* Colour codes, and box characters in UTF-8. */
} Style;

/* Writes one board, with a line end. The format must be able to hold it. */
typedef void WriteFunction(Text *text, const Game *game, Style style);

#endif
