#include "store/progress.h"

#include "os/file.h"
#include "os/system.h"

#include <stdarg.h>
#include <unistd.h>

#define CLEAR_TO_RIGHT "\033[K"

/* The wait before the line first appears, and between its updates, in milliseconds. */
enum { PROGRESS_FIRST_WAIT = 500, PROGRESS_PERIOD = 100 };

void progress_open(Progress *progress)
{
    *progress =
        (Progress){.is_wanted = isatty(STDERR_FILENO), .due = system_now() + PROGRESS_FIRST_WAIT};
}

bool progress_is_due(const Progress *progress)
{
    return progress->is_wanted && system_now() >= progress->due;
}

static void clear_line(void *unused)
{
    (void)unused;
    file_write(STDERR_FILENO, "\r" CLEAR_TO_RIGHT, sizeof "\r" CLEAR_TO_RIGHT - 1);
}

void progress_show(Progress *progress, const char *format, ...)
{
    if (!progress->is_shown)
        guard_add(&progress->guard, clear_line, NULL);
    progress->is_shown = true;
    progress->due = system_now() + PROGRESS_PERIOD;
    Text text = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&text, format, arguments);
    va_end(arguments);
    /* The cursor waits at the start of the line, so that a message replaces it. */
    text_add(&text, CLEAR_TO_RIGHT "\r");
    file_write(STDERR_FILENO, text.bytes, text.length);
    text_free(&text);
}

void progress_clear(Progress *progress)
{
    if (progress->is_shown) {
        clear_line(NULL);
        guard_remove(&progress->guard);
    }
    progress->is_shown = false;
}
