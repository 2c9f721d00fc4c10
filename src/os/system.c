#include "os/posix.h"

#include "os/system.h"

#include <sched.h>
#include <sys/random.h>
#include <time.h>
#ifdef __linux__
#include <sys/personality.h>
#endif

void system_prepare(void)
{
    signal(SIGXFSZ, SIG_IGN);
}

void system_set(const char *setting)
{
    char name[64];
    const size_t length = strcspn(setting, "=");
    snprintf(name, sizeof name, "%.*s", (int)length, setting);
    setenv(name, setting + length + (setting[length] == '='), 1);
}

int64_t system_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void system_sleep(int64_t milliseconds)
{
    nanosleep(
        &(struct timespec){(time_t)(milliseconds / 1000), (long)(milliseconds % 1000) * 1000000},
        NULL);
}

/* A game's seed is no secret, so the clock and the process will do, and they cannot fail. */
uint64_t system_entropy(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}

bool system_secret(uint64_t *secret)
{
    return getentropy(secret, sizeof *secret) == 0;
}

void system_fix_addresses(void)
{
#ifdef __linux__
    personality(ADDR_NO_RANDOMIZE);
#endif
}

int system_cores(void)
{
#ifdef __linux__
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return CPU_COUNT(&cores);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (int)online : 1;
}

/* ---- Guards */

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGPIPE, SIGALRM, SIGTERM, SIGXCPU};
enum { FATAL_COUNT = sizeof fatal_signals / sizeof *fatal_signals };

static Guard *volatile guards; /* a list, the newest first */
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
