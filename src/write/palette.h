/* The colour of each tile, for terminals and pictures alike. */
#ifndef WRITE_PALETTE_H
#define WRITE_PALETTE_H

#include "game/board.h"

#include <stdint.h>

/* Indexes into the 6x6x6 cube of a 256-colour terminal, which no theme changes. Both are always
 * set, so a tile reads the same on a dark and a light background. */
typedef struct {
    int paper, ink; /* The colour of the background, and of the digits. */
} Colors;

Colors palette_colors(Tile tile);

/* An index's colour as 0xRRGGBB. */
uint32_t palette_rgb(int index);

#endif
