#include "game/game.h"

#include "game/random.h"

void game_reset(Game *game)
{
    game->score = game->moves = 0;
    game->seed = 0;
    game->has_seed = game->spawn_always = false;
    game->four = USUAL_FOUR;
    game->target = USUAL_TARGET;
}

void game_copy(Game *copy, const Game *game)
{
    copy->score = game->score;
    copy->moves = game->moves;
    copy->seed = game->seed;
    copy->has_seed = game->has_seed;
    copy->spawn_always = game->spawn_always;
    copy->four = game->four;
    copy->target = game->target;
    board_copy(&copy->board, &game->board);
}

bool game_equal(const Game *first, const Game *second)
{
    return first->score == second->score && first->moves == second->moves &&
           first->has_seed == second->has_seed && first->seed == second->seed &&
           first->spawn_always == second->spawn_always && first->four == second->four &&
           first->target == second->target && board_equal(&first->board, &second->board);
}

void game_add_random_tile(Game *game)
{
    Board *board = &game->board;
    /* Each new tile adds to the tile sum, so half the sum serves as the counter of the draws. A
     * state therefore needs to hold only the seed. */
    const uint64_t draw = random_draw(game->seed, (uint64_t)board_sum(board) / 2);
    int skip = random_choice(draw, board_empty_count(board));
    int cell = 0;
    while ((skip -= board->cells[cell] == 0) >= 0)
        cell++;
    board->cells[cell] = random_chance(draw, game->four) ? 4 : 2;
}

void game_begin(Game *game, Size size, int tiles)
{
    size = size_or_usual(size);
    board_clear(&game->board, size.rows, size.columns);
    for (; tiles > 0; tiles--)
        game_add_random_tile(game);
}

static bool holds_target(const Game *game)
{
    /* Each tile is one bit, so the largest is the highest bit of them all. */
    Tile bits = 0;
    for (int cell = 0; cell < board_cell_count(&game->board); cell++)
        bits |= game->board.cells[cell];
    return game->target != NO_TARGET && bits >= game->target;
}

Status game_status(const Game *game)
{
    if (holds_target(game))
        return STATUS_WON;
    return board_is_dead(&game->board) ? STATUS_LOST : STATUS_PLAYING;
}

const char *status_name(Status status)
{
    static const char names[][8] = {"playing", "won", "lost"};
    return names[status];
}

Outcome game_outcome(const Game *game, bool changed)
{
    if (changed && holds_target(game))
        return OUTCOME_WON;
    if (board_is_dead(&game->board))
        return OUTCOME_LOST;
    return changed ? OUTCOME_CHANGED : OUTCOME_UNCHANGED;
}
