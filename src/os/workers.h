/* Does numbered jobs in forked processes, a few at once, and gathers what each writes. */
#ifndef OS_WORKERS_H
#define OS_WORKERS_H

#include <stdbool.h>
#include <stddef.h>

enum { WORKERS_MAX = 256 };

typedef struct {
    int count, at_once;
    void *context;

    /* Runs in a process of its own, with no terminal, that has called child_prepare. It writes to
     * the descriptor. */
    void (*work)(void *context, int job, int descriptor);

    /* Runs in the caller's process as bytes arrive, and with none when the job has ended. */
    void (*receive)(void *context, int job, const char *bytes, size_t length);

    /* Runs there too, at least ten times a second. It may be NULL. */
    void (*wait)(void *context);
} Jobs;

/* False, with errno set, if a worker could not be started. If the program ends while this runs,
 * it first stops the workers and waits for them to clean up. */
bool workers_run(const Jobs *jobs);

typedef enum { SHIELDED_RETURNED, SHIELDED_KILLED, SHIELDED_NOT_STARTED } Shielded;

/* For a worker: does the work in a further process, so that it outlives a child that kills or stops
 * its parent, the two signals that cannot be blocked. Nothing is left running. */
Shielded worker_shield(void (*work)(void *context), void *context);

#endif
