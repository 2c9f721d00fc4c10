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

/* What a command does with one board. An action may change the game, and passes its result to the
 * filter's output. It returns the exit status for this board. */
typedef int Action(Filter *filter, Game *game);

/* What becomes of a game file's history. The history is always kept when the game file itself is
 * rewritten. */
typedef enum {
    HISTORY_PASSED_ON, /* The history is copied to each output that is a log. */
    HISTORY_LEFT_OUT,  /* The history is copied to no other output. */
    HISTORY_NEEDED, /* The history is passed on, and the action reads it whatever the output is. */
} HistoryUse;

struct Filter {
    const Options *options;
    Action *action;
    void *context;          /* The command's own data, for its action. */
    ReadOptions read;       /* How boards are read. A command may change this after filter_open. */
    HistoryUse history_use; /* HISTORY_PASSED_ON, unless the command changes it. */
    bool any_game_changed;
    Output output;
    Boards boards;
};

/* Opens the output; the input is opened later, by filter_each. `input` and `usual` are passed to
 * output_open. */
void filter_open(Filter *filter, const Options *options, const char *input, const char *usual,
                 Action *action, void *context);

/* Runs the action on each board in the file, and returns the status of the last board. `advice` is
 * an extra cure for a file that has no board, or NULL. */
int filter_each(Filter *filter, const char *path, const char *advice);

/* Closes the output. If one board was shown on a terminal, a remark on stderr may follow: either
 * that the change was not saved or, if nothing changed, the text `unchanged`, which may be NULL. */
void filter_close(Filter *filter, const char *unchanged);

/* Opens a filter, acts on each board in the file, and closes its output. */
int filter_run(const Options *options, const char *path, const char *usual, Action *action,
               void *context, const char *advice);

/* Runs an open filter on each file that the operands name, or on stdin, and closes its output. */
int filter_each_operand(Filter *filter);

/* Puts this history before the game in each output that is a log. The filter does this itself with
 * a game file's text, so only an action that changes the text needs to call it. */
void filter_pass_on_history(Filter *filter, Span history);

/* For an action: plays a turn, and tells the output. */
void filter_play(Filter *filter, Player *player, const Turn *turn);

#endif
