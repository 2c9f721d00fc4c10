/* The fast path, which plays many moves of a 4x4 game at once on a packed board. */
#ifndef PLAY_FAST_H
#define PLAY_FAST_H

#include "game/game.h"
#include "play/run.h"

#include <stdbool.h>

/* Filling the row tables takes as long as this many moves on the general engine, so fewer moves
 * should not take the fast path. */
enum { FAST_BREAK_EVEN = 25000 };

/* Plays up to `count` turns of the run, from `first` on, as turn_play would, and returns how many.
 * It stops early, or does not start, where the general engine is needed: other sizes and rules,
 * large tiles, any fault and, if `strict`, a move that changes nothing. */
typedef int FastFunction(Game *game, const Run *run, int first, int count, bool strict);

/* Takes the faster of the two paths below. */
FastFunction fast_play;

FastFunction fast_play_portably;

/* The path that uses the BMI2 instructions of x86-64, or NULL where they are missing or slow. */
FastFunction *fast_bmi2_path(bool even_if_slow);

#endif
