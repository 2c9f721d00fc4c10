/* Presses one key of a game at a time, and judges what comes of it by the rules. The caller
 * chooses the keys, and the faults go to the findings. */
#ifndef GRADE_GAME_REFEREE_H
#define GRADE_GAME_REFEREE_H

#include "base/error.h"
#include "game/board.h"
#include "grade/game/console.h"
#include "grade/game/controls.h"
#include "grade/game/findings.h"
#include "grade/game/policy.h"
#include "grade/game/scores.h"
#include "grade/game/words.h"
#include "grade/record.h"
#include "grade/task.h"

#include <stdbool.h>

/* How far the board that was last read is believed. */
typedef enum {
    /* The first board of a game may be only a picture beside the rules, so no fault is found in the
     * step from it. Any change leads to TRUST_BELIEVED. */
    TRUST_FIRST_BOARD,
    /* The board is taken as read. A wrong step whose tiles do not add up, or that may have ended
     * the game, leads to TRUST_DOUBTED. */
    TRUST_BELIEVED,
    /* The board may have been misread. The next change settles whether it was, and leads back to
     * TRUST_BELIEVED. */
    TRUST_DOUBTED,
} Trust;

/* What has happened since the board last changed. The next change clears this record. */
typedef struct {
    GameStep change;       /* The step that changed the board. */
    WordSet said;          /* The words of that step, and of those since. */
    unsigned ignored_keys; /* A bit for each direction that should have slid tiles, and did not. */
    enum {
        BOARD_IN_SIGHT,
        BOARD_HIDDEN, /* An ignored key showed something, but no board. */
    } sight;
    enum {
        END_UNSUSPECTED,
        END_SUSPECTED, /* A step showed new words or no board, and so may have ended the game. */
    } suspicion;
    GameStep suspect; /* The first such step. */
} Standstill;

typedef struct {
    const Task *task;
    Console console;
    Controls controls;
    Policy policy;
    Findings findings;
    GameRecord record;

    /* Over all games. */
    Tile target;     /* The task's winning tile, or one that was chosen from the program's menu. */
    Tile false_goal; /* A smaller tile at which the program has stopped, as if it had won. */
    int hangs, losses, wins; /* How many of each were seen. */
    int unreadable;          /* The games that were left because the board could not be read. */
    int misread;             /* The times that tiles vanished and came back, or the reverse. */
    int illegible;           /* The moves on a roomy board that showed tiles, but no board. */
    bool minds_enter;        /* Pressing Enter has spoiled a game, so it is not tried again. */

    /* Of the present game. */
    Board board; /* The board as it was last read. */
    Trust trust;
    GameStep doubted; /* The step that led to TRUST_DOUBTED. */
    Scores scores;
    Standstill still;

    /* Of the last key. */
    GameStep step;
    bool has_board; /* A board could be read after this key. */
} Referee;

/* Starts a fresh game, and reads its first board. Returns false if it shows none to play on. */
bool referee_begin_game(Referee *referee);

/* Presses the key, and judges what comes of it. Returns whether the game goes on. */
bool referee_play(Referee *referee, Direction direction);

/* Judges a game that has ignored every key that should move its board. */
void referee_judge_standstill(Referee *referee);

/* Starts a fresh game, and presses a key that slides nothing on its first board. `number` tells
 * such games apart. The result is NEXT_NONE if the board has no such key, and NEXT_FAILED if the
 * game shows no board. */
Next referee_try_opening(Referee *referee, int number);

#endif
