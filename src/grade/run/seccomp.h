/* Refuses the system calls by which a process could harm others in spite of Landlock. */
#ifndef GRADE_RUN_SECCOMP_H
#define GRADE_RUN_SECCOMP_H

#include <stdbool.h>

/* Puts the filter on this process and all that it starts, for good. `abi` is the version of
 * Landlock that is in force, since an older one leaves more to the filter. */
bool seccomp_restrict(int abi, bool may_change_modes);

#endif
