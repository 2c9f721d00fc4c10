/* The two formats that are JSON objects: ours and the web game's. */
#ifndef WRITE_JSON_H
#define WRITE_JSON_H

#include "base/text.h"
#include "game/board.h"

/* Writes the board as a JSON list of rows. */
void lists_write(Text *text, const Board *board);

#endif
