#include "write/compare.h"

#include <string.h>

static int cell_width(const Board *board)
{
    int width = 1;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        width = number_width(board->cells[cell]) > width ? number_width(board->cells[cell]) : width;
    return width + 2;
}

static bool differs(const Board *board, const Board *other, int cell)
{
    return other != NULL && size_equal(board_size(other), board_size(board)) &&
           other->cells[cell] != board->cells[cell];
}

/* Writes one row, and returns its width in characters. */
static int add_row(Text *text, const Board *board, const Board *other, int row, bool color)
{
    const int width = cell_width(board);
    for (int cell = row * board->columns; cell < (row + 1) * board->columns; cell++) {
        const bool marked = differs(board, other, cell);
        text_repeat(text, " ", width - 2 - number_width(board->cells[cell]));
        text_add(text, !marked ? " " : color ? "\033[1;7m[" : "[");
        if (board->cells[cell] == 0)
            text_add(text, ".");
        else
            text_format(text, "%lld", (long long)board->cells[cell]);
        text_add(text, !marked ? " " : color ? "]\033[0m" : "]");
    }
    return width * board->columns;
}

void compare_write(Text *text, const Panel *panels, int count, bool color)
{
    enum { TITLE_ROW = -1, GUTTER = 4 };
    int rows = 0;
    for (int index = 0; index < count; index++)
        rows = panels[index].board->rows > rows ? panels[index].board->rows : rows;
    for (int row = TITLE_ROW; row < rows; row++) {
        text_add(text, "   ");
        for (int index = 0; index < count; index++) {
            const Board *board = panels[index].board;
            const Board *other =
                count < 2 || index < count - 2 ? NULL : panels[2 * count - 3 - index].board;
            const int title_width = 1 + (int)strlen(panels[index].title);
            const int board_width = cell_width(board) * board->columns;
            int padding = GUTTER + (title_width > board_width ? title_width : board_width);
            if (row == TITLE_ROW) {
                text_format(text, " %s", panels[index].title);
                padding -= title_width;
            } else if (row < board->rows) {
                padding -= add_row(text, board, other, row, color);
            }
            text_repeat(text, " ", padding);
        }
        while (text->bytes[text->length - 1] == ' ')
            text->length--;
        text_add_byte(text, '\n');
    }
}
