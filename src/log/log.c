#include "log/log.h"

#include <stdlib.h>

/* The first that knows the log reads it. */
static const LogFormat *const log_formats[] = {&verse_format, &episode_format, &own_format};

void log_open(LogReader *log, Input *input, const LogOptions *options)
{
    *log = (LogReader){.input = input, .options = *options};
}

void log_close(LogReader *log)
{
    free(log->state);
}

static const LogFormat *detect(const LogReader *log)
{
    if (log->options.is_arguments)
        return &own_format;
    while (is_one_of(input_peek(log->input, 0), " \t\n"))
        input_take(log->input);
    for (size_t index = 0; index < sizeof log_formats / sizeof(const LogFormat *); index++)
        if (log_formats[index]->detect == NULL || log_formats[index]->detect(log))
            return log_formats[index];
    return &own_format;
}

static const LogFormat *format_of(LogReader *log)
{
    if (log->format == NULL) {
        log->format = detect(log);
        log->state = allocate(1, log->format->state_size);
    }
    return log->format;
}

Next log_next(LogReader *log, LogEntry *entry, Error *error)
{
    return format_of(log)->next(log, entry, error);
}

bool log_next_run(LogReader *log, Run *run)
{
    run->count = run->word_count = 0;
    if (format_of(log)->next_run != NULL)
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
