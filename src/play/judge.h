/* Judges one move that another program made, and names its mistake. */
#ifndef PLAY_JUDGE_H
#define PLAY_JUDGE_H

#include "game/board.h"
#include "game/game.h"
#include "play/mistake.h"

#include <stdbool.h>
#include <stdint.h>

/* When the rules add a new tile after a move. */
typedef enum { SPAWN_NEVER, SPAWN_IF_MOVED, SPAWN_ALWAYS } Spawning;

static inline Spawning spawning_in(const Game *game, bool no_spawn)
{
    return no_spawn ? SPAWN_NEVER : game->spawn_always ? SPAWN_ALWAYS : SPAWN_IF_MOVED;
}

/* What a program says that a move led to. */
typedef struct {
    const Board *board; /* The new board. It has the old size, but may hold any integers. */
    bool has_points;    /* Whether the program states points. If not, they are not judged. */
    int64_t points;
} Claim;

/* Whether the claim has no mistake. This is much faster than judge_move, which names one. */
bool judge_accepts(const Board *before, Direction direction, const Claim *claim, Spawning spawning);

Mistake judge_move(const Board *before, Direction direction, const Claim *claim, Spawning spawning);

/* Whether `after` is `before`, but for a new tile where the rules add tiles. */
bool judge_is_unmoved(const Board *before, const Board *after, Spawning spawning);

/* How much must have gone wrong for a move in this direction to give a board of tiles. Of several
 * directions, the one with the least is the likeliest. */
int direction_mismatch_cost(const Board *before, Direction direction, const Board *after,
                            Spawning spawning);

#endif
