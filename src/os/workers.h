/* Does numbered jobs in forked processes, a few at once, and gathers what each writes. */
#ifndef OS_WORKERS_H
#define OS_WORKERS_H

#include <stdbool.h>
#include <stddef.h>

enum { WORKERS_MAX = 256 };

typedef struct {
    int count, at_once;
    void *context;

    /* Runs in a process of its own that has called child_prepare, and writes to the descriptor. */
    void (*work)(void *context, int job, int descriptor);

    /* Runs in the caller's process as bytes arrive, and with none when the job has ended. */
    void (*receive)(void *context, int job, const char *bytes, size_t length);
} Jobs;

/* False, with errno set, if a worker could not be started. If the program ends while this runs,
 * it first stops the workers and waits for them to clean up. */
bool workers_run(const Jobs *jobs);

#endif
