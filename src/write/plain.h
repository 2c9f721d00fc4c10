/* The formats that are only numbers and names, and the parts that other formats share with them. */
#ifndef WRITE_PLAIN_H
#define WRITE_PLAIN_H

#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "write/style.h"

/* start_write writes the first line of a log. */
WriteFunction state_write, grid_write, line_write, hex_write, bitboard_write, start_write;

/* Writes the cells, with one character between those of a row and another between rows. */
void cells_write(Text *text, const Board *board, char between_cells, char between_rows);

/* Writes the directions that slide a tile, each in the quote given, with a separator between. */
void legal_write(Text *text, const Board *board, const char *quotes, const char *separator);

/* Writes "# " and the fields, as the last line of a state. */
void trailer_write(Text *text, const Game *game);

#endif
