/* Time, chance, the environment, and how the process starts. */
#ifndef OS_SYSTEM_H
#define OS_SYSTEM_H

#include <stdbool.h>
#include <stdint.h>

/* Makes a write past the limit on file size fail as any other does, and not kill the program. */
void system_prepare(void);

/* Takes NAME=VALUE into the environment. */
void system_set(const char *setting);

/* Milliseconds on a clock that never goes back. */
int64_t system_now(void);

void system_sleep(int64_t milliseconds);

/* A number that differs from one call, and one process, to the next. */
uint64_t system_entropy(void);

/* A number that no one can guess. False sets errno. */
bool system_secret(uint64_t *secret);

/* Has the programs that this process starts lie at the same addresses each time, where that can be
 * asked for. Then even their stray pointers and unset variables repeat. */
void system_fix_addresses(void);

/* How many cores this process may run on. */
int system_cores(void);

#endif
