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

/* Sets the format, for a caller that knows it. Call this before anything is read. */
void log_choose(LogReader *log, const LogFormat *format);

/* Returns the log's format. If that is not known yet, this looks ahead in the input. */
const LogFormat *log_format(LogReader *log);

Next log_next(LogReader *log, LogEntry *entry, Error *error);

/* Takes the turns that come next, if they can be a run. If this returns false, call log_next
 * instead. */
bool log_next_run(LogReader *log, Run *run);

#endif
