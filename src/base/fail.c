#include "base/fail.h"

#include "base/escape.h"
#include "os/file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

/* A message quotes names and input, which must not reach the terminal as control codes. */
static _Noreturn void print_and_exit(Text *message, Span detail)
{
    Text text = {0};
    text_add(&text, "2048: ");
    escape_terminal(&text, text_span(message));
    text_add_byte(&text, '\n');
    text_add_span(&text, detail);
    file_write(STANDARD_ERROR, text.bytes, text.length);
    text_free(&text);
    text_free(message);
    exit(EXIT_ERROR);
}

void fail(const char *format, ...)
{
    Text message = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&message, format, arguments);
    va_end(arguments);
    print_and_exit(&message, span_of(""));
}

void fail_in(const char *name, const Error *error, Span detail)
{
    Text message = {0};
    text_add(&message, name);
    if (error->line > 0)
        text_format(&message, ":%" PRId64, error->line);
    text_format(&message, ": %s", error->text);
    print_and_exit(&message, detail);
}

void fail_to(const char *verb, const char *name)
{
    fail("%s: cannot %s: %s", name, verb, strerror(errno));
}
