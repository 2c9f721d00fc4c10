/* This process: its clock, its chance, its environment, and what it must undo if it ends early. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/* Makes a write past the limit on file size fail as any other does, and not kill the program. */
void system_prepare(void);

/* Takes NAME=VALUE into the environment. */
void system_set(const char *setting);

/* Milliseconds on a clock that never goes back. */
int64_t system_now(void);

void system_sleep(int64_t milliseconds);

/* A number that differs from one call, and one process, to the next. */
uint64_t system_entropy(void);

/* A number that no one can guess. False sets errno. */
bool system_secret(uint64_t *secret);

/* Turns off address randomisation for the programs that this process starts, where it can. Then
 * even their stray pointers and unset variables are the same on every run. */
void system_fix_addresses(void);

/* How many cores this process may run on. */
int system_cores(void);

/* A guard undoes unfinished work if the program exits, or a signal ends it. */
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
