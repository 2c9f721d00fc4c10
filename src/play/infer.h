/* Judges a step of a game whose moves are not known. */
#ifndef PLAY_INFER_H
#define PLAY_INFER_H

#include "game/game.h"
#include "play/judge.h"

typedef struct {
    Mistake mistake;
    Direction direction; /* the move that comes closest */
} Finding;

/* Both boards have one size. The scores are compared only if `has_scores`. */
Finding verify_step(const Game *before, const Game *after, bool has_scores, Spawning spawning);

#endif
