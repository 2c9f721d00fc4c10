/* The table of log formats, and the smallest of them. */
#include "log/log.h"

#include <stdlib.h>

/* A list of moves that a --from template picks out of other text, one from each record. */

typedef struct {
    Reader *reader; /* NULL until the first move is asked for */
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

/* The first that knows the log reads it. Any other log is in our own format. */
static const LogFormat *const log_formats[] = {&listed_format, &verse_format, &episode_format,
                                               &series_format, &own_format};

void log_open(LogReader *log, Input *input, const LogOptions *options)
{
    *log = (LogReader){.input = input, .options = *options};
}

void log_close(LogReader *log)
{
    if (log->format != NULL && log->format->close != NULL)
        log->format->close(log);
    free(log->state);
}

static bool is_format(const LogReader *log, const LogFormat *format)
{
    const InputMark mark = input_mark(log->input, input_place(log->input));
    const bool is_detected = format->detect(log);
    input_return(log->input, mark);
    return is_detected;
}

void log_choose(LogReader *log, const LogFormat *format)
{
    log->format = format;
    log->state = allocate(1, format->state_size);
}

const LogFormat *log_format(LogReader *log)
{
    for (const LogFormat *const *format = log_formats; log->format == NULL; format++)
        if (*format == &own_format || is_format(log, *format))
            log_choose(log, *format);
    return log->format;
}

void log_skip_space(Input *input)
{
    while (is_one_of(input_peek(input, 0), " \t\n") && !input_is_far_ahead(input))
        input_take(input);
}

Next log_next(LogReader *log, LogEntry *entry, Error *error)
{
    return log_format(log)->next(log, entry, error);
}

bool log_next_run(LogReader *log, Run *run)
{
    run->count = run->line_count = 0;
    run->has_points = false;
    if (log_format(log)->next_run != NULL)
        log->format->next_run(log, run);
    return run->count > 0;
}

void entry_start_empty(LogEntry *entry, Size size)
{
    entry->kind = ENTRY_START;
    entry->has_board = true;
    entry->frame.fields = (Fields){0};
    board_clear(&entry->frame.game.board, size.rows, size.columns);
}

void entry_begin_turn(LogEntry *entry, Direction direction)
{
    entry->kind = ENTRY_TURN;
    entry->turn = (Turn){.direction = direction, .placements = entry->placements};
}
