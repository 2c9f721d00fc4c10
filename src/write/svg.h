/* The parts of a picture, for the svg format and for a film. */
#ifndef WRITE_SVG_H
#define WRITE_SVG_H

#include "base/text.h"
#include "game/board.h"

/* How far a row or a column is from the edge. One past the last gives the board's own extent. */
int svg_offset(int index);

/* Opens a document for a board of this size, with `footer` more height below it. */
void svg_open(Text *text, Size size, int footer);

void svg_add_cell(Text *text, Tile tile, int x, int y);
void svg_add_board(Text *text, const Board *board);

#endif
