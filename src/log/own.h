/* Our own format of log, and what tells it from other text. */
#ifndef LOG_OWN_H
#define LOG_OWN_H

#include "base/error.h"
#include "log/format.h"

#include <stdbool.h>

extern const LogFormat own_format;

typedef enum {
    OPENS_GAME,   /* `start`, with a board or a field */
    OPENS_LOG,    /* any other word of a log, or no word at all */
    OPENS_NUMBER, /* a few digits that might be moves, given --keys */
    OPENS_TYPO,   /* nearly a word of a log */
    OPENS_TEXT,
} Opening;

/* Looks at the first word or two, and takes nothing. For the last three, the error is what the
 * reader of a log would say of it. */
Opening log_opening(const LogReader *log, Error *error);

/* Whether the input is a game file. It takes nothing. If the input only starts as one, the error
 * says where it stops being a log; otherwise its line is 0. */
bool log_opens_game_file(const LogReader *log, Error *error);

#endif
