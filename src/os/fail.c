#include "os/fail.h"

#include "base/escape.h"
#include "os/file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A message quotes names and input, which must not reach the terminal as control codes. */
static void print(Text *message, Span detail)
{
    Text text = {0};
    text_add(&text, "2048: ");
    escape_terminal(&text, text_span(message));
    text_add_byte(&text, '\n');
    text_add_span(&text, detail);
    file_write(STDERR_FILENO, text.bytes, text.length);
    text_free(&text);
    text_free(message);
}

static void (*fail_observer)(Span message);

void fail_observe(void (*observer)(Span message))
{
    fail_observer = observer;
}

static _Noreturn void end_with(Text *message, Span detail)
{
    void (*observer)(Span message) = fail_observer;
    fail_observer = NULL;
    if (observer != NULL)
        observer(text_span(message));
    print(message, detail);
    exit(EXIT_ERROR);
}

void fail(const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&message, format, arguments);
    va_end(arguments);
    end_with(&message, span_of(""));
}

void remark(const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&message, format, arguments);
    va_end(arguments);
    print(&message, span_of(""));
}

static Text message_in(const char *name, const char *kind, const Error *error)
{
    Text message = {0};
    text_add(&message, name != NULL ? name : "");
    if (name != NULL && error->line > 0)
        text_format(&message, ":%" PRId64, error->line);
    text_format(&message, "%s%s%s", name != NULL ? ": " : "", kind, error->cause);
    if (error->cure[0] != '\0')
        text_format(&message, "; %s", error->cure);
    return message;
}

void fail_in(const char *name, const Error *error, Span detail)
{
    Text message = message_in(name, "", error);
    end_with(&message, detail);
}

void warn_in(const char *name, const Error *warning)
{
    Text message = message_in(name, "warning: ", warning);
    print(&message, span_of(""));
}

void fail_to(const char *verb, const char *name)
{
    fail("%s: cannot %s: %s", name, verb, strerror(errno));
}
