/* A series of boards, as a format of log. */
#ifndef LOG_SERIES_H
#define LOG_SERIES_H

#include "base/error.h"
#include "log/format.h"
#include "log/steps.h"
#include "read/options.h"

extern const LogFormat series_format;

/* Opens the steps of a series, for a caller that takes them in place of entries. They are closed
 * with the log. */
Steps *series_open_steps(LogReader *log, const ReadOptions *read);

/* Amends an error from those steps. An input that fails before its second board may have been meant
 * as moves, which needs other advice. Returns NEXT_FAILED. */
Next series_refuse(const LogReader *log, Error *error);

#endif
