/* Reads a log in whichever of the formats it is. */
#ifndef LOG_LOG_H
#define LOG_LOG_H

#include "base/error.h"
#include "base/input.h"
#include "log/format.h"
#include "play/run.h"

#include <stdbool.h>

void log_open(LogReader *log, Input *input, const LogOptions *options);
void log_close(LogReader *log);

/* For a caller that knows the format, before anything is read. */
void log_choose(LogReader *log, const LogFormat *format);

/* Looks ahead to tell the format, unless that is known. */
const LogFormat *log_format(LogReader *log);

Next log_next(LogReader *log, LogEntry *entry, Error *error);

/* Takes the turns that come next, if they can be a run. Otherwise log_next gives what does. */
bool log_next_run(LogReader *log, Run *run);

#endif
