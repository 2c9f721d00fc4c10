/* The policy, on games that are played here by the rules and stop as the grader's do. */
#include "check.h"

#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "grade/game/policy.h"

#include <stdio.h>
#include <stdlib.h>

enum { SIDE = 4, CELLS = SIDE * SIDE, KEYS = 600, CODES = 625, PATTERNS = 52 };

typedef struct {
    bool patterns[DIRECTION_COUNT][CODES];
    bool
        blocked[2]; /* a move that slides nothing, on a board that is not full and on one that is */
    int last_merges[2][CELLS]; /* across or down, by the second of the two cells */
    int keys;
} Seen;

/* Each cell is 0 if it is empty, and else 1 more than the place of the first such tile. */
static int code_of(const Board *board, Lane lane)
{
    int code = 0;
    for (int distance = 0; distance < SIDE; distance++) {
        const Tile tile = board->cells[lane_cell(lane, distance)];
        int first = 0;
        while (board->cells[lane_cell(lane, first)] != tile)
            first++;
        code = code * (SIDE + 1) + (tile == 0 ? 0 : first + 1);
    }
    return code;
}

static void note(Seen *seen, const Board *board, Direction direction)
{
    int merges = 0, *last = NULL;
    for (int cell = 0; cell < CELLS; cell++)
        for (int is_down = 0; is_down < 2; is_down++)
            if ((is_down ? cell / SIDE : cell % SIDE) > 0 &&
                board->cells[cell] == board->cells[cell - (is_down ? SIDE : 1)])
                merges++, last = &seen->last_merges[is_down][cell];
    if (merges == 1 && board_empty_count(board) == 0)
        ++*last;
    if (!board_can_slide(board, direction))
        seen->blocked[board_empty_count(board) == 0] = true;
    for (int index = 0; index < SIDE && board_can_slide(board, direction); index++)
        seen->patterns[direction][code_of(board, board_lane(board, direction, index))] = true;
}

static void play(Seen *seen, uint64_t seed)
{
    Policy *policy = allocate(1, sizeof *policy);
    Game game;
    game_reset(&game);
    game.has_seed = true;
    for (bool has_ended = false; seen->keys < KEYS || !has_ended;) {
        game.seed = seed * 1000 + (uint64_t)seen->keys;
        game_begin(&game, USUAL_SIZE, 2);
        for (; !board_is_dead(&game.board) && (seen->keys < KEYS || !has_ended); seen->keys++) {
            const Direction direction = policy_choose(policy, &game.board, !has_ended);
            note(seen, &game.board, direction);
            play_move(&game, direction);
        }
        has_ended |= board_is_dead(&game.board);
    }
    free(policy);
}

/* Each count is of the runs in which a game with that fault would be caught. */
void test_steering(void)
{
    const char *setting = getenv("STEERING_RUNS");
    const int runs = setting != NULL ? (int)strtol(setting, NULL, 10) : 10;
    int patterns[DIRECTION_COUNT][CODES] = {0}, across = 0, down = 0, at_edge = 0, blocked = 0,
        keys = 0;
    for (int run = 0; run < runs; run++) {
        Seen seen = {0};
        int counts[3] = {0};
        play(&seen, (uint64_t)run);
        for (int index = 0; index < DIRECTION_COUNT * CODES; index++)
            patterns[index / CODES][index % CODES] += seen.patterns[index / CODES][index % CODES];
        for (int cell = 0; cell < CELLS; cell++) {
            counts[0] += seen.last_merges[0][cell];
            counts[1] += seen.last_merges[1][cell];
            counts[2] += (cell / SIDE == SIDE - 1) * seen.last_merges[0][cell] +
                         (cell % SIDE == SIDE - 1) * seen.last_merges[1][cell];
        }
        across += counts[0] > 0, down += counts[1] > 0, at_edge += counts[2] > 0;
        blocked += seen.blocked[0] && seen.blocked[1];
        keys += seen.keys;
    }
    int kinds = 0, sum = 0, least = runs;
    for (int index = 0; index < DIRECTION_COUNT * CODES; index++) {
        const int count = patterns[index / CODES][index % CODES];
        kinds += count > 0;
        sum += count;
        least = count > 0 && count < least ? count : least;
    }
    printf("of %d runs of %d keys: a pattern %.1f, the rarest %d; one merge left across %d, down "
           "%d, in the last row or column %d\n",
           runs, keys / runs, (double)sum / kinds, least, across, down, at_edge);
    fflush(stdout);
    CHECK(kinds == DIRECTION_COUNT * PATTERNS && sum >= 0.99 * runs * kinds);
    CHECK(across >= 0.9 * runs && down >= 0.9 * runs && blocked == runs);
}
