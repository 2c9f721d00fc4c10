/* What only the grader asks of the system, apart from files and processes. */
#ifndef GRADE_RUN_MACHINE_H
#define GRADE_RUN_MACHINE_H

#include <stdbool.h>
#include <stdint.h>

/* Takes NAME=VALUE into the environment. */
void machine_set_variable(const char *setting);

/* A number that no one can guess. False sets errno. */
bool machine_secret(uint64_t *secret);

/* Turns off address randomisation for the programs that this process starts, where it can. Then
 * even their stray pointers and unset variables are the same on every run. */
void machine_fix_addresses(void);

/* How many threads the whole machine has, or 0 if that does not show. */
int machine_threads(void);

/* How many cores this process may run on. */
int machine_cores(void);

#endif
