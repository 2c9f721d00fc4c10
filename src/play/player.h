/* The player plays turns on a game, and keeps what the exit status needs. Every command plays
 * through it; they differ only in where their turns come from. */
#ifndef PLAY_PLAYER_H
#define PLAY_PLAYER_H

#include "base/error.h"
#include "game/board.h"
#include "game/game.h"
#include "game/turn.h"
#include "play/run.h"

#include <stdbool.h>
#include <stdint.h>

/* A zeroed one plays every turn as it is. */
typedef struct {
    bool no_spawn; /* no turn gets a random tile */
    bool strict;   /* each move must slide, and get one 2 or 4 */
    bool has_until;
    int64_t until; /* the count of moves at which a game stops */
} PlayOptions;

/* Start with only `options` set. */
typedef struct {
    PlayOptions options;
    int64_t run_total; /* moves that came in runs, in all games; it says when the fast path pays */

    Game *game;
    int64_t tried;    /* moves of this game, with those that changed nothing */
    bool changed;     /* by any turn of this game */
    bool has_stopped; /* a move came after `until`, so no more of this game is played */
    Turn turn;        /* the last, as it was played */
    Slide slide;      /* what that did */
} Player;

/* The turns that follow change this game. */
void player_begin(Player *player, Game *game);

/* A move is next: returns whether the game stops before it. */
bool player_stops(Player *player);

/* Gives NEXT_NONE if the game has stopped, and the turn was not played. */
Next player_play(Player *player, const Turn *turn, Error *error);

/* Plays the run from the index `first` on, on the fast path where it can. Returns the index of the
 * turn that failed or that the game stopped before, or else the run's count. It does not keep
 * `turn` and `slide` up to date. */
int player_play_run(Player *player, const Run *run, int first, Error *error);

/* The exit status that the game has earned so far. */
static inline int player_outcome(const Player *player)
{
    return (int)game_outcome(player->game, player->changed);
}

#endif
