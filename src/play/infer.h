/* Works out the turn between two boards of a game whose moves are not known. */
#ifndef PLAY_INFER_H
#define PLAY_INFER_H

#include "game/board.h"
#include "game/game.h"
#include "game/packed.h"
#include "game/turn.h"
#include "play/judge.h"
#include "play/mistake.h"

#include <stdbool.h>

typedef struct {
    unsigned fits;       /* a bit for each direction that leads there by the rules */
    Mistake mistake;     /* if none does */
    Direction direction; /* whose mistake explains the board best, or NO_DIRECTION */
} Inference;

/* A bit for each direction that leads from the board to the claim. */
unsigned infer_directions(const Board *before, const Claim *claim, Spawning spawning);

/* The same, and what went wrong if there is none. The claim may be of another size. */
Inference infer_step(const Board *before, const Claim *claim, Spawning spawning);

/* The tiles that `after` has on the cells that this slide leaves empty. Returns how many. */
int infer_placements(const Board *before, Direction direction, const Board *after,
                     Placement *placements);

/* Whether the board is the one that the game's own random tile makes of this move. */
bool infer_is_seeded(const Game *before, Direction direction, const Board *after);

/* The fast path of a long series, for 4x4 boards within PACKED_SUM_LIMIT. It gives what
 * infer_directions would, but only for a slide that moves a tile, and then one new tile. That is
 * put in `tile`, for the first direction that fits. */
unsigned infer_packed(Packed before, Packed after, const Claim *claim, Placement *tile);

#endif
