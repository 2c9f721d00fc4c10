/* The checks of verify, on the steps of a series or the turns of a log, and its report. */
#ifndef CLI_VERIFIER_H
#define CLI_VERIFIER_H

#include "cli/options.h"
#include "log/steps.h"
#include "play/player.h"
#include "store/store.h"

typedef struct {
    const Options *options;
    const Source *source;
    Text *report;
    bool checks_move, checks_seed;
    bool has_fault, has_moved;
} Verifier;

void verifier_open(Verifier *verifier, const Options *options, const Source *source, Text *report);

void verify_step(Verifier *verifier, Steps *steps, const Step *step);

/* For a log: the game that a player has begun, and each turn that it has played from `before`. */
void verify_start(Verifier *verifier, const Game *game, int64_t line);
void verify_turn(Verifier *verifier, const Game *before, const Player *player, int64_t line);

#endif
