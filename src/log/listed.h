/* A list of moves that a template for --from picks out of other text, one from each record. */
#ifndef LOG_LISTED_H
#define LOG_LISTED_H

#include "log/format.h"

extern const LogFormat listed_format;

#endif
