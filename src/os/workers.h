/* Does numbered jobs in forked processes, a few at once, and gathers the messages of each. */
#ifndef OS_WORKERS_H
#define OS_WORKERS_H

#include <stdbool.h>
#include <stddef.h>

enum { WORKERS_MAX = 256 };

/* The last message of each job, which has no bytes. The caller's own kinds count from 0. */
enum { MESSAGE_END = -1 };

typedef struct {
    int job, kind;
    const char *bytes; /* followed by a NUL, and only lent */
    size_t length;
} Message;

typedef struct {
    int count, at_once;
    void *context;

    /* Runs in a process of its own, with no terminal, that has called child_prepare. */
    void (*work)(void *context, int job);

    /* Runs in the caller's process, for each message in turn. */
    void (*receive)(void *context, Message message);

    /* Runs there too, at least ten times a second. It may be NULL. */
    void (*wait)(void *context);
} Jobs;

/* False, with errno set, if a worker could not be started. If the program ends while this runs,
 * it first stops the workers and waits for them to clean up. */
bool workers_run(const Jobs *jobs);

/* For a worker: sends a message to the process that started it. */
void worker_send(int kind, const void *bytes, size_t length);

typedef enum { SHIELDED_RETURNED, SHIELDED_KILLED, SHIELDED_NOT_STARTED } Shielded;

/* For a worker: does the work in a further process, so that it outlives a child that kills or stops
 * its parent, the two signals that cannot be blocked. Nothing is left running. */
Shielded worker_shield(void (*work)(void *context), void *context);

#endif
