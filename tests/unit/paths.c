/* Each fast path gives what the plain one does. */
#include "check.h"

#include "game/packed.h"
#include "play/fast.h"

enum { SIDE = BOARD_USUAL_SIDE, RUN_LENGTH = 300 };

void test_packed_slide(void)
{
    packed_prepare();
    /* Every row, in each place in turn, among random others. */
    for (unsigned row = 0; row < PACKED_ROW_COUNT; row++) {
        Board board;
        pick_board(&board, SIDE, SIDE, PACKED_MAX_RANK - 1);
        const unsigned shift = 16 * (unsigned)pick(SIDE);
        const Packed packed =
            (packed_from_board(&board) & ~((Packed)0xFFFF << shift)) | (Packed)row << shift;
        for (Direction direction = LEFT; direction <= DOWN; direction++) {
            const Packed start = direction % 2 == 0 ? packed : packed_transpose(packed);
            packed_to_board(start, &board);
            board_slide(&board, direction);
            if (tile_rank(board_max(&board)) <= PACKED_MAX_RANK)
                CHECK(packed_slide(start, direction) == packed_from_board(&board));
        }
    }
}

/* A chain of tiles from 32768 down, whose sum is about to pass 65536 or has passed it. */
static void pick_boundary_board(Board *board)
{
    board_clear(board, SIDE, SIDE);
    for (int cell = 0; cell < 12; cell++)
        board->cells[cell / SIDE % 2 == 0 ? cell : cell ^ 3] = tile_of_rank(PACKED_MAX_RANK - cell);
    board->cells[15] = tile_of_rank(pick(5));
    board->cells[12] = pick(4) == 0 ? tile_of_rank(PACKED_MAX_RANK) : 0;
}

/* Returns how many moves the fast path took. */
static int check_run(FastFunction *run, const Game *start, const uint8_t *directions, bool strict)
{
    Game fast, plain;
    game_copy(&fast, start);
    game_copy(&plain, start);
    int index = 0;
    for (int taken; (taken = run(&fast, directions + index, RUN_LENGTH - index, strict)) > 0;) {
        for (; taken > 0; taken--)
            CHECK(play_move(&plain, directions[index++]) || !strict);
        CHECK(game_equal(&fast, &plain));
    }
    CHECK(game_equal(&fast, &plain));
    return index;
}

void test_runs(void)
{
    FastFunction *const bmi2_path = fast_bmi2_path(true);
    int whole = 0, handed_over = 0;
    for (int round = 0; round < 4000; round++) {
        Game game;
        uint8_t directions[RUN_LENGTH];
        const bool strict = pick(4) == 0;
        pick_game(&game, PACKED_MAX_RANK + 1);
        if (round % 2 == 0)
            pick_boundary_board(&game.board);
        for (int index = 0; index < RUN_LENGTH; index++)
            directions[index] = (uint8_t)pick(DIRECTION_COUNT);
        const int taken = check_run(fast_play_portably, &game, directions, strict);
        CHECK(bmi2_path == NULL || check_run(bmi2_path, &game, directions, strict) == taken);
        whole += taken == RUN_LENGTH;
        handed_over += !strict && taken > 0 && taken < RUN_LENGTH;
    }
    CHECK(whole > 100 && handed_over > 100);
}
