/* Keeps a stranger's program from harming anything. confine.c says what it may do, and why. */
#ifndef GRADE_RUN_CONFINE_H
#define GRADE_RUN_CONFINE_H

#include "grade/run/landlock.h"
#include "grade/run/reach.h"

#include <stdbool.h>

enum { CONFINED_PROCESSES_MAX = 256 };

/* Start with a zeroed one. Fill in its reach, and then call confine_to. */
typedef struct {
    Reach reach;           /* What it may read. A change counts from the next confine_to. */
    const char *writable;  /* The one directory that it may change. */
    bool may_change_modes; /* True only while a hand-in is unpacked, which runs none of its code. */
    Ruleset ruleset;       /* Landlock's form of all this. Its ABI is 0 until it has been made. */
} Confinement;

bool confine_is_possible(void);

/* Names the directory that it may change from now on. The path is only borrowed. */
void confine_to(Confinement *confinement, const char *writable, bool may_change_modes);

/* Call this before each fork, with the child's end of its terminal, or -1. False sets errno. */
bool confine_prepare(Confinement *confinement, int terminal);

/* Call this in the new process. It confines that and all that it starts, for good. */
bool confine_self(const Confinement *confinement);

#endif
