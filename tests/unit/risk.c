/* The risk of a move, against a search that has no cache and skips nothing. */
#include "check.h"

#include "game/board.h"
#include "game/game.h"
#include "solve/risk.h"

#include <stdlib.h>

static double plain_risk(const Game *game, Direction direction, int ahead);

static double plain_least_risk(const Game *game, int ahead)
{
    double least = 1;
    if (ahead == 0 || board_is_dead(&game->board))
        return board_is_dead(&game->board);
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        const double risk = plain_risk(game, direction, ahead);
        if (risk >= 0 && risk < least)
            least = risk;
    }
    return least;
}

static double plain_risk(const Game *game, Direction direction, int ahead)
{
    Game after;
    game_copy(&after, game);
    const bool moved = board_slide(&after.board, direction).moved;
    const int room = board_empty_count(&after.board);
    double risk = 0;
    if (room == 0 || (!moved && !game->spawn_always))
        return -1;
    for (int cell = 0; cell < board_cell_count(&after.board); cell++) {
        if (after.board.cells[cell] != 0)
            continue;
        after.board.cells[cell] = 2;
        risk += (100 - game->four) / 100.0 / room * plain_least_risk(&after, ahead - 1);
        after.board.cells[cell] = 4;
        risk += game->four / 100.0 / room * plain_least_risk(&after, ahead - 1);
        after.board.cells[cell] = 0;
    }
    return risk;
}

/* One cache serves every size and rule, as it does in a review of several games. */
void test_risk(void)
{
    RiskCache *cache = risk_cache_create();
    int uncertain = 0;
    for (int round = 0; round < 400; round++) {
        Game game = {.four = pick(2) ? 10 : 50 * pick(3), .spawn_always = pick(4) == 0};
        const int rows = 1 + pick(4), columns = 2 + pick(4), ahead = 1 + pick(4);
        pick_board(&game.board, rows, columns, 1);
        for (int cell = 0; cell < rows * columns; cell++)
            game.board.cells[cell] = pick(12) == 0 ? 0 : (Tile)2 << pick(9);
        for (Direction direction = LEFT; direction <= DOWN; direction++) {
            const double expected = plain_risk(&game, direction, ahead);
            const double error = risk_of_move(cache, &game, direction, ahead) - expected;
            CHECK(error > -1e-9 && error < 1e-9);
            uncertain += expected > 0.01 && expected < 0.99;
        }
    }
    CHECK(uncertain > 100);
    free(cache);
}
