/* What a process and its descendants are doing: how much time they have had, and whether they
 * wait for a key. Only Linux shows that. */
#ifndef GRADE_RUN_ACTIVITY_H
#define GRADE_RUN_ACTIVITY_H

#include <stdbool.h>
#include <stdint.h>

/* Counts the time that a child runs or sleeps, but not the time that it waits for a core. Where
 * those cannot be told apart, it counts both. A zeroed one starts at its first reading. */
typedef struct {
    int64_t counted;   /* in microseconds */
    int64_t looked_at; /* when the child was last looked at, by system_now; or 0 */
    int64_t processor; /* the milliseconds that it had run for by then */
    bool has_looked;   /* otherwise `processor` is not known yet */
} Stopwatch;

/* Returns milliseconds. It must be called about once in each period. */
enum { STOPWATCH_PERIOD = 10 };
int64_t stopwatch_read(Stopwatch *stopwatch, long process);

typedef enum {
    ACTIVITY_UNKNOWN,
    ACTIVITY_OTHER,
    ACTIVITY_WAITS, /* one thread waits for its terminal, and none is at work */
} Activity;

/* `terminal` is a descriptor of the terminal that the process reads. */
Activity activity_of(long process, int terminal);

#endif
