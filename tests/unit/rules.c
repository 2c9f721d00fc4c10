/* The plain slide, which every other path is held to. */
#include "check.h"

#include "game/board.h"
#include "game/game.h"

enum { ROUNDS = 10000, SAFE_RANK = TILE_MAX_RANK - 1 };

static void close_up(Tile *row, int length)
{
    for (int pass = 0; pass < length; pass++) {
        for (int at = 0; at + 1 < length; at++) {
            if (row[at] == 0) {
                row[at] = row[at + 1];
                row[at + 1] = 0;
            }
        }
    }
}

/* The rule as a textbook gives it: close up, merge neighbours, close up again. */
static int64_t slide_left_slowly(Board *board)
{
    int64_t points = 0;
    for (Tile *row = board->cells; row < board->cells + board_cell_count(board);
         row += board->columns) {
        close_up(row, board->columns);
        for (int at = 0; at + 1 < board->columns; at++) {
            if (row[at] == row[at + 1]) {
                points += row[at] *= 2;
                row[at + 1] = 0;
            }
        }
        close_up(row, board->columns);
    }
    return points;
}

void test_slide(void)
{
    for (int round = 0; round < ROUNDS; round++) {
        Game game;
        Board slid;
        bool any_moved = false;
        pick_game(&game, SAFE_RANK);
        for (Direction direction = LEFT; direction <= DOWN; direction++) {
            board_copy(&slid, &game.board);
            const bool moved = board_slide(&slid, direction).moved;
            CHECK(board_sum(&slid) == board_sum(&game.board));
            CHECK(moved == !board_equal(&slid, &game.board));
            CHECK(moved == board_can_slide(&game.board, direction));
            any_moved |= moved;
        }
        CHECK(board_is_dead(&game.board) == (!any_moved && board_sum(&game.board) > 0));
        board_copy(&slid, &game.board);
        CHECK(board_slide(&slid, LEFT).points == slide_left_slowly(&game.board));
        CHECK(board_equal(&slid, &game.board));
    }
}

static void turn_clockwise(Board *board)
{
    Board before;
    board_copy(&before, board);
    board_clear(board, before.columns, before.rows);
    for (int row = 0; row < board->rows; row++)
        for (int column = 0; column < board->columns; column++)
            board->cells[row * board->columns + column] =
                before.cells[(before.rows - 1 - column) * before.columns + row];
}

void test_rotation(void)
{
    for (int round = 0; round < ROUNDS; round++) {
        Game game;
        Board expected, actual;
        pick_game(&game, SAFE_RANK);
        board_copy(&expected, &game.board);
        const int64_t points = board_slide(&expected, LEFT).points;
        for (Direction direction = UP; direction <= DOWN; direction++) {
            turn_clockwise(&game.board);
            turn_clockwise(&expected);
            board_copy(&actual, &game.board);
            CHECK(board_slide(&actual, direction).points == points);
            CHECK(board_equal(&actual, &expected));
        }
    }
}
