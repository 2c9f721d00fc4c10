/* A run is many turns at once, a byte each. It exists only for speed, and holds only the usual
 * turns: a move that gets the random tile, or a 2 or a 4 within the first four rows and columns.
 *
 *     bits 7-6   5-4      3        2          1-0
 *     row        column   is a 4   is given   direction */
#ifndef PLAY_RUN_H
#define PLAY_RUN_H

#include "game/board.h"
#include "game/turn.h"

#include <stdbool.h>
#include <stdint.h>

enum { RUN_MAX = 2048, RUN_DIRECTION = 3, RUN_IS_GIVEN = 4, RUN_IS_FOUR = 8, RUN_CELL_SHIFT = 4 };

typedef struct {
    int count, line_count; /* How many turns there are, and how many lines they are on. */
    bool has_points;       /* `points` is filled in. Every turn must then have its tile given. */
    uint8_t turns[RUN_MAX];
    uint32_t points[RUN_MAX]; /* What the log says that each turn scores. */
    struct {
        int64_t number;
        int first; /* The index of the line's first turn. */
    } lines[RUN_MAX];
} Run;

/* The turns that are added next are on this line of the log. The run must not be full. */
static inline void run_note_line(Run *run, int64_t number)
{
    run->line_count -= run->line_count > 0 && run->lines[run->line_count - 1].first == run->count;
    run->lines[run->line_count].number = number;
    run->lines[run->line_count++].first = run->count;
}

static inline int64_t run_line_of(const Run *run, int index)
{
    int line = run->line_count - 1;
    while (run->lines[line].first > index)
        line--;
    return run->lines[line].number;
}

/* Adds a move with its tile. Returns false if the tile is not a usual one, or the run is full. */
static inline bool run_add(Run *run, Direction direction, Placement given)
{
    if (run->count == RUN_MAX || ((given.tile - 2) & ~(Tile)2) != 0 ||
        (unsigned)(given.row | given.column) >= BOARD_USUAL_SIDE)
        return false;
    run->turns[run->count++] =
        (uint8_t)((int)direction | RUN_IS_GIVEN | (given.tile == 4 ? RUN_IS_FOUR : 0) |
                  (given.row * BOARD_USUAL_SIDE + given.column) << RUN_CELL_SHIFT);
    return true;
}

/* Returns the turn at this index. Its placement is stored in `given`. */
static inline Turn run_turn(const Run *run, int index, Placement *given)
{
    const int turn = run->turns[index], cell = turn >> RUN_CELL_SHIFT;
    *given =
        (Placement){turn & RUN_IS_FOUR ? 4 : 2, cell / BOARD_USUAL_SIDE, cell % BOARD_USUAL_SIDE};
    return (Turn){.direction = (Direction)(turn & RUN_DIRECTION),
                  .is_random = !(turn & RUN_IS_GIVEN),
                  .placement_count = (turn & RUN_IS_GIVEN) != 0,
                  .placements = given,
                  .has_points = run->has_points,
                  .points = run->has_points ? run->points[index] : 0};
}

#endif
