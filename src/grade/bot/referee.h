/* Plays one game with a bot. */
#ifndef BOT_REFEREE_H
#define BOT_REFEREE_H

#include "grade/runner.h"

/* It holds no pointer, so it can be sent from one process to another. */
typedef struct {
    Verdict verdict; /* wrong if the bot was stuck */
    bool is_lost;    /* no move is left */
    int64_t score, moves, illegal;
    Tile max;
} Scorecard;

/* Start with only `runner` set, and use it for all games of one bot. */
typedef struct {
    Runner *runner;
    bool has_answered; /* ever */
    bool
        reads_to_end; /* it answers only once its stdin is closed, so it is started for each move */
    size_t taken;     /* bytes of its output that have been searched for an answer */
    Game game;
} Referee;

/* Plays the game with this number, from 0, and adds it to the log unless that is NULL. Afterwards
 * the referee has the last board, and the runner's child tells how the bot ended. */
Scorecard referee_play(Referee *referee, int number, Text *log);

#endif
