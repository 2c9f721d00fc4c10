/* Reads a series of boards as the steps from each to the next. `replay` and `verify` both take
 * their steps from here, so they cannot disagree. */
#ifndef LOG_STEPS_H
#define LOG_STEPS_H

#include "base/error.h"
#include "base/input.h"
#include "base/text.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/game.h"
#include "game/packed.h"
#include "game/turn.h"
#include "play/infer.h"
#include "play/judge.h"
#include "read/frame.h"
#include "read/options.h"
#include "read/reader.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    STEP_BEGIN,  /* The board is the first of a game. */
    STEP_REPEAT, /* The board is the same as the one before. */
    STEP_MOVE,
} StepKind;

/* Programs state a move with the board that it is played on, or with the one that it made. Text
 * goes with the board above it, so a third pairing is for a heading above the board to be played
 * on. */
enum { WITH_BEFORE, WITH_AFTER, IN_HEADING, PAIRING_COUNT };

/* The first steps vote on which pairing the input uses, by how well they fit the stated moves. */
typedef struct {
    bool is_closed;          /* No later step has a vote. */
    int moves;               /* How many steps changed the board. */
    int fits[PAIRING_COUNT]; /* For each pairing, how many steps fit the move that it states. */
    int echoes;              /* How many moves were also stated at a repeat just before or after. */
    unsigned last, at_repeat; /* The directions that fit the last move, and those stated since. */
} PairingVote;

typedef struct {
    StepKind kind;
    const Game *before;              /* The game before the step; not set for STEP_BEGIN. */
    Spawning spawning;               /* When the rules of the game add a tile. */
    Inference inference;             /* A repeat fits the directions in which nothing slides. */
    Direction stated[PAIRING_COUNT]; /* The stated move by each pairing; see steps_stated. */
    Placement tile; /* The new tile if the fast path found it, or else a tile of 0. */
    Tile sum;       /* The tile sum of the board after the step. */
    Packed packed;  /* That board packed, or 0 if it is not for the fast path. */
    Frame frame;    /* That board as it was read. */
} SeriesStep;

typedef struct {
    Fields overrides; /* Fields from the options, which override each board's own. */
    bool no_spawn;
    int64_t pictures;  /* How many pictures (boards of a move in progress) were passed over. */
    bool states_moves; /* Some board so far has had a stated move. */

    /* Steps are counted from 0, and each is held at its number modulo the size of `held`. Those
     * from `judged` to `read` may yet turn out to be pictures. */
    int64_t given, judged, read;
    bool is_too_long; /* The tile sum has stood still for more boards than can be pictures. */
    PairingVote vote;
    Next end;    /* The reader's last answer: NEXT_FOUND until it has no more boards. */
    Error error; /* The reader's error, if `end` is NEXT_FAILED. */
    SeriesStep *held;
    Reader *reader;
} Steps;

void steps_open(Steps *steps, Input *input, const ReadOptions *options, const Fields *overrides,
                bool no_spawn);
void steps_close(Steps *steps);

/* The step is valid until the next call. Fewer than two boards are an error. */
Next steps_next(Steps *steps, const SeriesStep **step, Error *error);

/* The move that the input states for the last step, or NO_DIRECTION. It may read ahead. */
Direction steps_stated(Steps *steps, const SeriesStep *step);

/* What is wrong with a step that has a mistake: its name, the move, and a sentence. The move is the
 * stated one, or with NO_DIRECTION the one that explains the step best. */
void step_explain(const SeriesStep *step, Direction stated, Text *text);

#endif
