#include "game/turn.h"

#include <inttypes.h>

Phrase placement_name(const Placement *placement)
{
    return phrase("%" PRId64 "@r%dc%d", placement->tile, placement->row + 1, placement->column + 1);
}

bool placement_apply(const Placement *placement, Board *board, Error *error)
{
    if (placement->row >= board->rows || placement->column >= board->columns)
        return refuse(error,
                      PHRASE("'%s' is off the %dx%d board", placement_name(placement).text,
                             board->rows, board->columns),
                      "rows and columns count from 1");
    Tile *cell = &board->cells[placement->row * board->columns + placement->column];
    if (*cell != 0)
        return refuse(
            error,
            PHRASE("'%s' is on a cell that holds %" PRId64, placement_name(placement).text, *cell),
            "name an empty one");
    *cell = placement->tile;
    return true;
}

static bool spawns_without_sliding(const Turn *turn, const Game *game)
{
    return turn->is_random && game->spawn_always && board_empty_count(&game->board) > 0;
}

bool turn_lacks_seed(const Turn *turn, const Game *game)
{
    return !game->has_seed && turn->is_random &&
           (board_can_slide(&game->board, turn->direction) || spawns_without_sliding(turn, game));
}

static bool move(const Turn *turn, Game *game, Slide *slide, Error *error)
{
    if (turn_lacks_seed(turn, game))
        return refuse(error,
                      PHRASE("'%s' needs a random tile, and there is no seed",
                             direction_name(turn->direction)),
                      "give --seed, or follow the move with a placement");
    *slide = board_slide(&game->board, turn->direction);
    slide->moved = slide->moved || spawns_without_sliding(turn, game);
    if (!slide->moved)
        return true;
    const char *excess = slide->points > TILE_MAX && board_max(&game->board) > TILE_MAX
                             ? "a tile over the limit of 2^48"
                         : slide->points > INT64_MAX - game->score
                             ? "the score to the limit of 2^63"
                         : game->moves == INT64_MAX ? "moves to the limit of 2^63"
                                                    : NULL;
    if (excess != NULL)
        return refuse(error, PHRASE("'%s' would take %s", direction_name(turn->direction), excess),
                      "stop the game before it");
    game->score += slide->points;
    game->moves++;
    if (turn->is_random)
        game_add_random_tile(game);
    return true;
}

bool turn_play(const Turn *turn, Game *game, Slide *slide, Error *error)
{
    *slide = (Slide){false, 0};
    bool is_played = turn->direction == NO_DIRECTION || move(turn, game, slide, error);
    for (int index = 0; is_played && index < turn->placement_count; index++)
        is_played = placement_apply(&turn->placements[index], &game->board, error);
    return is_played &&
           (!turn->has_points || turn->points == slide->points ||
            refuse(error,
                   PHRASE("'%s' scores %" PRId64 ", but the log says %" PRId64,
                          direction_name(turn->direction), slide->points, turn->points),
                   "it is damaged, or of another game such as Threes"));
}
