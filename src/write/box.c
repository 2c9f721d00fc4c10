#include "write/box.h"

#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "write/palette.h"
#include "write/plain.h"

/* A box keeps its width until a tile passes four digits, so it stays still during a game. */
enum { DIGITS_MIN = 4 };

typedef struct {
    char left[4], stroke[4], joint[4], right[4];
} Border;

static void add_border(Text *text, const Border *border, int columns, int width, Style style)
{
    static const Border ascii = {"+", "-", "+", "+"};
    border = style.unicode ? border : &ascii;
    for (int column = 0; column < columns; column++) {
        text_add(text, column == 0 ? border->left : border->joint);
        text_repeat(text, border->stroke, width);
    }
    text_add(text, border->right);
    text_add_byte(text, '\n');
}

static void add_cell(Text *text, Tile tile, int width, Style style)
{
    if (tile == 0) {
        text_repeat(text, " ", width);
        return;
    }
    const int padding = width - number_width(tile);
    if (style.color)
        text_format(text, "\033[1;38;5;%d;48;5;%dm", palette_colors(tile).ink,
                    palette_colors(tile).paper);
    text_repeat(text, " ", padding - padding / 2);
    text_add_number(text, (uint64_t)tile);
    text_repeat(text, " ", padding / 2);
    if (style.color)
        text_add(text, "\033[0m");
}

void box_write(Text *text, const Game *game, Style style)
{
    static const Border top = {"╭", "─", "┬", "╮"}, middle = {"├", "─", "┼", "┤"},
                        bottom = {"╰", "─", "┴", "╯"};
    const char *bar = style.unicode ? "│" : "|";
    const Board *board = &game->board;
    const int digits = number_width(board_max(board));
    const int width = 2 + (digits > DIGITS_MIN ? digits : DIGITS_MIN);
    for (int row = 0; row < board->rows; row++) {
        add_border(text, row == 0 ? &top : &middle, board->columns, width, style);
        for (int column = 0; column < board->columns; column++) {
            text_add(text, bar);
            add_cell(text, board->cells[row * board->columns + column], width, style);
        }
        text_add(text, bar);
        text_add_byte(text, '\n');
    }
    add_border(text, &bottom, board->columns, width, style);
    trailer_write(text, game);
}
