/* A step is a state with the move that goes with it. Templates, JSON and CSV can write that
 * move. */
#ifndef WRITE_STEP_H
#define WRITE_STEP_H

#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "game/keys.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    MOVE_STATED,  /* The input gives it with the board. */
    MOVE_ADVISED, /* It is the hint for the board. */
    MOVE_PLAYED,  /* It made the board. Only then is more known of it than its direction. */
} MoveRole;

/* The move that goes with a state. */
typedef struct {
    Direction direction; /* NO_DIRECTION if there is none */
    MoveRole role;
    int64_t points; /* that it scored */
    Text tile;      /* as a log writes it */
    Board before;   /* that it was played on */
    double chance;  /* Under `move --all`, how likely the state is after that move. Otherwise it is
                       0. */
} LastMove;

typedef struct {
    const Game *game;
    const LastMove *move;
    const Keys *keys;    /* How a table spells the move, or NULL for its name. */
    int64_t game_number; /* Counted from 1. */
    bool is_first;       /* Nothing has been written before it. */
    bool is_one_of_many; /* It is a step of a traced game, or one of the boards of `move --all`. */
} Step;

/* Writes one step, with a line end. */
typedef void StepFunction(Text *text, const Step *step);

#endif
