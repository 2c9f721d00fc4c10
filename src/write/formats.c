/* The formats that are only numbers and names, and then the table of all formats. */
#include "write/write.h"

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
        text_repeat(text, separator, !first);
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

void lists_write(Text *text, const Board *board)
{
    text_add(text, "[[");
    for (int cell = 0; cell < board_cell_count(board); cell++) {
        if (cell > 0)
            text_add(text, cell % board->columns == 0 ? "],[" : ",");
        /* A graded program's answer may hold any integer. */
        text_repeat(text, "-", board->cells[cell] < 0);
        text_add_number(
            text, (uint64_t)(board->cells[cell] < 0 ? -board->cells[cell] : board->cells[cell]));
    }
    text_add(text, "]]");
}

/* The seed is a string because most JSON readers round numbers over 2^53. */
static void add_fields(Text *text, const Game *game, Field first, Field last)
{
    for (Field field = first; field <= last; field++) {
        const bool is_string = field == FIELD_SEED || field == FIELD_SPAWN || field == FIELD_STATUS;
        if (field == FIELD_SIZE)
            continue;
        text_add(text, ",\"");
        text_add(text, field_name(field));
        text_add(text, "\":");
        if ((field == FIELD_SEED && !game->has_seed) ||
            (field == FIELD_TARGET && game->target == NO_TARGET)) {
            text_add(text, "null");
            continue;
        }
        text_repeat(text, "\"", is_string);
        field_write(text, field, game);
        text_repeat(text, "\"", is_string);
    }
}

/* Leaves the object open. */
static void add_object(Text *text, const Game *game)
{
    text_add(text, "{\"board\":");
    lists_write(text, &game->board);
    add_fields(text, game, FIELD_SCORE, FIELD_STATUS);
    text_add(text, ",\"max\":");
    text_add_number(text, (uint64_t)board_max(&game->board));
    text_add(text, ",\"legal\":[");
    legal_write(text, &game->board, "\"", ",");
    text_add_byte(text, ']');
}

void json_write(Text *text, const Game *game, Style style)
{
    (void)style;
    add_object(text, game);
    text_add(text, "}\n");
}

void json_write_hint(Text *text, const Game *game, Direction move)
{
    add_object(text, game);
    if (move == NO_DIRECTION)
        text_add(text, ",\"move\":null}\n");
    else
        text_format(text, ",\"move\":\"%s\"}\n", direction_name(move));
}

void web_write(Text *text, const Game *game, Style style)
{
    (void)style;
    const Board *board = &game->board;
    text_format(text, "{\"grid\":{\"size\":%d,\"cells\":[[", board->columns);
    for (int x = 0; x < board->columns; x++) {
        for (int y = 0; y < board->rows; y++) {
            const Tile tile = board->cells[y * board->columns + x];
            text_add(text, y > 0 ? "," : x > 0 ? "],[" : "");
            if (tile == 0)
                text_add(text, "null");
            else
                text_format(text, "{\"position\":{\"x\":%d,\"y\":%d},\"value\":%lld}", x, y,
                            (long long)tile);
        }
    }
    text_add(text, "]]}");
    add_fields(text, game, FIELD_SCORE, FIELD_SCORE);
    const char *won = game_status(game) == STATUS_WON ? "true" : "false";
    text_format(text, ",\"over\":%s,\"won\":%s,\"keepPlaying\":%s",
                board_is_dead(board) ? "true" : "false", won, won);
    add_fields(text, game, FIELD_MOVES, FIELD_STATUS);
    text_add(text, "}\n");
}

const Format formats[] = {
    {.name = "state", .write = state_write},
    {.name = "log", .write = start_write, .is_log = true},
    {.name = "grid", .write = grid_write, .is_board_only = true, .between = "\n"},
    {.name = "line", .write = line_write},
    {.name = "box", .write = box_write},
    {.name = "json", .write = json_write},
    {.name = "web", .write = web_write, .only_usual_size = true},
    {.name = "hex", .write = hex_write, .is_board_only = true, .max_rank = 35},
    {.name = "bitboard",
     .write = bitboard_write,
     .is_board_only = true,
     .only_usual_size = true,
     .max_rank = PACKED_MAX_RANK},
    {.name = "svg", .write = svg_write, .is_board_only = true, .is_document = true},
    {.name = "animation", .is_film = true, .is_document = true},
    {.name = NULL},
};

const Format *format_find(const char *name)
{
    for (const Format *format = formats; format->name != NULL; format++)
        if (span_is(span_of(name), format->name))
            return format;
    return NULL;
}

bool format_check(const Format *format, const Board *board, Error *error)
{
    if (format->only_usual_size && !board_is_usual_size(board))
        return refuse(error,
                      PHRASE("'%s' holds only 4x4 boards, and this one is %dx%d", format->name,
                             board->rows, board->columns),
                      "choose another format with --to");
    if (format->max_rank != 0 && tile_rank(board_max(board)) > format->max_rank)
        return refuse(error,
                      PHRASE("'%s' holds tiles only up to %lld, and this board has %lld",
                             format->name, (long long)tile_of_rank(format->max_rank),
                             (long long)board_max(board)),
                      "choose another format with --to");
    return true;
}
