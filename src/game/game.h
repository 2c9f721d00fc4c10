/* The rules. */
#ifndef GAME_GAME_H
#define GAME_GAME_H

#include "base/base.h"

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

/* board.c: a board of any size, and the one slide that every faster path is derived from. */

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

/* Both are 0 where no size is known. */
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
    int start, stride, length; /* the first index, the step to the next, and how many */
} Lane;

typedef struct {
    bool moved;     /* some tile did; after a whole turn, the board changed at all */
    int64_t points; /* the sum of the tiles that merges made */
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

/* Of a set with a bit for each direction: the first, and the only one. Else NO_DIRECTION. */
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

/* One of them, counted from the top or the left. */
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

/* The random tile, as 2048(5) specifies it. A seed must give the same game for ever, so nothing
 * here may change. */

/* Output number `counter` of SplitMix64, counted from 0. */
static inline uint64_t random_draw(uint64_t seed, uint64_t counter)
{
    uint64_t z = seed + (counter + 1) * UINT64_C(0x9E3779B97F4A7C15);
    z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
    return z ^ z >> 31;
}

/* A number from 0 to count - 1, from the high half of a draw. */
static inline int random_choice(uint64_t draw, int count)
{
    return (int)((draw >> 32) * (uint64_t)count >> 32);
}

/* True for `percent` of all draws, from the low half. */
static inline bool random_chance(uint64_t draw, int percent)
{
    return (draw & 0xFFFFFFFF) * 100 >> 32 < (uint64_t)percent;
}

/* game.c: a game is a board with its score, seed and rules. */

enum { USUAL_TARGET = 2048, USUAL_FOUR = 10, USUAL_TILES = 2, NO_TARGET = 0 };

typedef struct {
    int64_t score, moves; /* only moves that changed the board count */
    uint64_t seed;        /* of the random tiles, if it `has_seed` */
    bool has_seed;
    bool spawn_always; /* a move adds a tile even when nothing slid */
    int four;          /* the percentage of new tiles that are 4 */
    Tile target;       /* the tile that wins, or NO_TARGET */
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

/* Gives the game the usual rules, no score and no seed. The board is left alone. */
void game_reset(Game *game);

/* Copies only the cells in use, so it is much cheaper than assignment. */
void game_copy(Game *copy, const Game *game);

bool game_equal(const Game *first, const Game *second);

/* Gives a game that has a seed its first board: 4x4 if no size is known. The tiles must fit. */
void game_begin(Game *game, Size size, int tiles);

Status game_status(const Game *game);

/* "playing", "won" or "lost". */
const char *status_name(Status status);

/* How some turns ended, given the game after them and whether any changed it. */
Outcome game_outcome(const Game *game, bool changed);

/* A turn is a whole move: a slide and the tile that comes after it. In a log,
 *
 *     left             slides, and gets the random tile
 *     left 4@r1c3      slides, and gets the tile that is given
 *     left @none       slides, and gets none
 *     4@r1c3           on a line of its own, has no direction and only places a tile */

typedef struct {
    Tile tile;
    int row, column; /* from 0 */
} Placement;

typedef struct {
    Direction direction; /* or NO_DIRECTION */
    bool is_random;      /* it gets the random tile, and so has no placements */
    int placement_count; /* in a real game, at most 1 */
    const Placement *placements;
    bool changes_fields; /* It only marks that the seed, the rules or the score were changed. */
    bool has_points;     /* a log says what the move scores */
    int64_t points;
} Turn;

/* Whether the turn would draw a random tile in a game that has no seed. */
bool turn_lacks_seed(const Turn *turn, const Game *game);

/* Sets `slide->moved` if the turn counts as a move. After a failure the game must not be used. */
bool turn_play(const Turn *turn, Game *game, Slide *slide, Error *error);

/* Puts the tile on its cell, which must be empty. */
bool placement_apply(const Placement *placement, Board *board, Error *error);

/* As a log writes it: 4@r1c3. */
Phrase placement_name(const Placement *placement);

/* fields.c: the name=value fields that go with a board: in a trailer, a line, a log, JSON or the
 * options. */

/* In the order in which they are written. */
typedef enum {
    FIELD_SCORE,
    FIELD_MOVES,
    FIELD_SEED,
    FIELD_SIZE,
    FIELD_TARGET,
    FIELD_FOUR,
    FIELD_SPAWN,
    FIELD_STATUS,
    FIELD_COUNT,
} Field;

/* The fields that something gave. A zeroed one has none. */
typedef struct {
    unsigned given;                            /* a bit for each field */
    uint64_t score, moves, seed, target, four; /* each as in a Game, if it was given */
    Size size;
    bool spawn_always;
    int status; /* a Status, or -1 for any other word */
} Fields;

static inline bool fields_have(const Fields *fields, Field field)
{
    return fields->given >> field & 1;
}

const char *field_name(Field field);
const char *field_meaning(Field field);

/* The field of this name, or FIELD_COUNT. */
Field field_find(Span name);

/* Reads the value of one field. */
bool field_read(Fields *fields, Field field, Span value, Error *error);

/* The same for what other tools write, such as "20" or 20.0 for 20. */
bool field_read_loosely(Fields *fields, Field field, Span value, Error *error);

/* Whether the text starts with a field's name and =. */
bool fields_begin(Span text);

/* Reads name=value words up to the end of the text or a comment, and leaves the comment. */
bool fields_read(Fields *fields, Span *text, Error *error);

/* Gives the game each field that was given, but for the size and the status. */
void fields_apply(const Fields *fields, Game *game);

/* Whether the two give a game the same seed and rules. */
bool fields_have_same_rules(const Fields *first, const Fields *second);

/* Checks that the game has each field that was given. */
bool fields_check(const Fields *fields, const Game *game, Error *error);

/* Writes the value of one field; nothing for a seed that the game does not have. */
void field_write(Text *text, Field field, const Game *game);

/* Writes the fields, leaving out those that have their defaults. */
void fields_write(Text *text, const Game *game);

/* keys.c: the characters that stand for moves. */

/* The initials, in the order of the directions. */
#define INITIALS "LURD"

/* An arrow is these two bytes, then FIRST_ARROW plus its direction. */
#define ARROW "\xE2\x86"
enum { ARROW_LENGTH = 3, FIRST_ARROW = 0x90, KEY_WORD_SIZE = 24 };

typedef struct {
    uint8_t directions[UCHAR_MAX + 1];          /* what each byte means, or NO_DIRECTION */
    char words[DIRECTION_COUNT][KEY_WORD_SIZE]; /* the first key for each direction, or "" */
} Keys;

/* Reads "wasd", "hjkl", or a map such as "0123=URDL" or "north,east,south,west=URDL". NULL gives
 * the initials. */
bool keys_read(Keys *keys, const char *map, Error *error);

bool keys_are_initials(const Keys *keys);

/* Takes one key or arrow from text that is not empty, or else returns NO_DIRECTION. */
static inline Direction keys_take(const Keys *keys, Span *rest)
{
    Span after = *rest;
    int direction = keys->directions[(unsigned char)*after.start];
    if (direction == NO_DIRECTION && span_skip(&after, ARROW) &&
        (span_first(after) & ~3) == FIRST_ARROW)
        direction = span_first(after) - FIRST_ARROW;
    if (direction != NO_DIRECTION)
        rest->start = after.start + 1;
    return (Direction)direction;
}

/* The one move that a word is: a name, a key, an arrow, or an initial that is no key. */
Direction keys_find(const Keys *keys, Span word);

/* packed.c: a 4x4 board in one word: four bits a rank, the top left cell lowest. Rows slide by
 * table. Four bits end at 32768, so a caller must stay below PACKED_SUM_LIMIT. */

typedef uint64_t Packed;

enum {
    PACKED_CELLS = 16,
    PACKED_MAX_RANK = 15,
    PACKED_ROW_COUNT = 1 << 16,
    PACKED_SUM_LIMIT = 1 << 16, /* with a smaller tile sum, no merge can pass 32768 */
};

/* Every row after a slide to the left [0] and to the right [1]. Filled by packed_prepare. */
extern uint16_t packed_slid_rows[2][PACKED_ROW_COUNT];

/* How many cells each row has empty after a slide. */
extern uint8_t packed_empty_counts[PACKED_ROW_COUNT];

/* What each row scores in a slide, which is the same to either side. */
extern uint16_t packed_row_points[PACKED_ROW_COUNT];

/* Fills the tables on the first call. That takes about a millisecond, so call it only at need. */
void packed_prepare(void);

/* The board must be 4x4, with no tile over 32768. */
Packed packed_from_board(const Board *board);
void packed_to_board(Packed packed, Board *board);

static inline unsigned packed_row(Packed packed, int row)
{
    return (uint16_t)(packed >> 16 * row);
}

static inline Packed packed_transpose(Packed packed)
{
    /* Swap the 2x2 corners that are off the diagonal, then likewise within each corner. */
    const Packed blocks = (packed ^ packed >> 24) & UINT64_C(0x00000000FF00FF00);
    packed ^= blocks | blocks << 24;
    const Packed cells = (packed ^ packed >> 12) & UINT64_C(0x0000F0F00000F0F0);
    return packed ^ (cells | cells << 12);
}

/* The lowest bit of each empty cell. */
static inline Packed packed_empty_cells(Packed packed)
{
    const Packed low = UINT64_C(0x7777777777777777);
    return ~(((packed & low) + low) | packed | low) >> 3;
}

static inline Packed packed_slide_rows(Packed packed, bool rightwards)
{
    const uint16_t *slid = packed_slid_rows[rightwards];
    return (Packed)slid[packed_row(packed, 0)] | (Packed)slid[packed_row(packed, 1)] << 16 |
           (Packed)slid[packed_row(packed, 2)] << 32 | (Packed)slid[packed_row(packed, 3)] << 48;
}

static inline Packed packed_slide(Packed packed, Direction direction)
{
    if (direction == LEFT || direction == RIGHT)
        return packed_slide_rows(packed, direction == RIGHT);
    return packed_transpose(packed_slide_rows(packed_transpose(packed), direction == DOWN));
}

static inline uint32_t packed_points(Packed packed, Direction direction)
{
    const Packed rows = direction == LEFT || direction == RIGHT ? packed : packed_transpose(packed);
    return (uint32_t)packed_row_points[packed_row(rows, 0)] +
           packed_row_points[packed_row(rows, 1)] + packed_row_points[packed_row(rows, 2)] +
           packed_row_points[packed_row(rows, 3)];
}

#endif
