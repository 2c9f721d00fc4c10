/* The directory of --feedback, with a file for each submission. A fault ends the program. */
#ifndef CLI_FEEDBACK_H
#define CLI_FEEDBACK_H

#include "base/text.h"

/* Creates the directory, and checks that no two submissions would share a file. */
void feedback_open(const char *directory, char *const *names, int count);

/* The name is NULL for a command that was graded by itself. */
void feedback_write(const char *directory, const char *name, const char *ending, Span report);

#endif
