/* For sched_getaffinity. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl*) */
#endif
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
