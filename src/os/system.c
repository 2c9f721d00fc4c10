#include "os/posix.h"

#include "os/system.h"

#include <time.h>

void system_prepare(void)
{
    signal(SIGXFSZ, SIG_IGN);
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
    /* The process number goes above the bits of the clock that change within minutes. */
    enum { PID_SHIFT = 40 };
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    const uint64_t nanoseconds = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    return nanoseconds ^ (uint64_t)getpid() << PID_SHIFT;
}
