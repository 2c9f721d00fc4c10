#include "check.h"

#include "base/error.h"
#include "game/board.h"
#include "game/game.h"
#include "game/random.h"
#include "game/turn.h"

#include <stdio.h>
#include <stdlib.h>

static uint64_t draws;

void check_fail(const char *file, int line, const char *condition)
{
    fprintf(stderr, "%s:%d: after %llu draws, this is false: %s\n", file, line,
            (unsigned long long)draws, condition);
    abort();
}

int pick(int count)
{
    return random_choice(random_draw(2048, draws++), count);
}

void pick_board(Board *board, int rows, int columns, int max_rank)
{
    const int emptiness = pick(10), top = 1 + pick(max_rank), spread = 1 + pick(top);
    board_clear(board, rows, columns);
    for (int cell = 0; cell < rows * columns; cell++)
        board->cells[cell] = pick(10) < emptiness ? 0 : tile_of_rank(top - pick(spread));
}

void pick_game(Game *game, int max_rank)
{
    game_reset(game);
    game->has_seed = true;
    game->seed = random_draw(1, draws++) >> pick(64);
    game->score = (int64_t)(random_draw(2, draws++) >> (2 + pick(62)));
    game->moves = (int64_t)(random_draw(3, draws++) >> (2 + pick(62)));
    if (pick(2) == 0) {
        pick_board(&game->board, BOARD_USUAL_SIDE, BOARD_USUAL_SIDE, max_rank);
        return;
    }
    const int side = pick(4) == 0 ? BOARD_MAX_SIDE : 6, rows = 1 + pick(side);
    pick_board(&game->board, rows, 2 + pick(side - 1), max_rank);
    game->four = pick(101);
    game->spawn_always = pick(2);
    game->target = tile_of_rank(pick(TILE_MAX_RANK + 1));
}

bool play_move(Game *game, Direction direction)
{
    Slide slide;
    Error error;
    CHECK(turn_play(&(Turn){.direction = direction, .is_random = true}, game, &slide, &error));
    return slide.moved;
}
