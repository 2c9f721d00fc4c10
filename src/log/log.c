#include "log/log.h"

#include "base/text.h"
#include "log/episode.h"
#include "log/listed.h"
#include "log/own.h"
#include "log/series.h"
#include "log/verse.h"

#include <stdlib.h>

/* The first format that detects the log reads it. Any other log is in our own format. */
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
