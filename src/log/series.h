/* A series of boards, as a format of log. */
#ifndef LOG_SERIES_H
#define LOG_SERIES_H

#include "log/format.h"

extern const LogFormat series_format;

#endif
