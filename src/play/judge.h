/* Judges one move that another program made, and names its mistake. */
#ifndef PLAY_JUDGE_H
#define PLAY_JUDGE_H

#include "game/board.h"
#include "play/mistake.h"

typedef enum { SPAWN_NEVER, SPAWN_IF_MOVED, SPAWN_ALWAYS } Spawning;

/* `after` has the size of `before`, and may hold any integers. */
Mistake judge_move(const Board *before, Direction direction, const Board *after, Spawning spawning);

/* Whether `after` is `before`, but for a new tile where the rules add tiles. */
bool judge_is_unmoved(const Board *before, const Board *after, Spawning spawning);

/* How many cells differ between two boards of one size. */
int judge_distance(const Board *first, const Board *second);

#endif
