/* Limits the files that a process may use, by Linux's Landlock. */
#ifndef GRADE_RUN_LANDLOCK_H
#define GRADE_RUN_LANDLOCK_H

#include "grade/run/reach.h"

#include <stdbool.h>
#include <stdint.h>

/* A set of Landlock's rules. */
typedef struct {
    int descriptor;   /* -1 if the kernel has no Landlock */
    int abi;          /* the version of Landlock that it was made for, or 0 */
    uint64_t guarded; /* a bit for each right that this version can withhold */
} Ruleset;

/* Makes rules that allow nothing. The caller closes the descriptor. */
Ruleset landlock_create(void);

/* Allows one directory to be changed, all that is in reach to be read and run, and the usual
 * devices to be used. `terminal` is a descriptor, or -1 for none. */
bool landlock_grant(Ruleset ruleset, const char *writable, const Reach *reach, int terminal);

#endif
