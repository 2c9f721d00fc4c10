/* Grades a whole interactive game by playing it. The grader has no rules for how a game looks or
 * talks, and learns both from play.
 *
 *   1. The program runs with kit/steady/, which seeds its random numbers, skips its sleeps, and
 *      makes it wait for keys in a way that Linux shows. So play goes in exact turns (console.c),
 *      and the same keys give the same game.
 *   2. Its menus are searched (menus.c), and families of keys are pressed at random (discover.c)
 *      until some places on the screen behave as a board (lattice.c).
 *   3. This file plays games with those keys, steered towards what has not been tried (policy.c),
 *      and referee.c judges each step by the rules. One game is played well, to see large tiles.
 *   4. The end of each game is judged last, by comparing the words that the program showed then
 *      with those that it showed during play (findings.c). */
#include "grade/game/exam.h"

#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "grade/check.h"
#include "grade/game/console.h"
#include "grade/game/findings.h"
#include "grade/game/menus.h"
#include "grade/game/policy.h"
#include "grade/game/referee.h"
#include "grade/record.h"
#include "grade/run/machine.h"
#include "solve/evaluate.h"
#include "solve/search.h"

#include <stdlib.h>

/* How the keys are shared out between the steered games and the long game, which is played well. */
enum {
    KEYS_STEERED = 600,           /* Steered games go on for at least this many keys. */
    ENDS_ENOUGH = 3,              /* They also go on until this many have been lost. */
    KEYS_TO_SEEK_END = 300,       /* After this many keys, they are steered to dead boards. */
    KEYS_BEFORE_LONG_GAME = 1200, /* After this many keys, the next game is the long one. */
    LONG_GAMES_MOST = 3,          /* The long game gets this many tries to reach its goal. */
    LONG_GAME_EFFORT = 2,         /* The long game is played as by `auto --effort 2`. */
    COST_OF_HANG = 500,           /* Each hang or flood after the first counts as this many keys. */
};

/* When the screen is too hard to read for a mark. Referee explains the three counts. */
enum {
    UNREADABLE_ENOUGH = 3, /* This many leave the program ungraded, unless a game was lost. */
    MISREAD_MOST = 25,     /* More than this leave it ungraded. */
    ILLEGIBLE_MOST = 12,   /* More than this leave it ungraded, if any fault was found. */
};

/* Chooses the next move: by the search if there is one, and else by the policy. After an ignored
 * key the others are tried in turn. Returns NO_DIRECTION if every key that should move the board
 * has been ignored. */
static Direction choose_move(Referee *referee, Search *search)
{
    const Board *board = &referee->board;
    if (referee->still.ignored_keys == 0 && board_is_valid(board))
        return search != NULL ? search_rank(search, board, USUAL_FOUR).moves[0].direction
                              : policy_choose(&referee->policy, board,
                                              referee->losses < ENDS_ENOUGH &&
                                                  referee->findings.keys >= KEYS_TO_SEEK_END);
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Direction direction = (Direction)((referee->findings.keys + turn) % DIRECTION_COUNT);
        if (!(referee->still.ignored_keys >> direction & 1) && board_can_slide(board, direction))
            return direction;
    }
    return NO_DIRECTION;
}

static int64_t keys_spent(const Referee *referee)
{
    return referee->findings.keys + COST_OF_HANG * (referee->hangs - (referee->hangs > 0));
}

static bool may_go_on(const Referee *referee)
{
    return keys_spent(referee) < referee->task->until && console_has_time(&referee->console);
}

/* Plays one game from a fresh start. With a search this is the long game, which goes on to the
 * target if a win is checked, and else to half of the target. Returns false if the game stopped
 * before that, or before the keys ran out. */
static bool play_game(Referee *referee, Search *search)
{
    const Tile goal = (referee->target != NO_TARGET ? referee->target : USUAL_TARGET) / 2;
    const bool has_goal = search != NULL && !referee->task->checks[CHECK_STATUS];
    if (!referee_begin_game(referee))
        return false;
    while (may_go_on(referee) && !(has_goal && board_max(&referee->still.change.before) >= goal)) {
        const Direction direction = choose_move(referee, search);
        if (direction == NO_DIRECTION)
            referee_judge_standstill(referee);
        if (direction == NO_DIRECTION || !referee_play(referee, direction))
            return false;
    }
    return true;
}

/* A fault may show only before a game's first move, and few first boards have a key that slides
 * nothing. So games are begun until one does. */
static void try_openings(Referee *referee)
{
    enum { OPENINGS_MOST = 16 };
    for (int game = 0;
         game < OPENINGS_MOST && !referee->console.is_unseen && console_has_time(&referee->console);
         game++)
        if (referee_try_opening(referee, game) != NEXT_NONE)
            return;
}

/* Steered games come first, and then the long one. If too few ends have been seen, more follow. */
static void play(Referee *referee)
{
    Search *search = search_create(LONG_GAME_EFFORT, tuned_weights);
    const Findings *findings = &referee->findings;
    for (int long_games = LONG_GAMES_MOST; may_go_on(referee) && findings->games < GAMES_MOST;) {
        const bool has_enough = findings->keys >= KEYS_STEERED && referee->losses >= ENDS_ENOUGH;
        if (long_games > 0 && (has_enough || keys_spent(referee) >= KEYS_BEFORE_LONG_GAME))
            long_games = play_game(referee, search) || referee->wins > 0 ? 0 : long_games - 1;
        else if (!has_enough)
            play_game(referee, NULL);
        else
            break;
    }
    free(search);
}

/* Fills in the result, or leaves the program ungraded if too little of it could be read. */
static void conclude(Referee *referee, Result *result)
{
    Runner *runner = referee->console.runner;
    Excerpt screen;
    console_excerpt(&referee->console, &screen);
    if (referee->findings.judged < STEPS_LEAST)
        runner_give_up(runner, OBSTACLE_NO_BOARD,
                       "Only %d steps could be judged, and a mark takes %d.\n%s",
                       referee->findings.judged, STEPS_LEAST, screen.text);
    if ((referee->unreadable >= UNREADABLE_ENOUGH && referee->losses == 0) ||
        referee->misread > MISREAD_MOST ||
        (referee->illegible > ILLEGIBLE_MOST && referee->findings.tally_count > 0))
        runner_give_up(runner, OBSTACLE_NO_BOARD,
                       "Its board cannot always be read from its screen; play it with --run, and "
                       "mark it yourself.\n%s",
                       screen.text);
    findings_report(&referee->findings, &referee->controls, &referee->console, result);
}

void game_plan(const Task *task, Result *result)
{
    findings_plan(task, result);
}

void game_examine(Runner *runner, Result *result)
{
    if (!runner_is_ready(runner))
        return;
    Referee *referee = allocate(1, sizeof *referee);
    referee->task = runner->task;
    referee->target = referee->task->rules.target;
    referee->console =
        (Console){.runner = runner, .timeout = referee->task->timeout, .context = referee};
    referee->record.log = referee->task->wants_log ? &result->log : NULL;
    machine_fix_addresses();
    if (menus_search(&referee->controls, &referee->console)) {
        try_openings(referee);
        play(referee);
        conclude(referee, result);
    }
    record_close(&referee->record);
    console_close(&referee->console);
    free(referee);
}
