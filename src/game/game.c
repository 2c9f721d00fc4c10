#include "game/game.h"

#include "game/random.h"

#include <stddef.h>
#include <string.h>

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
    memcpy(copy, game, offsetof(Game, board));
    board_copy(&copy->board, &game->board);
}

bool game_equal(const Game *first, const Game *second)
{
    return first->score == second->score && first->moves == second->moves &&
           first->has_seed == second->has_seed && first->seed == second->seed &&
           first->spawn_always == second->spawn_always && first->four == second->four &&
           first->target == second->target && board_equal(&first->board, &second->board);
}

/* The game must have a seed and an empty cell. */
static void add_random_tile(Game *game)
{
    Board *board = &game->board;
    const uint64_t draw = random_draw(game->seed, (uint64_t)board_sum(board) / 2);
    int skip = random_choice(draw, board_empty_count(board));
    int cell = 0;
    while ((skip -= board->cells[cell] == 0) >= 0)
        cell++;
    board->cells[cell] = random_chance(draw, game->four) ? 4 : 2;
}

void game_begin(Game *game, int rows, int columns, int tiles)
{
    board_clear(&game->board, rows != 0 ? rows : BOARD_USUAL_SIDE,
                rows != 0 ? columns : BOARD_USUAL_SIDE);
    for (; tiles > 0; tiles--)
        add_random_tile(game);
}

static bool spawns_without_sliding(const Game *game)
{
    return game->spawn_always && board_empty_count(&game->board) > 0;
}

static bool lacks_seed_for(const Game *game, const Step *step)
{
    return !game->has_seed && step->kind == STEP_MOVE &&
           (board_can_slide(&game->board, step->direction) || spawns_without_sliding(game));
}

static StepResult place(Board *board, const Step *step)
{
    if (step->row >= board->rows || step->column >= board->columns)
        return STEP_OFF_BOARD;
    Tile *cell = &board->cells[step->row * board->columns + step->column];
    if (*cell != 0)
        return STEP_OCCUPIED;
    *cell = step->tile;
    return STEP_CHANGED;
}

StepResult game_step(Game *game, const Step *step)
{
    if (step->kind == STEP_PLACE)
        return place(&game->board, step);
    if (lacks_seed_for(game, step))
        return STEP_NO_SEED;

    const Slide slide = board_slide(&game->board, step->direction);
    if (!slide.moved && !(step->kind == STEP_MOVE && spawns_without_sliding(game)))
        return STEP_UNCHANGED;
    if (slide.points > TILE_MAX && board_max(&game->board) > TILE_MAX)
        return STEP_TILE_LIMIT;
    if (slide.points > INT64_MAX - game->score)
        return STEP_SCORE_LIMIT;
    if (game->moves == INT64_MAX)
        return STEP_MOVES_LIMIT;
    game->score += slide.points;
    game->moves++;
    if (step->kind == STEP_MOVE)
        add_random_tile(game);
    return STEP_CHANGED;
}

static bool holds_target(const Game *game)
{
    return game->target != NO_TARGET && board_max(&game->board) >= game->target;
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
