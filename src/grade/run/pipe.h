/* Pipes to other processes. Both ends are closed when a program is executed, and are low enough
 * for select. What fails returns false, and leaves the cause in errno. */
#ifndef GRADE_RUN_PIPE_H
#define GRADE_RUN_PIPE_H

#include <stdbool.h>

bool pipe_open(int ends[2]);

/* Makes a pipe that can be read and written at either end. */
bool pipe_open_two_way(int ends[2]);

#endif
