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
    {.name = "state",
     .help = "the rows, and a line with the score and seed; the default",
     .write = state_write},
    {.name = "log",
     .help = "a game file, which keeps every move",
     .write = start_write,
     .is_log = true},
    {.name = "grid",
     .help = "the rows alone",
     .write = grid_write,
     .is_board_only = true,
     .between = "\n"},
    {.name = "line", .help = "the whole state on one line", .write = line_write},
    {.name = "box", .help = "a drawn table; the default on a terminal", .write = box_write},
    {.name = "json",
     .help = "an object on one line",
     .write = json_write,
     .write_step = json_write_step},
    {.name = "csv",
     .help = "a header, and a row for each board",
     .write_step = csv_write_step,
     .is_table = true},
    {.name = "web",
     .help = "what the original web game saves",
     .write = web_write,
     .only_usual_size = true},
    {.name = "hex",
     .help = "a digit for the exponent of each cell",
     .write = hex_write,
     .is_board_only = true,
     .max_rank = HEX_MAX_RANK},
    {.name = "bitboard",
     .help = "a 4x4 board as a 64-bit number",
     .write = bitboard_write,
     .is_board_only = true,
     .only_usual_size = true,
     .max_rank = PACKED_MAX_RANK},
    {.name = "svg",
     .help = "a picture of one board",
     .write = svg_write,
     .is_board_only = true,
     .is_document = true},
    {.name = "animation",
     .help = "a whole game as a moving picture",
     .is_film = true,
     .is_document = true},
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
