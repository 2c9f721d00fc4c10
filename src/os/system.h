/* What this process asks of the system, apart from files: the time, and a number to seed a game
 * with. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include <stdint.h>

/* Makes a write past the limit on file size fail as any other does, and not kill the program. */
void system_prepare(void);

/* Milliseconds on a clock that never goes back. */
int64_t system_now(void);

void system_sleep(int64_t milliseconds);

/* A number that differs from one call, and one process, to the next. */
uint64_t system_entropy(void);

#endif
