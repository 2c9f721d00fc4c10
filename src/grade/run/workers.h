/* A worker is a fork of this program that does nothing but run children. This module runs a few
 * at once, and carries their messages back. */
#ifndef GRADE_RUN_WORKERS_H
#define GRADE_RUN_WORKERS_H

#include <stdbool.h>
#include <stddef.h>

enum { WORKERS_MAX = 256, MESSAGE_END = -1 };

/* What a worker has sent. */
typedef struct {
    int job;
    int kind;          /* the caller's own, from 0; or MESSAGE_END once the worker has exited */
    const char *bytes; /* followed by a NUL, and only lent */
    size_t length;
} Message;

typedef struct {
    int count, at_once; /* how many jobs there are, and how many may run together */
    void *context;      /* for the three functions */
    void (*work)(void *context, int job);            /* runs in a worker of its own */
    void (*receive)(void *context, Message message); /* runs in the caller's process */
    void (*wait)(void *context); /* there too, many times a second; it may be NULL */
} Jobs;

/* False, with errno set, if a worker could not be started. If the program ends while this runs,
 * it first stops the workers and waits for them to clean up. */
bool workers_run(const Jobs *jobs);

/* For a worker: sends a message to the process that started it. */
void worker_send(int kind, const void *bytes, size_t length);

typedef enum { SHIELDED_RETURNED, SHIELDED_KILLED, SHIELDED_NOT_STARTED } Shielded;

/* For a worker: does the work in one more process. A child can kill or stop its parent, as those
 * two signals cannot be blocked, and this way the worker survives to clean up. */
Shielded worker_shield(void (*work)(void *context), void *context);

#endif
