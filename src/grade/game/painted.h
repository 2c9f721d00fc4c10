/* Reads a board that is drawn with nothing but coloured backgrounds, so that its empty cells leave
 * no trace in the text. The painted block is cut into equal cells, and each number is put in its
 * own. */
#ifndef GAME_PAINTED_H
#define GAME_PAINTED_H

#include "game/board.h"
#include "read/screen.h"

bool painted_find(const Screen *screen, Size size, Board *board);

#endif
