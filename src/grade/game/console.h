/* Runs a game on a terminal, a turn for each key. */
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

enum { ANSWERS_MAX = 8, EXCERPT_HEIGHT = 30 };

/* What is typed to get past the menus, after the text of --input. */
typedef struct {
    int count;
    Key keys[ANSWERS_MAX];
} Answers;

/* Start with only `runner`, `timeout` and `context` set. Times are in milliseconds. */
typedef struct {
    Runner *runner;
    int64_t timeout; /* for a key; a start always has the task's */
    int64_t elapsed; /* in all turns so far */

    /* The system does not show when this program waits. So a turn ends when it has been quiet for a
     * while, or as soon as the function, if there is one, finds an answer in the view. */
    bool is_unseen;
    bool (*is_answered)(void *context);
    void *context;

    Screen *screen;
    size_t fed;       /* bytes of this turn's output that the screen has had */
    bool wants_lines; /* the terminal was in line mode when the last key was typed */
    ScreenView view;  /* of the last turn */
} Console;

/* Starts the program afresh, with the chance of this game's number, and types the answers. */
void console_start(Console *console, int game, const Answers *answers);

/* Plays one turn, if the program is still running. It is stopped if it floods or hangs. */
void console_press(Console *console, const char *key);

/* For a program that cannot be seen to wait: gives the last turn up to so much longer. */
void console_linger(Console *console, int64_t milliseconds);

void console_close(Console *console);

static inline bool console_is_alive(const Console *console)
{
    return console->runner->child->end == CHILD_RUNNING;
}

/* The verdict on how the program ended. It is a pass if it still runs, or has only exited. */
Verdict console_trouble(const Console *console);

/* Whether that is a timeout or a flood, which cost far more time than a turn does. */
bool console_has_hung(const Console *console);

/* Whether the runner is ready, and the program has not used up all the time that it gets. */
bool console_has_time(const Console *console);

/* The last lines that a turn showed, in UTF-8, for a note. */
typedef struct {
    char text[EXCERPT_HEIGHT * (4 * SCREEN_COLUMNS + 1) + 1];
} Excerpt;

void console_excerpt(const Console *console, Excerpt *excerpt);

#endif
