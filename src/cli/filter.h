/* The one loop of the filter: it reads each board of a file, and lets a command act on it. Only
 * diff and verify, which compare boards, have loops of their own. */
#ifndef CLI_FILTER_H
#define CLI_FILTER_H

#include "base/span.h"
#include "cli/boards.h"
#include "cli/options.h"
#include "cli/output.h"
#include "game/game.h"
#include "game/turn.h"
#include "play/player.h"
#include "read/options.h"

#include <stdbool.h>

typedef struct Filter Filter;

/* May change the game and tell the output of it. Returns the exit status for this board. */
typedef int Action(Filter *filter, Game *game);

/* What becomes of the history in a game file. It is always kept if its own file is written. */
typedef enum {
    HISTORY_PASSED_ON, /* to an output that is a log */
    HISTORY_LEFT_OUT,
    HISTORY_NEEDED, /* by the action, whatever the output */
} HistoryUse;

struct Filter {
    const Options *options;
    Action *action;
    void *context;          /* the command's own */
    ReadOptions read;       /* as the options say, unless the command changes it */
    HistoryUse history_use; /* passed on, unless the command changes it */
    bool any_game_changed;
    Output output;
    Boards boards;
};

/* `input` and `usual` are as for output_open. */
void filter_open(Filter *filter, const Options *options, const char *input, const char *usual,
                 Action *action, void *context);

/* Acts on each board in the file, and returns the last status. `advice` is added to the error for
 * no board. */
int filter_each(Filter *filter, const char *path, const char *advice);

/* Closes the output. A person who sees one board is then told what it does not show: that a change
 * was not saved or, in these words, that there was none. */
void filter_close(Filter *filter, const char *unchanged);

/* Opens a filter, acts on each board in the file, and closes its output. */
int filter_run(const Options *options, const char *path, const char *usual, Action *action,
               void *context);

/* Has this log come before the game in each output that is a log. The filter does so with a game
 * file's own text, so only an action that changes that text need call it. */
void filter_pass_on_history(Filter *filter, Span history);

/* For an action: plays a turn, and tells the output. */
void filter_play(Filter *filter, Player *player, const Turn *turn);

#endif
