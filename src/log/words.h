/* The words of a log in our own format. A line or a run of keys may be of any length, so these look
 * no further ahead than one short word. */
#ifndef LOG_WORDS_H
#define LOG_WORDS_H

#include "log/log.h"

/* Longer than any word but a run of keys. */
enum { WORD_MAX = 24 };

/* Whether the byte this far ahead is past the end of a word. */
bool ends_word(const LogReader *log, size_t ahead);

/* Stops at the next word, comment or line end. */
void skip_separators(const LogReader *log);

/* Moves to the next word. False at the end or, unless it `may_wait`, at a line not yet read. */
bool find_word(const LogReader *log, bool may_wait);

/* The next word, or its first WORD_MAX bytes. */
Span peek_word(const LogReader *log);

bool is_keys(const Keys *keys, Span word);
bool is_keyword(const LogReader *log, Span word);

/* The word of a log that this one may have been meant to be. */
Guess guess_word(const LogReader *log, Span word);

/* For a word that is no move, and one that cannot follow a keyword. They return false. */
bool refuse_word(const LogReader *log, Span word, Error *error);
bool refuse_after_keyword(Span word, Error *error);

#endif
