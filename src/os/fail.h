/* The one way that the program warns, or ends in an error. */
#ifndef OS_FAIL_H
#define OS_FAIL_H

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"

/* Prints "2048: " and the message on stderr, and exits with EXIT_ERROR. */
_Noreturn void fail(const char *format, ...) LIKE_PRINTF(1);

/* As fail, for an Error followed by any lines of detail. `name` is the file or option that the
 * error is in, or NULL. */
_Noreturn void fail_in(const char *name, const Error *error, Span detail);

/* As fail, for a call that set errno. The message is "NAME: cannot VERB: cause". */
_Noreturn void fail_to(const char *verb, const char *name);

/* Sets a function that is given the message of a failure, once, before the program exits. NULL
 * removes the function. */
void fail_observe(void (*observer)(Span message));

/* Prints as fail does, and goes on. */
void remark(const char *format, ...) LIKE_PRINTF(1);

/* Prints as fail_in does, marked as a warning, and goes on. */
void warn_in(const char *name, const Error *warning);

#endif
