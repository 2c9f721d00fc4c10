/* What the property tests share: an assertion, and seeded random games. */
#ifndef UNIT_CHECK_H
#define UNIT_CHECK_H

#include "base/span.h"
#include "game/board.h"
#include "game/game.h"

#include <stdbool.h>

/* Unlike assert, no flag turns it off. */
#define CHECK(condition) ((condition) ? (void)0 : check_fail(__FILE__, __LINE__, #condition))

_Noreturn void check_fail(const char *file, int line, const char *condition);

/* The next number from 0 to count - 1. Every run gives the same series. */
int pick(int count);

/* A board with some empty cells and many equal neighbours, and no tile over the rank. */
void pick_board(Board *board, int rows, int columns, int max_rank);

/* Any game with a seed: half are 4x4, and the others of any size and rules. */
void pick_game(Game *game, int max_rank);

/* Plays a move with its random tile, and returns whether it changed the game. */
bool play_move(Game *game, Direction direction);

/* The properties. Those that take paths mutate those files. */
void test_slide(void), test_rotation(void), test_round_trips(void), test_one_call_is_many(void),
    test_packed_slide(void), test_runs(void), test_packed_infer(void), test_evaluation(void),
    test_search(void), test_walks(void), test_cache(void), test_efforts(void), test_cuts(void),
    test_screen(void), test_steering(void), test_lattices(void), test_risk(void),
    test_named_moves(void);
void test_mutations(void (*check_input)(Span input), char *const *paths);

/* What must hold for any bytes at all. The fuzzer calls these too. */
void check_boards(Span input);
void check_logs(Span input);
void check_screen(Span input);
void check_view(Span input);

/* Checks that each format that claims to lose nothing gives the game back. */
void check_round_trips(const Game *game);

#endif
