/* The computer's search. What it costs is counted in new tiles tried, never in time. */
#include "check.h"

#include "game/board.h"
#include "game/game.h"
#include "game/packed.h"
#include "solve/evaluate.h"
#include "solve/lanes.h"
#include "solve/rows.h"
#include "solve/search.h"
#include "solve/walk.h"

#include <stdlib.h>

enum { SIDE = BOARD_USUAL_SIDE };

/* What lanes_best_move must give. */
static Value best_move_slowly(const Evaluator *evaluator, const Board *board)
{
    Value best = INT64_MIN;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        Board slid;
        board_copy(&slid, board);
        if (board_slide(&slid, direction).moved)
            best = value_larger(best, evaluate_board(evaluator, &slid));
    }
    return best;
}

/* The tables give the plain values, also when they have been filled from boards of other sizes. */
void test_evaluation(void)
{
    Search *search = search_create(1, tuned_weights);
    Tree *tree = &search->tree;
    for (int round = 0; round < 20000; round++) {
        Board board;
        pick_board(&board, SIDE, SIDE, PACKED_MAX_RANK);
        CHECK(rows_evaluate(&tree->rows, packed_from_board(&board)) ==
              evaluate_board(&tree->evaluator, &board));
        const int rows = 1 + pick(LANES_MAX_SIDE), columns = 1 + pick(LANES_MAX_SIDE);
        pick_board(&board, rows, columns, round % 2 == 0 ? TILE_MAX_RANK : 3);
        CHECK(lanes_best_move(&tree->lanes, &board) == best_move_slowly(&tree->evaluator, &board));
    }
    free(search);
}

/* The tree as its header describes it, with no cache. */
static Value walk_slowly(Tree *tree, const Board *slid, int depth)
{
    if (depth <= 0)
        return evaluate_board(&tree->evaluator, slid);
    Value total = 0;
    for (int choice = 0; choice < 2 * board_cell_count(slid); choice++) {
        const int cell = choice / 2, rank = 1 + choice % 2,
                  percent = tree_percent(tree, rank, depth);
        if (slid->cells[cell] != 0 || percent == 0)
            continue;
        Board board, reply;
        board_copy(&board, slid);
        board.cells[cell] = tile_of_rank(rank);
        Value best = board_is_dead(&board) ? evaluate_board(&tree->evaluator, &board) - tree->death
                                           : INT64_MIN;
        for (Direction direction = LEFT; direction <= DOWN; direction++) {
            board_copy(&reply, &board);
            if (board_slide(&reply, direction).moved)
                best = value_larger(best, walk_slowly(tree, &reply, depth - rank));
        }
        total += percent * best;
        tree->work++;
    }
    return total / (100 * (Value)board_empty_count(slid));
}

enum { SLOWLY, ANY, PACKED, WALK_COUNT };

/* Checks that the walks agree on many boards, and adds up the work of each. */
static void walk_boards(int64_t work[WALK_COUNT])
{
    static WalkFunction *const walks[WALK_COUNT] = {walk_slowly, walk_any, walk_packed};
    Search *search = search_create(EFFORT_USUAL, tuned_weights);
    Tree *tree = &search->tree;
    tree->death = evaluate_death(&tree->evaluator, 256);
    for (int round = 0; round < 120; round++) {
        Board board;
        Value values[WALK_COUNT];
        pick_board(&board, SIDE, SIDE, 11);
        /* Some boards are full of unlike tiles, so that a game can end within the search. */
        for (int cell = 0; round % 3 == 0 && cell < PACKED_CELLS; cell++)
            board.cells[cell] = tile_of_rank(1 + pick(11));
        board.cells[pick(PACKED_CELLS)] = 0;
        tree->four = pick(2) == 0 ? USUAL_FOUR : pick(101);
        for (int walk = 0; walk < WALK_COUNT; walk++) {
            tree->pass++;
            tree->work = 0;
            values[walk] = walks[walk](tree, &board, round % 4);
            work[walk] += tree->work;
            CHECK(values[walk] == values[SLOWLY]);
        }
    }
    free(search);
}

void test_walks(void)
{
    int64_t work[WALK_COUNT] = {0};
    walk_boards(work);
    CHECK(work[SLOWLY] > 100000);
}

void test_cache(void)
{
    int64_t work[WALK_COUNT] = {0};
    walk_boards(work);
    CHECK(3 * work[ANY] < work[SLOWLY] && 3 * work[PACKED] < work[SLOWLY]);
}

/* Each effort searches the same boards, which are from a game that effort 1 plays. */
void test_efforts(void)
{
    enum { MOVES = 600, SAMPLES = 4 };
    Board boards[SAMPLES];
    Game game;
    game_reset(&game);
    game.has_seed = true;
    game_begin(&game, USUAL_SIZE, USUAL_TILES);
    Search *search = search_create(1, tuned_weights);
    for (int move = 0; move < MOVES; move++) {
        CHECK(play_move(&game, search_rank(search, &game.board, game.four).moves[0].direction));
        board_copy(&boards[move * SAMPLES / MOVES], &game.board);
    }
    free(search);
    int64_t previous = 0;
    for (int effort = 1; effort <= EFFORT_MAX; effort++) {
        int64_t work = 0;
        search = search_create(effort, tuned_weights);
        for (int index = 0; index < SAMPLES; index++) {
            search_rank(search, &boards[index], USUAL_FOUR);
            work += search->tree.work;
        }
        CHECK(effort == 1 || (2 * work > 3 * previous && work < 16 * previous));
        previous = work;
        free(search);
    }
}

/* It ranks just the legal moves, and what it searched before makes no difference. */
void test_search(void)
{
    for (int effort = 0; effort <= 3; effort++) {
        Search *search = search_create(effort, tuned_weights);
        for (int round = 0; round < 100; round++) {
            Game game, other;
            pick_game(&game, round % 2 == 0 ? TILE_MAX_RANK : PACKED_MAX_RANK);
            pick_game(&other, PACKED_MAX_RANK);
            const Ranking first = search_rank(search, &game.board, game.four);
            search_rank(search, &other.board, other.four);
            const Ranking again = search_rank(search, &game.board, game.four);
            int legal = 0;
            for (Direction direction = LEFT; direction <= DOWN; direction++)
                legal += board_can_slide(&game.board, direction);
            CHECK(first.count == legal && again.count == legal);
            for (int index = 0; index < legal; index++) {
                CHECK(board_can_slide(&game.board, first.moves[index].direction));
                CHECK(first.moves[index].direction == again.moves[index].direction);
                CHECK(first.moves[index].value == again.moves[index].value);
                CHECK(first.moves[index].value <= first.moves[index > 0 ? index - 1 : 0].value);
            }
        }
        free(search);
    }
}
