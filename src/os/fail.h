/* The one way that the program warns, or ends in an error. */
#ifndef OS_FAIL_H
#define OS_FAIL_H

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"

/* Prints "2048: " and the message on stderr, and exits with EXIT_ERROR. */
_Noreturn void fail(const char *format, ...) LIKE_PRINTF(1);

/* The same for an error in a file, an option or (NULL) neither, followed by any lines of detail. */
_Noreturn void fail_in(const char *name, const Error *error, Span detail);

/* The same for a call that set errno: "NAME: cannot VERB: cause". */
_Noreturn void fail_to(const char *verb, const char *name);

/* Has a failure give its message to this function too, once, before it exits. NULL ends that. */
void fail_observe(void (*observer)(Span message));

/* Prints as fail does, and goes on. */
void remark(const char *format, ...) LIKE_PRINTF(1);

/* Prints as fail_in does, marked as a warning, and goes on. */
void warn_in(const char *name, const Error *warning);

#endif
