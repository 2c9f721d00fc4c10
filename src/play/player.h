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
    bool no_spawn;  /* No turn gets a random tile. */
    bool strict;    /* Each move must slide, and get one 2 or 4. */
    bool until_won; /* A game stops at the first state that is won. */
    bool has_until;
    int64_t until; /* The count of moves at which a game stops, if `has_until` is set. */
} PlayOptions;

/* Start with only `options` set. */
typedef struct {
    PlayOptions options;
    /* The moves that came in runs, in all games. It tells when the fast path pays. */
    int64_t run_total;

    Game *game;
    int64_t tried;    /* The moves of this game, including those that changed nothing. */
    bool changed;     /* Some turn has changed this game. */
    bool has_stopped; /* A move came after `until`, so no more of this game is played. */
    Turn turn;        /* The last turn, as it was played. */
    Slide slide;      /* What the last turn did. */
} Player;

/* Begins a game. The turns that follow change it in place. */
void player_begin(Player *player, Game *game);

/* Call this when a move is next. Returns whether `until` stops the game before that move. */
bool player_stops(Player *player);

/* Plays one turn. Returns NEXT_NONE, without playing it, if the game has stopped. */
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
