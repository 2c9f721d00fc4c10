/* A game has answered once it has taken the key and waits for another. Where that cannot be seen,
 * as in a loop around kbhit or on a system other than Linux, silence proves nothing: games sleep
 * for up to seconds. So the watch then lasts until the screen shows what was hoped for, or else
 * for as much patience as the caller has. A caller has the whole timeout before it accuses. */
#include "grade/game/console.h"

#include "os/system.h"

#include <stdio.h>

enum {
    NAP_LEAST = 50, /* microseconds between two looks; it doubles while nothing happens */
    NAP_MOST = 4000,
    SETTLING = 2, /* milliseconds that a hoped-for board must stay, as it may be half drawn */
    AT_REST = 20, /* of silence, after which no line is half drawn */
    THREAD_PATIENCE = 500, /* the most for other threads to draw in, once one waits for a key */
    BUSY_TIMEOUTS = 4,     /* how long a game may go on printing without an answer */
    KEYBOARD_LOOKS = 10,
};

_Static_assert((int)PTY_ROWS == SCREEN_ROWS && (int)PTY_COLUMNS == SCREEN_COLUMNS,
               "the screen must be as large as the game is told");

void console_start(Console *console)
{
    Runner *runner = console->runner;
    const Span nothing = span_of("");
    runner_renew(runner);
    runner_start(runner, (Question){&runner->task->rules, NO_DIRECTION}, &nothing, WIRING_TERMINAL,
                 false);
    sight_open(&console->sight);
}

void console_close(Console *console)
{
    sight_close(&console->sight);
}

bool console_has_time(const Console *console)
{
    return runner_is_ready(console->runner) && system_now() < console->deadline;
}

int64_t console_patience(const Console *console)
{
    const int64_t patience = PATIENCE_LEAST + 2 * console->slowest;
    return patience < console->runner->task->timeout ? patience : console->runner->task->timeout;
}

void console_type(Console *console, const char *key, bool adds_enter)
{
    char *typed = console->typed;
    if (!console_is_alive(console))
        return;
    snprintf(typed, sizeof console->typed, "%s%s", key, adds_enter ? "\r" : "");
    if (typed[0] == '\033' && typed[1] == '[' && console->sight.screen->has_application_keys)
        typed[1] = 'O';
    sight_begin_turn(&console->sight);
    child_send(console->runner->child, (Feed){typed, strlen(typed), false});
}

/* The course of one watch. Times are by system_now. */
typedef struct {
    Watch watch;
    int64_t start;
    int64_t output_at; /* the last output, or the start */
    int64_t change_at; /* the last time that the key was still unread, or that the board changed */
    size_t printed;
    bool is_taken, is_hoped, is_gathered;
    Board board;
} Vigil;

/* Returns whether there was any. */
static bool take_output(Console *console, Vigil *vigil, int64_t microseconds)
{
    Child *child = console->runner->child;
    Sight *sight = &console->sight;
    if (console_is_alive(console))
        runner_listen(console->runner, microseconds);
    for (size_t length = 0; console_is_alive(console) && child->output_length > length &&
                            child->output_length < CHILD_OUTPUT_MAX / 64;
         runner_listen(console->runner, 0))
        length = child->output_length;
    if (child->output_length == 0)
        return false;
    sight_feed(sight, (Span){child->output, child->output + child->output_length});
    vigil->printed += child->output_length;
    child->output_length = 0;
    vigil->output_at = system_now();
    vigil->is_gathered = false;
    vigil->is_hoped = vigil->watch.hope != NULL && vigil->watch.hope(sight, vigil->watch.context);
    if (sight->has_board && !board_equal(&sight->board, &vigil->board)) {
        board_copy(&vigil->board, &sight->board);
        vigil->change_at = vigil->output_at;
    }
    return true;
}

static bool has_answered(const Console *console, const Vigil *vigil, int64_t now)
{
    const int64_t patience = vigil->watch.patience, waited = now - vigil->change_at;
    if (vigil->is_hoped && vigil->watch.is_last)
        return true;
    if (console->blocked == BLOCKED_NO)
        return vigil->is_taken && !console->blocks &&
               waited >= (vigil->is_hoped ? SETTLING : patience);
    return console->blocked == BLOCKED_WHOLLY || vigil->is_hoped ||
           waited >= (patience < THREAD_PATIENCE ? patience : THREAD_PATIENCE);
}

/* Returns whether the game has used up its output or its time. */
static bool runs_out(Console *console, const Vigil *vigil, int64_t now)
{
    const int64_t timeout = vigil->watch.timeout;
    const bool floods = vigil->printed > CHILD_OUTPUT_MAX;
    if (!floods && now - vigil->output_at <= timeout &&
        now - vigil->start <= BUSY_TIMEOUTS * timeout)
        return false;
    /* One that has taken its key may be polling for the next, and drawing all the while. */
    const bool may_poll = vigil->is_taken && (floods ? console->sight.has_board && !console->blocks
                                                     : vigil->printed > 0 || !console->blocks);
    if (may_poll)
        console->blocks = false;
    else
        child_stop(console->runner->child, floods ? CHILD_FLOODED : CHILD_TIMED_OUT);
    return true;
}

bool console_watch(Console *console, Watch watch)
{
    Child *child = console->runner->child;
    Sight *sight = &console->sight;
    const int64_t start = system_now();
    Vigil vigil = {watch, start, start, start, .is_gathered = false};
    vigil.watch.timeout = watch.timeout != 0 ? watch.timeout : console->runner->task->timeout;
    for (int64_t nap = NAP_LEAST; console_is_alive(console); nap = nap < NAP_MOST ? 2 * nap : nap) {
        const bool has_printed =
            take_output(console, &vigil, vigil.is_hoped && nap > 1000 ? 1000 : nap);
        nap = has_printed ? NAP_LEAST / 2 : nap;
        if (!console_is_alive(console))
            break;
        /* In this order: once the key is gone and the game waits, all its output is on its way. */
        vigil.is_taken = !pty_has_input(&child->pty);
        console->blocked = vigil.is_taken ? blocked_on(&child->pty, child->process) : BLOCKED_NO;
        if (console->blocked != BLOCKED_NO && take_output(console, &vigil, 0))
            console->blocked = BLOCKED_NO;
        const int64_t now = system_now();
        vigil.change_at = vigil.is_taken ? vigil.change_at : now;
        if (!vigil.is_gathered && now - vigil.output_at >= AT_REST) {
            sight_gather(sight);
            vigil.is_gathered = true;
            vigil.is_hoped = watch.hope != NULL && watch.hope(sight, watch.context);
        }
        if (has_answered(console, &vigil, now) || runs_out(console, &vigil, now))
            break;
    }
    /* More from a game that goes on could leave half a picture in place of the one that was judged.
     */
    if (!console_is_alive(console))
        take_output(console, &vigil, 0);
    sight_gather(sight);
    vigil.is_hoped = watch.hope != NULL && watch.hope(sight, watch.context);
    if (vigil.is_hoped && vigil.change_at - start > console->slowest)
        console->slowest = vigil.change_at - start;
    return vigil.is_hoped;
}

Keyboard console_keyboard(Console *console)
{
    const int looks = console->blocked != BLOCKED_NO ? 1 : KEYBOARD_LOOKS;
    int lines = 0;
    for (int look = 0; look < looks && console_is_alive(console); look++) {
        if (look > 0)
            system_sleep(1);
        lines += pty_wants_lines(&console->runner->child->pty);
    }
    return lines == looks ? KEYBOARD_LINES : lines == 0 ? KEYBOARD_KEYS : KEYBOARD_POLLED;
}

void console_await_keys(Console *console)
{
    const int64_t deadline = system_now() + console->runner->task->timeout;
    while (console->blocked == BLOCKED_NO && console_is_alive(console) &&
           pty_wants_lines(&console->runner->child->pty) && system_now() < deadline)
        console_watch(console, (Watch){.patience = 1});
}
