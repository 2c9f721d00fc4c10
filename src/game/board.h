/* A board of any size, and the slide. Every faster way of sliding is derived from the one here. */
#ifndef GAME_BOARD_H
#define GAME_BOARD_H

#include "base/span.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    BOARD_USUAL_SIDE = 4,
    BOARD_MAX_SIDE = 32,
    BOARD_MAX_CELLS = BOARD_MAX_SIDE * BOARD_MAX_SIDE,
    TILE_MAX_RANK = 48,
    DIRECTION_COUNT = 4,
};

/* The number on a tile, or 0 for an empty cell. Its rank is its exponent: 8 has rank 3. */
typedef int64_t Tile;
#define TILE_MAX ((Tile)1 << TILE_MAX_RANK)

typedef enum { LEFT, UP, RIGHT, DOWN, NO_DIRECTION } Direction;

/* The size of a board. Both numbers are 0 where no size is known. */
typedef struct {
    int rows, columns;
} Size;
#define USUAL_SIZE ((Size){BOARD_USUAL_SIDE, BOARD_USUAL_SIDE})

/* Only the first rows * columns cells, row by row, are ever read. */
typedef struct {
    int rows, columns;
    Tile cells[BOARD_MAX_CELLS];
} Board;

/* A row or column, as indexes into the cells, starting at the side that tiles slide to. */
typedef struct {
    int start, stride, length; /* The first index, the step to the next, and the count of cells. */
} Lane;

typedef struct {
    bool moved;     /* Some tile moved. turn_play also sets this for a random tile with no slide. */
    int64_t points; /* The sum of the tiles that merges made. */
} Slide;

static inline bool size_equal(Size first, Size second)
{
    return first.rows == second.rows && first.columns == second.columns;
}

static inline Size size_or_usual(Size size)
{
    return size.rows != 0 ? size : USUAL_SIZE;
}

static inline Size board_size(const Board *board)
{
    return (Size){board->rows, board->columns};
}

static inline int board_cell_count(const Board *board)
{
    return board->rows * board->columns;
}

/* The index of the cell that is `distance` cells from the start of the lane. */
static inline int lane_cell(Lane lane, int distance)
{
    return lane.start + distance * lane.stride;
}

/* The rank of a tile; 0 for an empty cell. */
static inline int tile_rank(Tile tile)
{
    /* Times a de Bruijn sequence, each power of two has different top six bits. */
    static const uint8_t ranks[64] = {
        0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,  62, 55, 59, 36, 53, 51,
        43, 22, 45, 39, 33, 30, 24, 18, 12, 5,  63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21,
        44, 32, 23, 11, 46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
    return ranks[(uint64_t)tile * UINT64_C(0x03f79d71b4cb0a89) >> 58];
}

/* The tile of a rank; an empty cell for 0. */
static inline Tile tile_of_rank(int rank)
{
    return ((Tile)1 << rank) & ~(Tile)1;
}

/* Whether the number is a power of two from 2 to TILE_MAX. */
static inline bool tile_is_valid(Tile tile)
{
    return tile >= 2 && tile <= TILE_MAX && (tile & (tile - 1)) == 0;
}

/* "left", "up", "right" or "down". */
const char *direction_name(Direction direction);

/* The direction of this name, in any letter case, or NO_DIRECTION. */
Direction direction_find(Span name);

/* These take a set with a bit for each direction. They return its first direction, and its only
 * direction, or NO_DIRECTION if there is no such one. */
Direction direction_first(unsigned directions);
Direction direction_alone(unsigned directions);

/* Makes an empty board of this size. */
void board_clear(Board *board, int rows, int columns);

/* Copies only the cells in use, so it is much cheaper than assignment. */
void board_copy(Board *copy, const Board *board);

bool board_equal(const Board *first, const Board *second);

/* Whether each cell is a tile or empty. */
bool board_is_valid(const Board *board);

bool board_is_usual_size(const Board *board);
int board_empty_count(const Board *board);
int board_tile_count(const Board *board);
Tile board_max(const Board *board);
Tile board_sum(const Board *board);

/* How many lanes slide in this direction. */
static inline int board_lane_count(const Board *board, Direction direction)
{
    return direction == LEFT || direction == RIGHT ? board->rows : board->columns;
}

/* The lane with this index, counted from the top or the left. */
static inline Lane board_lane(const Board *board, Direction direction, int index)
{
    Lane lane = direction == LEFT || direction == RIGHT
                    ? (Lane){index * board->columns, 1, board->columns}
                    : (Lane){index, board->columns, board->rows};
    if (direction == RIGHT || direction == DOWN)
        return (Lane){lane_cell(lane, lane.length - 1), -lane.stride, lane.length};
    return lane;
}

/* Slides and merges every tile. Adds no new one. */
Slide board_slide(Board *board, Direction direction);

/* Whether board_slide would change the board. */
bool board_can_slide(const Board *board, Direction direction);

/* Whether the board has no empty cell and no equal neighbours. */
bool board_is_dead(const Board *board);

#endif
