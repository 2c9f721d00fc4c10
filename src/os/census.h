/* What a program and all its descendants are doing, as far as the system shows. Only Linux does. */
#ifndef OS_CENSUS_H
#define OS_CENSUS_H

#include "os/pty.h"

#include <stdint.h>

/* Counts the milliseconds that a program runs or sleeps, and not those that it waits for a core.
 * Where that cannot be told, it counts them all. A zeroed one starts at its first reading. */
typedef struct {
    int64_t counted;   /* in microseconds */
    int64_t looked_at; /* by system_now, or 0 */
    int64_t processor; /* the time that the program had run for by then, if `has_looked` */
    bool has_looked;
} Stopwatch;

/* It must be read about this often. */
enum { STOPWATCH_PERIOD = 10 };

int64_t stopwatch_read(Stopwatch *stopwatch, long process);

typedef enum {
    ACTIVITY_UNKNOWN,
    ACTIVITY_OTHER,
    ACTIVITY_WAITS, /* one thread waits for its terminal, and none is at work */
} Activity;

Activity activity_of(long process, const Pty *pty);

#endif
