/* The formats that are only numbers: state, grid, line, hex, bitboard, and the start of a log. */
#ifndef WRITE_PLAIN_H
#define WRITE_PLAIN_H

#include "base/text.h"
#include "game/game.h"

/* Writes the cells, with one character between those of a row and another between rows. */
void cells_write(Text *text, const Board *board, char between_cells, char between_rows);

/* Writes the directions that slide a tile, each in the quote given, with a separator between. */
void legal_write(Text *text, const Board *board, const char *quotes, const char *separator);

void trailer_write(Text *text, const Game *game);

#endif
