#include "write/formats.h"

#include "base/span.h"
#include "game/packed.h"
#include "write/box.h"
#include "write/csv.h"
#include "write/json.h"
#include "write/plain.h"
#include "write/svg.h"

/* The hex format goes on past f, with a letter for each rank up to z. */
enum { HEX_MAX_RANK = 35 };

const Format formats[] = {
    {.name = "state", .write = state_write},
    {.name = "log", .write = start_write, .is_log = true},
    {.name = "grid", .write = grid_write, .is_board_only = true, .between = "\n"},
    {.name = "line", .write = line_write},
    {.name = "box", .write = box_write},
    {.name = "json", .write = json_write, .write_step = json_write_step},
    {.name = "csv", .write_step = csv_write_step, .is_table = true},
    {.name = "web", .write = web_write, .only_usual_size = true},
    {.name = "hex", .write = hex_write, .is_board_only = true, .max_rank = HEX_MAX_RANK},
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
