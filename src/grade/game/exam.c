/* Grades a whole interactive game by playing it:
 *
 *     console   the program on a terminal; knows when a key has been answered
 *     sight     its output -> a screen -> a board, and the text around it
 *     menus     gets to the first board            controls   finds the keys
 *     policy    chooses each key                   step       judges the board that comes of it
 *     ending    judges where the game stops        ordinary   knows the text of other turns
 *     tally     the faults of each group           account    tells them to the student */
#include "grade/game/match.h"
#include "grade/game/policy.h"
#include "os/system.h"
#include "solve/search.h"

#include <stdlib.h>

enum {
    TIME_MAX = 120000,
    KEYS_ENOUGH = 400, /* once an end has been seen */
    KEYS_TO_SEEK_END = 300,
    STOPS_ENOUGH = 20, /* in place of an end, for a game that never shows one */
    KEYS_BEFORE_WIN = 800,
    TIMEOUTS_MAX = 3,
    WINNING_EFFORT = 3,
};

static bool has_seen_enough(const Match *match)
{
    return match->tally.keys >= KEYS_ENOUGH && (match->losses > 0 || match->stops >= STOPS_ENOUGH);
}

static bool wants_win(const Match *match)
{
    return match_task(match)->checks[CHECK_STATUS] && match->wins == 0 &&
           (has_seen_enough(match) || match->tally.keys >= KEYS_BEFORE_WIN);
}

static bool is_over(const Match *match)
{
    const Tally *tally = &match->tally;
    return (has_seen_enough(match) && !wants_win(match)) || !console_has_time(&match->console) ||
           tally->keys >= match_task(match)->until ||
           tally->verdicts[VERDICT_TIMEOUT].count >= TIMEOUTS_MAX;
}

static void play(Match *match)
{
    Policy *policy = allocate(1, sizeof *policy);
    Search *search = search_create(WINNING_EFFORT, tuned_weights);
    const Board *board = &match->game.board;
    while (!is_over(match) && match_begin(match)) {
        /* The computer plays to win only from a first board, as the policy leaves a poor one. */
        const bool plays_to_win = wants_win(match);
        for (bool goes_on = true; goes_on && !is_over(match) && wants_win(match) == plays_to_win;) {
            const bool seeks_end = match->losses == 0 && match->tally.keys >= KEYS_TO_SEEK_END;
            goes_on = step_play(
                match, plays_to_win ? search_rank(search, board, USUAL_FOUR).moves[0].direction
                                    : policy_choose(policy, board, seeks_end));
        }
    }
    free(search);
    free(policy);
}

/* For a game that could not be played, or not for long enough. */
static void give_up(Match *match, bool is_deaf)
{
    const Verdict trouble = console_trouble(&match->console);
    match->step = (Step){.verdict = trouble != VERDICT_PASS ? trouble
                                    : is_deaf               ? VERDICT_WRONG
                                                            : VERDICT_UNREADABLE,
                         .mistake = MISTAKE_NO_MOVE,
                         .direction = NO_DIRECTION};
    fault_complete(&match->step, &match->console);
    tally_add(&match->tally, ASPECT_COUNT, &match->step);
}

static void examine(Runner *runner, Result *result)
{
    Match *match = allocate(1, sizeof *match);
    const Tally *tally = &match->tally;
    match->console.runner = runner;
    match->console.deadline = system_now() + TIME_MAX;
    match->log = &result->log;
    system_set("TERM=xterm-256color");
    /* Without a locale, curses garbles all but ASCII. */
    if (getenv("LANG") == NULL)
        system_set("LANG=C.UTF-8");
    const ControlsSearch found = controls_find(&match->controls, &match->menus, &match->console);
    if (found == CONTROLS_FOUND)
        play(match);
    int faults = 0;
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        faults += tally->verdicts[verdict].count;
    if (tally->steps < STEPS_LEAST && faults == 0)
        give_up(match, found == CONTROLS_NO_MOVE);
    tally_explain(tally, &match->console, &match->menus,
                  found == CONTROLS_FOUND ? &match->controls : NULL, result);
    writer_end_line(&match->writer, match->log);
    writer_close(&match->writer);
    console_close(&match->console);
    text_free(&match->menus.typed);
    free(match);
}

const TaskKind game_task = {
    .name = "game",
    .plan = tally_plan,
    .examine = examine,
    .timeout = 5000,
    .timeout_hint = "Does it look for an empty cell on a full board?",
    .ticks = "keys pressed",
    .plays = true,
};
