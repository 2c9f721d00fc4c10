/* Runs a game on a terminal. A turn is one key, and all that the game prints in answer. */
#ifndef GRADE_GAME_CONSOLE_H
#define GRADE_GAME_CONSOLE_H

#include "grade/game/key.h"
#include "grade/game/view.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/run/screen.h"
#include "grade/runner.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    ANSWERS_MAX = 8,     /* Menus are searched to this depth. */
    EXCERPT_HEIGHT = 30, /* A note quotes at most this many lines of a screen. */
};

/* What is typed to get past the menus, after the text of --input. */
typedef struct {
    int count;
    Key keys[ANSWERS_MAX];
} Answers;

/* Start with only `runner`, `timeout` and `context` set. Times are in milliseconds. */
typedef struct {
    Runner *runner;
    int64_t timeout; /* The time allowed for a key. A start always gets the task's timeout. */
    int64_t elapsed; /* The time that all turns so far have taken. */

    /* If `is_unseen`, the system does not show when this program waits. A turn then ends when the
     * program has been quiet for a while, or as soon as `is_answered(context)` finds the expected
     * answer in the view. That function may be NULL. */
    bool is_unseen;
    bool (*is_answered)(void *context);
    void *context;

    Screen *screen;
    size_t fed;       /* How many bytes of this turn's output have gone to the screen. */
    bool wants_lines; /* The terminal was in line mode when the last key was typed. */
    ScreenView view;  /* What the last turn showed. */
} Console;

/* Starts the program afresh, and types --input and the answers. The task's seed and the number
 * `game` together seed the program's random numbers. */
void console_start(Console *console, int game, const Answers *answers);

/* Plays one turn, if the program is still running. A program that floods or hangs is stopped. */
void console_press(Console *console, const char *key);

/* Waits this much longer for late output, but only if the program cannot be seen to wait. */
void console_linger(Console *console, int64_t milliseconds);

void console_close(Console *console);

static inline bool console_is_alive(const Console *console)
{
    return console->runner->child->end == CHILD_RUNNING;
}

/* The verdict on how the program ended. That is a pass if the program still runs, or has exited
 * without crashing. */
Verdict console_trouble(const Console *console);

/* Whether the program ended in a timeout or a flood, which cost far more time than a turn does. */
bool console_has_hung(const Console *console);

/* Whether the runner is ready, and the program has not used up all the time that it gets. */
bool console_has_time(const Console *console);

/* The last lines that a turn showed, in UTF-8, for a note. */
typedef struct {
    char text[EXCERPT_HEIGHT * (4 * SCREEN_COLUMNS + 1) + 1];
} Excerpt;

void console_excerpt(const Console *console, Excerpt *excerpt);

#endif
