#include "os/posix.h"

#include "os/guard.h"

#include <stdbool.h>

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};
enum { FATAL_COUNT = sizeof fatal_signals / sizeof *fatal_signals };

static Guard *volatile guards; /* The list of guards, the newest first. */
static int holds;
static sigset_t mask_before_hold;

static sigset_t fatal_set(void)
{
    sigset_t set;
    sigemptyset(&set);
    for (int index = 0; index < FATAL_COUNT; index++)
        sigaddset(&set, fatal_signals[index]);
    return set;
}

void guard_hold(void)
{
    const sigset_t set = fatal_set();
    if (holds++ == 0)
        sigprocmask(SIG_BLOCK, &set, &mask_before_hold);
}

void guard_release(void)
{
    if (--holds == 0)
        sigprocmask(SIG_SETMASK, &mask_before_hold, NULL);
}

static void undo_all(void)
{
    for (const Guard *guard; (guard = guards) != NULL;) {
        guards = guard->next;
        guard->undo(guard->data);
    }
}

static void undo_at_exit(void)
{
    guard_hold();
    undo_all();
}

static void undo_and_die(int number)
{
    undo_all();
    signal(number, SIG_DFL);
    raise(number);
}

static void install(void)
{
    const struct sigaction action = {.sa_handler = undo_and_die, .sa_mask = fatal_set()};
    for (int index = 0; index < FATAL_COUNT; index++) {
        struct sigaction before;
        /* A signal that the caller ignores, as nohup does, stays ignored. */
        if (sigaction(fatal_signals[index], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(fatal_signals[index], &action, NULL);
    }
    atexit(undo_at_exit);
}

void guard_add(Guard *guard, void (*undo)(void *data), void *data)
{
    static bool installed;
    if (!installed)
        install();
    installed = true;
    guard_hold();
    *guard = (Guard){undo, data, guards};
    guards = guard;
    guard_release();
}

void guard_remove(const Guard *guard)
{
    guard_hold();
    if (guards == guard)
        guards = guard->next;
    for (Guard *earlier = guards; earlier != NULL; earlier = earlier->next)
        if (earlier->next == guard)
            earlier->next = guard->next;
    guard_release();
}

void guard_forget_all(void)
{
    guards = NULL;
}
