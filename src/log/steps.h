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
    STEP_BEGIN,  /* the first board of a game */
    STEP_REPEAT, /* the board is the one before, again */
    STEP_MOVE,
} StepKind;

/* Programs state a move with the board that it is played on, or with the one that it made. Text
 * goes with the board above it, so a third pairing is for a heading above the board to be played
 * on. */
enum { WITH_BEFORE, WITH_AFTER, IN_HEADING, PAIRING_COUNT };

/* How the first steps fit what is stated. */
typedef struct {
    bool is_closed;          /* no later step has a say */
    int moves;               /* the steps that changed the board */
    int fits[PAIRING_COUNT]; /* the steps that are as each pairing says */
    int echoes;              /* the moves that were also stated at a repeat, just before or after */
    unsigned last, at_repeat; /* the directions that fit the last move, and those stated since */
} PairingVote;

typedef struct {
    StepKind kind;
    const Game *before;              /* unless it begins a game */
    Spawning spawning;               /* by the rules of its game */
    Inference inference;             /* a repeat fits the directions in which nothing slides */
    Direction stated[PAIRING_COUNT]; /* see steps_stated */
    Placement tile;                  /* the new one, if the fast path found it; else a tile of 0 */
    Tile sum;                        /* of the board that it leads to */
    Packed packed;                   /* that board, if it fits the fast path; else 0 */
    Frame frame;                     /* that board as it was read */
} SeriesStep;

typedef struct {
    Fields overrides; /* from the options */
    bool no_spawn;
    int64_t pictures;  /* how many have been passed over */
    bool states_moves; /* any board so far has had one */

    /* Steps are counted from 0, and each is held at its number modulo the size of `held`. Those
     * from `judged` to `read` may yet turn out to be pictures. */
    int64_t given, judged, read;
    bool is_too_long; /* the tile sum has stood still for more boards than can be pictures */
    PairingVote vote;
    Next end;    /* NEXT_FOUND until the reader has no more */
    Error error; /* if `end` is NEXT_FAILED */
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
