/* Draws the seed for a game that was given none. */
#ifndef CLI_SEED_H
#define CLI_SEED_H

#include "game/game.h"
#include "game/random.h"
#include "os/system.h"

#include <stdint.h>

/* Gives the game a seed if it has none. The seed is below 2^32, so that it is short to type and any
 * language can hold it. `number` counts the games of one call, and keeps their seeds apart where
 * the clock is coarse. */
static inline void seed_if_missing(Game *game, int64_t number)
{
    if (!game->has_seed)
        game->seed = random_draw(system_entropy(), (uint64_t)number) >> 32;
    game->has_seed = true;
}

#endif
