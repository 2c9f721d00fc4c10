/* The one loop: read each board, let a command act on it, and write it. */
#ifndef CLI_FILTER_H
#define CLI_FILTER_H

#include "cli/boards.h"
#include "cli/output.h"

typedef struct {
    Output output;
    Boards boards;
} Filter;

/* Changes the game, telling the output of any steps, and returns its exit status. */
typedef int Action(Filter *filter, Game *game, void *context);

/* For an action: plays one step, and returns whether it changed the board. */
bool filter_step(Filter *filter, Game *game, const Step *step, bool placement_follows);

/* Acts on each board in the file, for an output that is open. Returns the last status. */
int filter_each(Filter *filter, const char *path, const char *advice, Action *action,
                void *context);

/* Opens the output, acts on each board in the file, and closes it. */
int filter_run(const Options *options, const char *path, Action *action, void *context);

#endif
