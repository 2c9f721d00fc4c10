/* A game on a terminal of its own: types keys, and knows when it has answered. */
#ifndef GAME_CONSOLE_H
#define GAME_CONSOLE_H

#include "grade/game/sight.h"
#include "grade/runner.h"
#include "os/blocked.h"

enum { KEY_SIZE = 8, PATIENCE_LEAST = 50 };

/* Start with only `runner` and `deadline` set. Times are in milliseconds. */
typedef struct {
    Runner *runner;
    int64_t deadline; /* for the whole grading, by system_now */
    int64_t slowest;  /* that a game has taken to show what was hoped for */
    bool blocks;      /* it can be seen to wait for each key, so until then it is busy */
    Blocked blocked;  /* at the end of the last watch */
    Sight sight;
    char typed[KEY_SIZE + 1];
} Console;

/* Looks at the sight, and tells whether it is what a right game would show. */
typedef bool Hope(Sight *sight, const void *context);

/* How to wait. With only `patience` set, nothing is hoped for and the timeout is the task's. */
typedef struct {
    int64_t patience; /* how long it may need after taking its key, if that cannot be seen */
    int64_t timeout;
    Hope *hope;
    const void *context;
    bool is_last; /* no key will follow, so what is hoped for is enough even if the game is busy */
} Watch;

/* Ends any game, and starts the program afresh. */
void console_start(Console *console);
void console_close(Console *console);

/* Begins a turn. An arrow is given as Escape, [ and its letter. */
void console_type(Console *console, const char *key, bool adds_enter);

/* Waits until the game has answered or ended, and ends it if it floods or times out. Returns
 * whether the hope was met. */
bool console_watch(Console *console, Watch watch);

/* The patience that is enough for nearly every answer of this game. */
int64_t console_patience(const Console *console);

/* How a game that is at rest reads its keys. */
typedef enum {
    KEYBOARD_LINES,  /* each needs Enter */
    KEYBOARD_KEYS,   /* none does */
    KEYBOARD_POLLED, /* the same, but it goes back to lines between its looks */
} Keyboard;

Keyboard console_keyboard(Console *console);

/* Waits until the game reads single keys again, since it may throw away any that come before. */
void console_await_keys(Console *console);

static inline bool console_is_alive(const Console *console)
{
    return console->runner->child->end == CHILD_RUNNING;
}

/* What the way that the game ended deserves; a pass if it has not. */
static inline Verdict console_trouble(const Console *console)
{
    return verdict_of_end(console->runner->child->end, console->runner->child->code);
}

/* Whether the runner is ready, and the deadline has not passed. */
bool console_has_time(const Console *console);

#endif
