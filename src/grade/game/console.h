/* A game on a terminal of its own, played in turns: a key is typed, and the program is watched
 * until it waits for the next. */
#ifndef GAME_CONSOLE_H
#define GAME_CONSOLE_H

#include "grade/runner.h"
#include "grade/screen/lattice.h"

/* The bytes of a key, a word or an answer. An arrow is Escape, [ and its letter. In line mode it
 * gets an Enter, unless it ends in one. */
typedef struct {
    char text[KEY_WORD_SIZE + 1];
} Key;

enum { ANSWERS_MAX = 8 };

/* What is typed to get past the menus, after the text of --input. */
typedef struct {
    int count;
    Key keys[ANSWERS_MAX];
} Answers;

/* Start with only `runner` and `timeout` set. Times are in milliseconds. */
typedef struct {
    Runner *runner;
    int64_t timeout; /* for a key; a start always has the task's */
    int64_t elapsed; /* in all turns so far */

    /* It cannot be seen to wait, so a turn ends when it has been quiet for a while, or as soon as
     * this function, if there is one, finds an answer in the view. */
    bool is_unseen;
    bool (*is_answered)(void *context);
    void *context;

    Screen *screen;
    size_t fed;       /* bytes of this turn's output that the screen has had */
    bool wants_lines; /* the terminal was in line mode when the last key was typed */
    View view;        /* of the last turn */
} Console;

/* Starts the program afresh, with the chance of this game's number, and types the answers. */
void console_start(Console *console, int game, const Answers *answers);

/* Plays one turn, if the program is still running. It is ended if it floods or hangs. */
void console_press(Console *console, const char *key);

/* For a program that cannot be seen to wait: gives the last turn up to so much longer. */
void console_linger(Console *console, int64_t milliseconds);

void console_close(Console *console);

static inline bool console_is_alive(const Console *console)
{
    return console->runner->child->end == CHILD_RUNNING;
}

/* What the way that the program ended deserves. It is a pass if it has not, or has only exited. */
Verdict console_trouble(const Console *console);

/* Whether the runner is ready, and the program has not used up all the time that it gets. */
bool console_has_time(const Console *console);

/* Adds the end of what the last turn showed, as lines. */
void console_describe(const Console *console, Text *text);

/* As a person would call it: Enter, 'a', or the left arrow. */
void key_describe(Text *text, const Key *key);

#endif
