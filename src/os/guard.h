/* A guard undoes unfinished work if the program exits or a signal ends it. It removes a
 * temporary file, say, or shows the cursor again. */
#ifndef OS_GUARD_H
#define OS_GUARD_H

typedef struct Guard {
    void (*undo)(void *data); /* may run in a signal handler */
    void *data;
    struct Guard *next;
} Guard;

/* The guard must stay where it is until it is removed. */
void guard_add(Guard *guard, void (*undo)(void *data), void *data);
void guard_remove(const Guard *guard);

/* Signals wait between these two, so that work and its guard change together. They nest. */
void guard_hold(void);
void guard_release(void);

/* For a forked child, whose parent's work is not its own to undo. */
void guard_forget_all(void);

#endif
