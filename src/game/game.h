/* A game: a board with its score, seed and rules, and the steps that change it. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "game/board.h"

enum { USUAL_TARGET = 2048, USUAL_FOUR = 10, USUAL_TILES = 2, NO_TARGET = 0 };

typedef struct {
    int64_t score, moves;
    uint64_t seed;
    bool has_seed;
    bool spawn_always; /* a move adds a tile even when nothing slid */
    int four;          /* the percentage of new tiles that are 4 */
    Tile target;
    Board board;
} Game;

typedef enum { STATUS_PLAYING, STATUS_WON, STATUS_LOST } Status;

/* The numbers are the program's exit statuses. */
typedef enum {
    OUTCOME_CHANGED = 0,
    OUTCOME_UNCHANGED = 1,
    OUTCOME_WON = 3,
    OUTCOME_LOST = 4,
} Outcome;

typedef enum {
    STEP_MOVE,  /* a slide and the random tile */
    STEP_SLIDE, /* a slide alone */
    STEP_PLACE, /* a given tile on a given cell */
} StepKind;

typedef struct {
    StepKind kind;
    Direction direction;
    Tile tile;
    int row, column; /* from 0 */
} Step;

/* After any result but the first two, the game must not be used. */
typedef enum {
    STEP_CHANGED,
    STEP_UNCHANGED,
    STEP_NO_SEED,
    STEP_OFF_BOARD,
    STEP_OCCUPIED,
    STEP_TILE_LIMIT,
    STEP_SCORE_LIMIT,
    STEP_MOVES_LIMIT,
} StepResult;

/* Gives the game the usual rules, no score and no seed. The board is left alone. */
void game_reset(Game *game);

/* Copies only the cells in use, so it is much cheaper than assignment. */
void game_copy(Game *copy, const Game *game);

bool game_equal(const Game *first, const Game *second);

/* Gives a game that has a seed its first board: 4x4 if `rows` is 0. The tiles must fit. */
void game_begin(Game *game, int rows, int columns, int tiles);

StepResult game_step(Game *game, const Step *step);

Status game_status(const Game *game);

/* "playing", "won" or "lost". */
const char *status_name(Status status);

/* How some steps ended, given the game after them and whether any changed it. */
Outcome game_outcome(const Game *game, bool changed);

#endif
