#include "write/plain.h"

#include "game/fields.h"

#include <string.h>

/* As put_number. The length of a tile cannot be predicted, so the usual ones come from a table. */
static char *put_cell(char *at, Tile cell)
{
    static const struct {
        char digits[7], length;
    } tiles[] = {{"0", 1},    {"2", 1},    {"4", 1},     {"8", 1},    {"16", 2},   {"32", 2},
                 {"64", 2},   {"128", 3},  {"256", 3},   {"512", 3},  {"1024", 4}, {"2048", 4},
                 {"4096", 4}, {"8192", 4}, {"16384", 5}, {"32768", 5}};
    if (((uint64_t)cell & (((uint64_t)cell - 1) | ~(uint64_t)0xFFFE)) != 0)
        return put_number(at, (uint64_t)cell);
    memcpy(at, &tiles[tile_rank(cell)], sizeof *tiles);
    return at + tiles[tile_rank(cell)].length;
}

void cells_write(Text *text, const Board *board, char between_cells, char between_rows)
{
    char *at = text_reserve(text, (size_t)board_cell_count(board) * (NUMBER_LENGTH_MAX + 1));
    const Tile *cell = board->cells;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            at = put_cell(at, *cell++);
            *at++ = between_cells;
        }
        at[-1] = between_rows;
    }
    text_end_at(text, at - 1);
}

void legal_write(Text *text, const Board *board, const char *quotes, const char *separator)
{
    bool first = true;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        if (!board_can_slide(board, direction))
            continue;
        if (!first)
            text_add(text, separator);
        text_add(text, quotes);
        text_add(text, direction_name(direction));
        text_add(text, quotes);
        first = false;
    }
}

void trailer_write(Text *text, const Game *game)
{
    text_add(text, "# ");
    fields_write(text, game);
    text_add_byte(text, '\n');
}

void grid_write(Text *text, const Game *game, Style style)
{
    (void)style;
    cells_write(text, &game->board, ' ', '\n');
    text_add_byte(text, '\n');
}

void state_write(Text *text, const Game *game, Style style)
{
    grid_write(text, game, style);
    trailer_write(text, game);
}

void line_write(Text *text, const Game *game, Style style)
{
    (void)style;
    cells_write(text, &game->board, ',', '/');
    text_add_byte(text, ' ');
    fields_write(text, game);
    text_add_byte(text, '\n');
}

void start_write(Text *text, const Game *game, Style style)
{
    text_add(text, "start ");
    line_write(text, game, style);
}

static void add_rank(Text *text, Tile tile)
{
    text_add_byte(text, "0123456789abcdefghijklmnopqrstuvwxyz"[tile_rank(tile)]);
}

void hex_write(Text *text, const Game *game, Style style)
{
    (void)style;
    for (int cell = 0; cell < board_cell_count(&game->board); cell++)
        add_rank(text, game->board.cells[cell]);
    text_add_byte(text, '\n');
}

void bitboard_write(Text *text, const Game *game, Style style)
{
    (void)style;
    text_add(text, "0x");
    for (int cell = board_cell_count(&game->board) - 1; cell >= 0; cell--)
        add_rank(text, game->board.cells[cell]);
    text_add_byte(text, '\n');
}
