#include "log/listed.h"

#include "base/error.h"
#include "read/layout.h"
#include "read/reader.h"

typedef struct {
    Reader *reader; /* This is NULL until the first move is asked for. */
} ListedState;

static bool detect(const LogReader *log)
{
    return log->options.read.template != NULL && !layout_has_board(log->options.read.template);
}

static Next next(LogReader *log, LogEntry *entry, Error *error)
{
    ListedState *state = log->state;
    if (state->reader == NULL)
        state->reader = reader_open(log->input, &log->options.read);
    const Next found = reader_next(state->reader, &entry->frame, error);
    if (found == NEXT_FOUND) {
        entry_begin_turn(entry, entry->frame.move);
        entry->turn.is_random = true;
        entry->line = entry->frame.line;
    }
    return found;
}

static void close_listed(LogReader *log)
{
    ListedState *state = log->state;
    if (state->reader != NULL)
        reader_close(state->reader);
}

const LogFormat listed_format = {
    .name = "list of moves",
    .state_size = sizeof(ListedState),
    .detect = detect,
    .next = next,
    .close = close_listed,
};
