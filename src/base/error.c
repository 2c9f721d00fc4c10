#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>

/* How many bytes of a word are quoted before it is cut short. */
enum { QUOTED_MAX = 40 };

Phrase phrase(const char *format, ...)
{
    Phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

bool refuse(Error *error, const char *cause, const char *cure)
{
    error->line = 0;
    snprintf(error->cause, sizeof error->cause, "%s", cause);
    return error_set_cure(error, cure);
}

bool error_prefix(Error *error, const char *prefix)
{
    snprintf(error->cause, sizeof error->cause, "%s", PHRASE("%s%s", prefix, error->cause));
    return false;
}

bool error_set_cure(Error *error, const char *cure)
{
    snprintf(error->cure, sizeof error->cure, "%s", cure);
    return false;
}

bool error_add_cure(Error *error, const char *cure)
{
    return error_set_cure(error, PHRASE("%s; %s", error->cure, cure));
}

Phrase quote(Span word)
{
    Span rest = word;
    while (span_first(rest) > 0 && rest.start - word.start < QUOTED_MAX)
        span_take_character(&rest);
    const char *more = span_is_empty(rest) ? "" : span_first(rest) == 0 ? "\\x00..." : "...";
    return phrase("'%.*s%s'", (int)(rest.start - word.start), word.start, more);
}
