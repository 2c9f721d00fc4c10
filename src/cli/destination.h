/* Where a command's states go, as -o and -i say. What would harm a file ends the program. */
#ifndef CLI_DESTINATION_H
#define CLI_DESTINATION_H

#include "cli/options.h"

/* Opens the store. Call it before opening `input`, the path that boards are read from or NULL for
 * stdin, so that a file that is both read and replaced is locked first. */
void destination_open(Store *store, const Options *options, const char *input);

#endif
