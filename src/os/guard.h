/* A guard undoes unfinished work if the program exits or a signal ends it. It removes a
 * temporary file, say, or shows the cursor again. */
#ifndef OS_GUARD_H
#define OS_GUARD_H

typedef struct Guard {
    void (*undo)(void *data); /* This may run in a signal handler. */
    void *data;
    struct Guard *next;
} Guard;

/* The Guard must not be moved until it is removed. */
void guard_add(Guard *guard, void (*undo)(void *data), void *data);
void guard_remove(const Guard *guard);

/* Signals are blocked from guard_hold to guard_release, so that work and its guard change together.
 * The calls may nest. */
void guard_hold(void);
void guard_release(void);

/* Drops every guard without running it. A forked child must not undo its parent's work. */
void guard_forget_all(void);

#endif
