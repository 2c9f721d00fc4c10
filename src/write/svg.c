/* The svg format: a picture that needs no style sheet or font file. */
#include "write/svg.h"

#include "write/format.h"
#include "write/palette.h"

enum { SIDE = 80, GAP = 8, PITCH = SIDE + GAP, FONT_MAX = 40 };

int svg_offset(int index)
{
    return GAP + index * PITCH;
}

void svg_add_cell(Text *text, Tile tile, int x, int y)
{
    text_format(text,
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"6\" fill=\"#%06lx\"/>\n",
                x, y, SIDE, SIDE,
                tile == 0 ? 0x767C85UL : (unsigned long)palette_rgb(palette_colors(tile).paper));
    if (tile == 0)
        return;
    /* A bold digit is at most 0.7 of the font's size wide, and about as tall. Renderers disagree
     * on dominant-baseline, so the baseline is placed by hand. */
    const int fitting = (SIDE - GAP) * 10 / 7 / number_width(tile);
    const int font = fitting < FONT_MAX ? fitting : FONT_MAX;
    text_format(text, "<text x=\"%d\" y=\"%d\" font-size=\"%d\" fill=\"#%06lx\">%lld</text>\n",
                x + SIDE / 2, y + SIDE / 2 + font * 36 / 100, font,
                (unsigned long)palette_rgb(palette_colors(tile).ink), (long long)tile);
}

void svg_open(Text *text, Size size, int footer)
{
    const int width = svg_offset(size.columns), height = svg_offset(size.rows) + footer;
    text_format(text,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 "
                "0 %d %d\"\n"
                " font-family=\"Helvetica, Arial, sans-serif\" font-weight=\"bold\" "
                "text-anchor=\"middle\">\n"
                "<rect width=\"%d\" height=\"%d\" rx=\"12\" fill=\"#5c626b\"/>\n",
                width, height, width, height, width, height);
}

void svg_add_board(Text *text, const Board *board)
{
    for (int cell = 0; cell < board_cell_count(board); cell++)
        svg_add_cell(text, board->cells[cell], svg_offset(cell % board->columns),
                     svg_offset(cell / board->columns));
}

void svg_write(Text *text, const Game *game, Style style)
{
    (void)style;
    svg_open(text, board_size(&game->board), 0);
    svg_add_board(text, &game->board);
    text_add(text, "</svg>\n");
}
