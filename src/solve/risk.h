/* The risk of a move is the chance that the game is lost within so many moves, this one and each
 * one's new tile counted, if the rest are played to avoid that. */
#ifndef SOLVE_RISK_H
#define SOLVE_RISK_H

#include "game/board.h"
#include "game/game.h"

enum { AHEAD_USUAL = 6, AHEAD_MAX = 8 };

/* Remembers the risks of the boards that have been searched. Release it with free. */
typedef struct RiskCache RiskCache;
RiskCache *risk_cache_create(void);

/* The risk of this move, from 0 to 1, by the game's own rules but never its seed. It is negative if
 * the move would change nothing. */
double risk_of_move(RiskCache *cache, const Game *game, Direction direction, int ahead);

#endif
