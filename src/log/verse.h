/* The replays of the site 2048verse, as a format of log. */
#ifndef LOG_VERSE_H
#define LOG_VERSE_H

#include "log/format.h"

extern const LogFormat verse_format;

#endif
