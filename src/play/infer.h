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
    unsigned fits;       /* A bit for each direction that leads to the second board by the rules. */
    Mistake mistake;     /* What went wrong, if no direction fits. */
    Direction direction; /* The direction whose mistake explains the board best, or NO_DIRECTION. */
} Inference;

/* A bit for each direction that leads from the board to the claim. */
unsigned infer_directions(const Board *before, const Claim *claim, Spawning spawning);

/* As infer_directions, and names the mistake if no direction fits. The claimed board may be of
 * another size. */
Inference infer_step(const Board *before, const Claim *claim, Spawning spawning);

/* The tiles that `after` has on the cells that this slide leaves empty. Returns how many. */
int infer_placements(const Board *before, Direction direction, const Board *after,
                     Placement *placements);

/* Whether the board is the one that the game's own random tile makes of this move. */
bool infer_is_seeded(const Game *before, Direction direction, const Board *after);

/* The fast path of a long series, for 4x4 boards within PACKED_SUM_LIMIT. It returns what
 * infer_directions would, but only for a slide that moves a tile and is followed by one new tile.
 * `tile` gets that new tile, for the first direction that fits. */
unsigned infer_packed(Packed before, Packed after, const Claim *claim, Placement *tile);

#endif
