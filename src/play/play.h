/* Playing turns, and judging those that another program played. */
#ifndef PLAY_PLAY_H
#define PLAY_PLAY_H

#include "game/game.h"

/* Many turns at once, a byte each. They come in bulk only for speed, and only the usual ones do: a
 * move that gets the random tile, or a 2 or a 4 within the first four rows and columns.
 *
 *     bits 7-6   5-4      3        2          1-0
 *     row        column   is a 4   is given   direction */

enum { RUN_MAX = 2048, RUN_DIRECTION = 3, RUN_IS_GIVEN = 4, RUN_IS_FOUR = 8, RUN_CELL_SHIFT = 4 };

typedef struct {
    int count, line_count; /* of the turns, and of the lines that they are on */
    bool has_points;       /* `points` is filled in; only if every turn has its tile given */
    uint8_t turns[RUN_MAX];
    uint32_t points[RUN_MAX]; /* what the log says that each scores */
    struct {
        int64_t number;
        int first; /* the index of its first turn */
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

/* Adds a move with its tile, unless that is not usual or the run is full. */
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

/* The turn at this index. It points to `given`. */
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

/* player.c: the one player. The commands differ only in where they get the turns that they give it.
 */

/* A zeroed one plays every turn as it is. */
typedef struct {
    bool no_spawn; /* no turn gets a random tile */
    bool strict;   /* each move must slide, and get one 2 or 4 */
    bool has_until;
    int64_t until; /* the count of moves at which a game stops */
} PlayOptions;

/* Start with only `options` set. */
typedef struct {
    PlayOptions options;
    int64_t run_total; /* moves that came in runs, in all games; it says when the fast path pays */

    Game *game;
    int64_t tried;    /* moves of this game, with those that changed nothing */
    bool changed;     /* by any turn of this game */
    bool has_stopped; /* a move came after `until`, so no more of this game is played */
    Turn turn;        /* the last, as it was played */
    Slide slide;      /* what that did */
} Player;

/* The turns that follow change this game. */
void player_begin(Player *player, Game *game);

/* A move is next: returns whether the game stops before it. */
bool player_stops(Player *player);

/* Gives NEXT_NONE if the game has stopped, and the turn was not played. */
Next player_play(Player *player, const Turn *turn, Error *error);

/* Plays the run from the index `first` on, on the fast path where it can. Returns the index of the
 * turn that failed or that the game stopped before, or else the run's count. It does not keep
 * `turn` and `slide` up to date. */
int player_play_run(Player *player, const Run *run, int first, Error *error);

/* The exit status that the game has earned so far. */
static inline int player_outcome(const Player *player)
{
    return (int)game_outcome(player->game, player->changed);
}

/* fast.c: the fast path: many moves of a 4x4 game at once, on a packed board. */

/* This many plain moves take as long as filling the row table, so fewer should not come here. */
enum { FAST_BREAK_EVEN = 25000 };

/* Plays up to `count` turns of the run, from `first` on, as turn_play would, and returns how many.
 * It stops early, or does not start, where the general engine is needed: other sizes and rules,
 * large tiles, any fault and, if `strict`, a move that changes nothing. */
typedef int FastFunction(Game *game, const Run *run, int first, int count, bool strict);

/* Takes the faster of the two paths below. */
FastFunction fast_play;

FastFunction fast_play_portably;

/* The path that uses the BMI2 instructions of x86-64, or NULL where they are missing or slow. */
FastFunction *fast_bmi2_path(bool even_if_slow);

/* The table of mistakes. */

typedef enum {
    MISTAKE_NONE,
    MISTAKE_NO_MOVE,
    MISTAKE_WRONG_DIRECTION,
    MISTAKE_DOUBLE_MERGE,
    MISTAKE_WRONG_PAIR,
    MISTAKE_ONE_MERGE,
    MISTAKE_MISSED_MERGE,
    MISTAKE_GAP,
    MISTAKE_JUMPED_TILE,
    MISTAKE_REORDERED,
    MISTAKE_TILE_LOST,
    MISTAKE_TILE_GAINED,
    MISTAKE_SPAWN_WITHOUT_MOVE,
    MISTAKE_NO_SPAWN,
    MISTAKE_BAD_SPAWN,
    MISTAKE_WRONG_SCORE,
    MISTAKE_FALSE_WIN,
    MISTAKE_MISSED_WIN,
    MISTAKE_FALSE_LOSS,
    MISTAKE_MISSED_LOSS,
    MISTAKE_WRONG_EXIT,
    MISTAKE_UNCLASSIFIED,
    MISTAKE_COUNT,
} Mistake;

/* The part of a turn that a mistake is in. Each is judged only if those before it are right. */
typedef enum {
    STAGE_SLIDE,
    STAGE_TILE,
    STAGE_REPORT, /* what the program says of the turn: its score, status or exit status */
} Stage;

Stage mistake_stage(Mistake mistake);
const char *mistake_name(Mistake mistake);

/* What went wrong, for a student. */
const char *mistake_sentence(Mistake mistake);

/* The mistake with the highest count, or MISTAKE_NONE if all are 0. */
Mistake mistake_most_frequent(const int counts[MISTAKE_COUNT]);

/* judge.c: judges one move that another program made, and names its mistake. */

typedef enum { SPAWN_NEVER, SPAWN_IF_MOVED, SPAWN_ALWAYS } Spawning;

static inline Spawning spawning_in(const Game *game, bool no_spawn)
{
    return no_spawn ? SPAWN_NEVER : game->spawn_always ? SPAWN_ALWAYS : SPAWN_IF_MOVED;
}

/* What a program says that a move led to. */
typedef struct {
    const Board *board; /* of the size that it had before; it may hold any integers */
    bool has_points;    /* otherwise they are not judged */
    int64_t points;
} Claim;

/* Whether there is no mistake. It is much faster than naming one. */
bool judge_accepts(const Board *before, Direction direction, const Claim *claim, Spawning spawning);

Mistake judge_move(const Board *before, Direction direction, const Claim *claim, Spawning spawning);

/* Whether `after` is `before`, but for a new tile where the rules add tiles. */
bool judge_is_unmoved(const Board *before, const Board *after, Spawning spawning);

/* How much must have gone wrong for a move in this direction to give a board of tiles. Of several
 * directions, the one with the least is the likeliest. */
int judge_oddness(const Board *before, Direction direction, const Board *after, Spawning spawning);

/* infer.c: works out the turn between two boards of a game whose moves are not known. */

typedef struct {
    unsigned fits;       /* a bit for each direction that leads there by the rules */
    Mistake mistake;     /* if none does */
    Direction direction; /* whose mistake explains the board best, or NO_DIRECTION */
} Inference;

/* A bit for each direction that leads from the board to the claim. */
unsigned infer_directions(const Board *before, const Claim *claim, Spawning spawning);

/* The same, and what went wrong if there is none. The claim may be of another size. */
Inference infer_step(const Board *before, const Claim *claim, Spawning spawning);

/* The tiles that `after` has on the cells that this slide leaves empty. Returns how many. */
int infer_placements(const Board *before, Direction direction, const Board *after,
                     Placement *placements);

/* Whether the board is the one that the game's own random tile makes of this move. */
bool infer_is_seeded(const Game *before, Direction direction, const Board *after);

/* The fast path of a long series, for 4x4 boards within PACKED_SUM_LIMIT. It gives what
 * infer_directions would, but only for a slide that moves a tile, and then one new tile. That is
 * put in `tile`, for the first direction that fits. */
unsigned infer_packed(Packed before, Packed after, const Claim *claim, Placement *tile);

#endif
