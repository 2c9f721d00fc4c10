/* The random numbers behind a new tile, as 2048(5) specifies them. A seed must give the same
 * game for ever, so nothing here may change. */
#ifndef GAME_RANDOM_H
#define GAME_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* Output number `counter` of SplitMix64, counted from 0. */
static inline uint64_t random_draw(uint64_t seed, uint64_t counter)
{
    uint64_t z = seed + (counter + 1) * UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

/* A number from 0 to count - 1, from the high half of a draw. */
static inline int random_choice(uint64_t draw, int count)
{
    return (int)((draw >> 32) * (uint64_t)count >> 32);
}

/* True for `percent` of all draws, from the low half. */
static inline bool random_chance(uint64_t draw, int percent)
{
    return (draw & 0xFFFFFFFF) * 100 >> 32 < (uint64_t)percent;
}

#endif
