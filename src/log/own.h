/* What tells our own log format from other text. */
#ifndef LOG_OWN_H
#define LOG_OWN_H

#include "log/log.h"

typedef enum {
    OPENS_GAME,   /* `start`, with a board or a field */
    OPENS_LOG,    /* any other word of a log, or no word at all */
    OPENS_NUMBER, /* a few digits that might be moves, given --keys */
    OPENS_TEXT,
} Opening;

/* Looks at the first word or two, and takes nothing. Unless `error` is NULL, it is set to what the
 * log's reader would say of a word that is not its own. */
Opening own_opening(const LogReader *log, Error *error);

#endif
