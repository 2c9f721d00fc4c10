#include "grade/slide/shrink.h"

#include "grade/result.h"
#include "grade/slide/suite.h"

typedef struct {
    Runner *runner;
    Trial *example; /* The smallest so far. */
    Trial trial;    /* A changed copy of it. */
    Check check;
    Mistake mistake;
    Direction mistaken_for;
    int timeouts;
} Shrinking;

static bool shows_mistake(const Shrinking *shrinking)
{
    const Judgement *judgement = &shrinking->trial.judgement;
    if (judgement->mistakes[shrinking->check] == MISTAKE_NONE)
        return false;
    if (shrinking->mistake == MISTAKE_WRONG_DIRECTION)
        return judgement->right_for >> shrinking->mistaken_for & 1;
    return shrinking->mistake == MISTAKE_NO_MOVE
               ? judgement->is_unmoved
               : judgement->mistakes[shrinking->check] == shrinking->mistake;
}

/* Runs the trial, and makes it the example if it has the same mistake. */
static void try_smaller(Shrinking *shrinking)
{
    enum { TIMEOUTS_MOST = 3 };
    if (shrinking->timeouts >= TIMEOUTS_MOST || !trial_run(&shrinking->trial, shrinking->runner))
        return;
    shrinking->timeouts += shrinking->trial.judgement.verdict == VERDICT_TIMEOUT;
    if (shows_mistake(shrinking))
        *shrinking->example = shrinking->trial;
}

/* Empties ever shorter stretches of cells, until no one tile can go. It leaves at least one. */
static void remove_tiles(Shrinking *shrinking)
{
    const Case *best = &shrinking->example->test;
    const Board *board = &best->game.board;
    Board *smaller = &shrinking->trial.test.game.board;
    const int cells = board_cell_count(board);
    for (int stretch = cells / 2; stretch > 0;) {
        const int tiles_before = board_tile_count(board);
        for (int start = 0; start < cells; start += stretch) {
            shrinking->trial.test = *best;
            for (int cell = start; cell < start + stretch && cell < cells; cell++)
                smaller->cells[cell] = 0;
            if (board_tile_count(smaller) > 0 &&
                board_tile_count(smaller) < board_tile_count(board))
                try_smaller(shrinking);
        }
        if (stretch > 1 || board_tile_count(board) == tiles_before)
            stretch /= 2;
    }
}

static bool has_tile(const Board *board, Tile tile)
{
    for (int cell = 0; cell < board_cell_count(board); cell++)
        if (board->cells[cell] == tile)
            return true;
    return false;
}

/* Halves all tiles above a value that no tile has, for as long as the mistake stays. So equal tiles
 * stay equal, and others stay apart. */
static void lower_tiles(Shrinking *shrinking)
{
    const Case *best = &shrinking->example->test;
    const Board *board = &best->game.board;
    Board *smaller = &shrinking->trial.test.game.board;
    for (Tile unused = 2; unused < board_max(board);) {
        const Tile max_before = board_max(board);
        shrinking->trial.test = *best;
        for (int cell = 0; cell < board_cell_count(board); cell++)
            smaller->cells[cell] /= smaller->cells[cell] > unused ? 2 : 1;
        if (!has_tile(board, unused))
            try_smaller(shrinking);
        unused *= board_max(board) == max_before ? 2 : 1;
    }
}

void shrink_board(Trial *example, Check check, Mistake mistake, Direction mistaken_for,
                  Runner *runner)
{
    Shrinking shrinking = {runner, example, .check = check, .mistake = mistake,
                           .mistaken_for = mistaken_for};
    remove_tiles(&shrinking);
    lower_tiles(&shrinking);
}

/* A later move can hide a mistake, as when it closes a gap. So the first moves are tried one by
 * one, and only the rest of a long game is halved. */
void shrink_moves(Trial *example, Runner *runner)
{
    enum { MOVES_TRIED_IN_TURN = 32 };
    Trial trial = *example;
    int right = 0, wrong = example->test.move_count;
    while (wrong - right > 1) {
        const int count = right < MOVES_TRIED_IN_TURN ? right + 1 : (right + wrong) / 2;
        trial.test.move_count = count;
        if (!trial_run(&trial, runner))
            return;
        if (trial.judgement.verdict == VERDICT_PASS) {
            right = count;
        } else {
            wrong = count;
            *example = trial;
        }
    }
    if (example->judgement.verdict != VERDICT_WRONG && trial.test.move_count != wrong) {
        trial.test.move_count = wrong;
        if (trial_run(&trial, runner) && trial.judgement.verdict != VERDICT_PASS)
            *example = trial;
    }
}
