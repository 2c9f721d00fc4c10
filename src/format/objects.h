/* The two formats that are JSON objects: ours and the web game's. */
#ifndef FORMAT_OBJECTS_H
#define FORMAT_OBJECTS_H

#include "format/text.h"
#include "game/board.h"

/* Writes the board as a JSON list of rows. */
void lists_write(Text *text, const Board *board);

#endif
