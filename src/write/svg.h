/* Pictures: one board as an SVG document, or a film, which is a whole game as a document that
 * plays by itself, again and again. */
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
    int64_t delay;    /* milliseconds for each step */
    int64_t steps;    /* so far, in the open document */
    uint64_t defined; /* a bit for each rank whose tile it has */
} Film;

/* Adds the state that this move led to, or with NO_DIRECTION the first. That opens a document. */
void film_add(Film *film, Text *text, const Game *game, Direction move);

/* Closes the document, given what was last added. */
void film_end(Film *film, Text *text, const Game *game, Direction move);

#endif
