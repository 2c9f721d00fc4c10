/* Judges one move that another program made, and names its mistake. */
#ifndef PLAY_JUDGE_H
#define PLAY_JUDGE_H

#include "game/board.h"
#include "play/mistake.h"

typedef enum { SPAWN_NEVER, SPAWN_IF_MOVED, SPAWN_ALWAYS } Spawning;

/* What a program says that a move led to. */
typedef struct {
    const Board *board; /* of the size that it had before; it may hold any integers */
    bool has_points;    /* otherwise they are not judged */
    int64_t points;
} Claim;

Mistake judge_move(const Board *before, Direction direction, const Claim *claim, Spawning spawning);

/* Whether `after` is `before`, but for a new tile where the rules add tiles. */
bool judge_is_unmoved(const Board *before, const Board *after, Spawning spawning);

/* How many cells differ between two boards of one size. */
int judge_distance(const Board *first, const Board *second);

#endif
