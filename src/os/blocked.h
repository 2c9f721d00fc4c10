/* Tells whether a program is waiting for a key. Only Linux shows that. */
#ifndef OS_BLOCKED_H
#define OS_BLOCKED_H

#include "os/pty.h"

typedef enum {
    BLOCKED_NO,      /* or it cannot be told */
    BLOCKED_IN_PART, /* one thread is, but it has others, which may yet draw */
    BLOCKED_WHOLLY,
} Blocked;

/* Looks at the process and all its descendants. */
Blocked blocked_on(const Pty *pty, long process);

#endif
