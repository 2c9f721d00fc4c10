#include "game/packed.h"

uint16_t packed_slid_rows[2][PACKED_ROW_COUNT];

uint8_t packed_empty_counts[PACKED_ROW_COUNT];

uint16_t packed_row_points[PACKED_ROW_COUNT];

static Packed pack(const Tile *cells, int count)
{
    Packed packed = 0;
    while (count-- > 0)
        packed = packed << 4 | (Packed)tile_rank(cells[count]);
    return packed;
}

static void unpack(Packed packed, Tile *cells, int count)
{
    for (int cell = 0; cell < count; cell++)
        cells[cell] = tile_of_rank((int)(packed >> 4 * cell & 15));
}

static uint16_t mirrored(unsigned row)
{
    return (uint16_t)(row << 12 | (row & 0xF0) << 4 | (row >> 4 & 0xF0) | row >> 12);
}

void packed_prepare(void)
{
    /* Row 1 holds a tile, so its entry is 0 only until the tables are filled. */
    if (packed_slid_rows[0][1] != 0)
        return;
    Board board;
    board_clear(&board, 1, BOARD_USUAL_SIDE);
    for (unsigned row = 0; row < PACKED_ROW_COUNT; row++) {
        unpack(row, board.cells, BOARD_USUAL_SIDE);
        packed_row_points[row] = (uint16_t)board_slide(&board, LEFT).points;
        const uint16_t slid = (uint16_t)pack(board.cells, BOARD_USUAL_SIDE);
        packed_empty_counts[row] = (uint8_t)board_empty_count(&board);
        packed_slid_rows[0][row] = slid;
        packed_slid_rows[1][mirrored(row)] = mirrored(slid);
    }
}

Packed packed_from_board(const Board *board)
{
    return pack(board->cells, PACKED_CELLS);
}

void packed_to_board(Packed packed, Board *board)
{
    board->rows = board->columns = BOARD_USUAL_SIDE;
    unpack(packed, board->cells, PACKED_CELLS);
}
