#include "play/player.h"

#include "play/fast.h"

void player_begin(Player *player, Game *game)
{
    player->game = game;
    player->tried = 0;
    player->changed = player->has_stopped = false;
}

/* How many more moves may change the game. */
static int64_t moves_left(const Player *player)
{
    return player->options.has_until ? player->options.until - player->game->moves : INT64_MAX;
}

static bool check_strictly(const Player *player, Error *error)
{
    const Turn *turn = &player->turn;
    const bool is_move = turn->direction != NO_DIRECTION;
    if (is_move && !player->slide.moved)
        return refuse(
            error,
            PHRASE("'%s' changes nothing, which --strict forbids", direction_name(turn->direction)),
            "remove the move, or leave out --strict");
    if (is_move && !turn->is_random && turn->placement_count == 0)
        return refuse(error,
                      PHRASE("'%s' gets no new tile, which --strict forbids",
                             direction_name(turn->direction)),
                      "give it one, or leave out --strict");
    /* Before the first move, placements may make up the first two tiles. */
    const int tiles = board_tile_count(&player->game->board) - turn->placement_count;
    const int allowed = is_move ? 1 : player->tried == 0 ? USUAL_TILES - tiles : 0;
    for (int index = 0; index < turn->placement_count; index++)
        if (index >= allowed || turn->placements[index].tile > 4)
            return refuse(error,
                          PHRASE("'%s' is not one 2 or 4 %s, as --strict demands",
                                 placement_name(&turn->placements[index]).text,
                                 player->tried > 0 ? "after a move" : "among the first two tiles"),
                          "correct it, or leave out --strict");
    return true;
}

bool player_stops(Player *player)
{
    return player->has_stopped |=
           moves_left(player) <= 0 ||
           (player->options.until_won && game_status(player->game) == STATUS_WON);
}

Next player_play(Player *player, const Turn *turn, Error *error)
{
    const bool is_move = turn->direction != NO_DIRECTION;
    if (is_move ? player_stops(player) : player->has_stopped)
        return NEXT_NONE;
    player->turn = *turn;
    player->turn.is_random &= !player->options.no_spawn;
    player->tried += is_move;
    if (!turn_play(&player->turn, player->game, &player->slide, error) ||
        (player->options.strict && !check_strictly(player, error)))
        return NEXT_FAILED;
    player->changed |= player->slide.moved || turn->placement_count > 0;
    return NEXT_FOUND;
}

/* Plays as many turns as the fast path can take, and returns how many. */
static int play_fast(Player *player, const Run *run, int first)
{
    const int64_t moves = player->game->moves, left = moves_left(player);
    if (left <= 0)
        return 0;
    const int count = fast_play(player->game, run, first,
                                run->count - first < left ? run->count - first : (int)left,
                                player->options.strict);
    player->tried += count;
    player->changed |= player->game->moves != moves;
    return count;
}

int player_play_run(Player *player, const Run *run, int first, Error *error)
{
    int index = first;
    if (player->has_stopped)
        return index;
    player->run_total += run->count - first;
    if (player->run_total > FAST_BREAK_EVEN && !player->options.no_spawn &&
        !player->options.until_won)
        for (int taken = 1; taken > 0 && index < run->count; index += taken)
            taken = play_fast(player, run, index);
    /* Whatever the fast path leaves, and every fault, goes the plain way. */
    for (Placement given; index < run->count; index++) {
        const Turn turn = run_turn(run, index, &given);
        if (player_play(player, &turn, error) != NEXT_FOUND)
            return index;
    }
    return run->count;
}
