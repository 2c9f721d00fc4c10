/* Our own format of log, and what tells it from other text. */
#ifndef LOG_OWN_H
#define LOG_OWN_H

#include "base/error.h"
#include "log/format.h"

#include <stdbool.h>

extern const LogFormat own_format;

/* What an input looks like, by its first words. */
typedef enum {
    OPENS_GAME,   /* It opens with `start` and a board or a field. */
    OPENS_LOG,    /* It opens with any other word of a log, or has no word at all. */
    OPENS_NUMBER, /* It opens with a few digits that might be moves, given --keys. */
    OPENS_TYPO,   /* It opens with what is nearly a word of a log. */
    OPENS_TEXT,
} Opening;

/* Looks at the first word or two, and takes nothing. For OPENS_NUMBER, OPENS_TYPO and OPENS_TEXT,
 * the error is what the reader of a log would say of the word. */
Opening log_opening(const LogReader *log, Error *error);

/* Whether the input is a game file. This takes nothing. If the input only opens as a game file
 * does, the error says where it stops being a log; otherwise the error's line is 0. */
bool log_opens_game_file(const LogReader *log, Error *error);

#endif
