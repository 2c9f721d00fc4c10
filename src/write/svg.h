/* Writes pictures in SVG: either one board, or a film, which is a document that plays a whole game
 * by itself, again and again. */
#ifndef WRITE_SVG_H
#define WRITE_SVG_H

#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "write/style.h"

#include <stdint.h>

WriteFunction svg_write;

enum { FILM_USUAL_DELAY = 200 };

/* Start with only `delay` set. */
typedef struct {
    int64_t delay;    /* How long each step shows, in milliseconds. */
    int64_t steps;    /* How many steps the open document has. */
    uint64_t defined; /* A bit for each rank whose tile the document has defined. */
} Film;

/* Adds the state that this move led to. The first state, whose move is NO_DIRECTION, opens a
 * document. */
void film_add(Film *film, Text *text, const Game *game, Direction move);

/* Closes the document. The game and the move must be those that were added last. */
void film_end(Film *film, Text *text, const Game *game, Direction move);

#endif
