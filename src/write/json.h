/* Writes a board as JSON: in our own form, or as the original web game saves it. */
#ifndef WRITE_JSON_H
#define WRITE_JSON_H

#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "write/style.h"

WriteFunction json_write, web_write;

/* As json_write, with the best move or NO_DIRECTION. */
void json_write_hint(Text *text, const Game *game, Direction move);

/* Writes the board as a JSON list of rows. */
void lists_write(Text *text, const Board *board);

#endif
