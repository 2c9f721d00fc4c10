#include "write/palette.h"

enum { CUBE_START = 16, BLACK = 16, WHITE = 231 };

Colors palette_colors(Tile tile)
{
    /* Round the colour wheel, darker as it goes: one for each tile that 4x4 can reach. */
    static const Colors colors[] = {
        {188, BLACK}, {223, BLACK}, {221, BLACK}, {214, BLACK}, {209, BLACK}, {160, WHITE},
        {218, BLACK}, {177, BLACK}, {111, BLACK}, {80, BLACK},  {76, BLACK},  {28, WHITE},
        {24, WHITE},  {20, WHITE},  {91, WHITE},  {125, WHITE}, {94, WHITE},
    };
    return colors[(size_t)(tile_rank(tile) - 1) % (sizeof colors / sizeof *colors)];
}

uint32_t palette_rgb(int index)
{
    static const uint32_t levels[] = {0x00, 0x5F, 0x87, 0xAF, 0xD7, 0xFF};
    index -= CUBE_START;
    return levels[index / 36] << 16 | levels[index / 6 % 6] << 8 | levels[index % 6];
}
