/* Each fast path gives what the plain one does. */
#include "check.h"

#include "base/error.h"
#include "game/board.h"
#include "game/game.h"
#include "game/packed.h"
#include "game/turn.h"
#include "play/fast.h"
#include "play/infer.h"
#include "play/judge.h"
#include "play/run.h"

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

static bool play_turn_of(const Run *run, int index, Game *game, Slide *slide)
{
    Placement given;
    const Turn turn = run_turn(run, index, &given);
    return turn_play(&turn, game, slide, &(Error){0});
}

/* Returns how many turns the fast path took. */
static int check_run(FastFunction *path, const Game *start, const Run *run, bool strict)
{
    Game fast, plain;
    game_copy(&fast, start);
    game_copy(&plain, start);
    int index = 0;
    for (int taken; (taken = path(&fast, run, index, RUN_LENGTH - index, strict)) > 0;) {
        for (Slide slide; taken > 0; taken--)
            CHECK(play_turn_of(run, index++, &plain, &slide) && (slide.moved || !strict));
        CHECK(game_equal(&fast, &plain));
    }
    CHECK(game_equal(&fast, &plain));
    return index;
}

/* Adds a move with the tile and the points that it has in this game, but for a rare fault. */
static void add_given_turn(Run *run, Game *game)
{
    Placement tile = {2, pick(SIDE), pick(SIDE)};
    Direction direction = (Direction)pick(DIRECTION_COUNT);
    for (int tries = pick(300) > 0 ? 4 : 0; tries > 0 && !board_can_slide(&game->board, direction);
         tries--)
        direction = (Direction)((direction + 1) % DIRECTION_COUNT);
    Game before;
    game_copy(&before, game);
    play_move(game, direction);
    if (pick(300) > 0)
        infer_placements(&before.board, direction, &game->board, &tile);
    run->points[run->count] = (uint32_t)(game->score - before.score) + (pick(300) == 0 ? 4 : 0);
    CHECK(run_add(run, direction, tile));
}

/* `given` of each three turns have their tile. */
static void pick_run(Run *run, const Game *start, int given)
{
    Game game;
    game_copy(&game, start);
    game.has_seed = true;
    run->has_points = given == 3 && pick(2) == 0;
    for (run->count = 0; run->count < RUN_LENGTH;) {
        if (pick(3) < given && board_is_usual_size(&game.board)) {
            add_given_turn(run, &game);
        } else {
            run->turns[run->count] = (uint8_t)pick(DIRECTION_COUNT);
            play_move(&game, run->turns[run->count++]);
        }
    }
}

void test_runs(void)
{
    static Run run;
    FastFunction *const bmi2_path = fast_bmi2_path(true);
    int whole = 0, handed_over = 0, given_turns = 0;
    for (int round = 0; round < 4000; round++) {
        Game game;
        const bool strict = pick(4) == 0;
        const int given = round % 3 > 0 ? 0 : 1 + 2 * pick(2);
        pick_game(&game, PACKED_MAX_RANK + 1);
        if (round % 2 == 0)
            pick_boundary_board(&game.board);
        pick_run(&run, &game, given);
        const int taken = check_run(fast_play_portably, &game, &run, strict);
        CHECK(bmi2_path == NULL || check_run(bmi2_path, &game, &run, strict) == taken);
        whole += taken == RUN_LENGTH;
        handed_over += !strict && taken > 0 && taken < RUN_LENGTH;
        given_turns += given == 3 ? taken : 0;
    }
    CHECK(whole > 100 && handed_over > 100 && given_turns > 2000);
}

void test_packed_infer(void)
{
    int found = 0, missed = 0;
    for (int round = 0; round < 40000; round++) {
        Board before, after;
        Placement tile, plain[PACKED_CELLS];
        pick_board(&before, SIDE, SIDE, round % 2 == 0 ? 3 : 11);
        board_copy(&after, &before);
        const Slide slide = board_slide(&after, (Direction)pick(DIRECTION_COUNT));
        for (int changes = pick(3); changes > 0; changes--)
            after.cells[pick(PACKED_CELLS)] = tile_of_rank(pick(4));
        const Claim claim = {&after, pick(2) == 0, slide.points + (pick(8) == 0 ? 4 : 0)};
        const unsigned fits =
            infer_packed(packed_from_board(&before), packed_from_board(&after), &claim, &tile);
        if (!board_equal(&before, &after))
            CHECK(fits == infer_directions(&before, &claim, SPAWN_IF_MOVED));
        CHECK(fits == 0 ||
              (infer_placements(&before, direction_first(fits), &after, plain) == 1 &&
               plain->tile == tile.tile && plain->row == tile.row && plain->column == tile.column));
        *(fits != 0 ? &found : &missed) += 1;
    }
    CHECK(found > 1000 && missed > 1000);
}
