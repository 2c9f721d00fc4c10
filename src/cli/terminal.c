#include "cli/terminal.h"

#include "base/text.h"
#include "os/fail.h"
#include "os/file.h"
#include "os/system.h"

#include <stdlib.h>
#include <unistd.h>

#define HIDE_CURSOR "\033[?25l"
#define SHOW_CURSOR "\033[0m\033[?25h"
#define CLEAR_TO_RIGHT "\033[K"
#define CURSOR_UP_FORMAT "\033[%dA"
#define WRAP_OFF "\033[?7l"
#define WRAP_ON "\033[?7h"

static const char *setting(const char *name)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : NULL;
}

/* Judges the locale by its name alone, because setlocale would read files, and fails for a locale
 * that is not installed. */
static bool locale_is_utf8(void)
{
    const char *locale = setting("LC_ALL");
    locale = locale != NULL ? locale : setting("LC_CTYPE");
    locale = locale != NULL ? locale : setting("LANG");
    Span rest = span_of(locale != NULL ? locale : "C");
    Span codeset = span_cut(&rest, '@');
    if (span_has(codeset, '.'))
        span_cut(&codeset, '.');
    return span_is_any_case(codeset, "utf-8") || span_is_any_case(codeset, "utf8");
}

Style terminal_style(const Options *options, bool is_terminal)
{
    const bool suits = is_terminal && setting("NO_COLOR") == NULL;
    return (Style){
        .color = options_say(options, OPTION_COLOR, "always") ||
                 (suits && !options_say(options, OPTION_COLOR, "never")),
        .unicode = locale_is_utf8(),
    };
}

static void show_cursor(void *unused)
{
    (void)unused;
    file_write(STDOUT_FILENO, SHOW_CURSOR, sizeof SHOW_CURSOR - 1);
}

void flipbook_draw(Flipbook *flipbook, Span picture)
{
    Text text = {0};
    if (flipbook->height == 0) {
        guard_add(&flipbook->guard, show_cursor, NULL);
        text_add(&text, HIDE_CURSOR);
    } else {
        system_sleep(flipbook->delay);
        text_format(&text, CURSOR_UP_FORMAT, flipbook->height);
    }
    /* Wrapping is off while a picture is drawn, since it would change the picture's height. */
    text_add(&text, WRAP_OFF);
    for (flipbook->height = 0; !span_is_empty(picture); flipbook->height++) {
        text_add_span(&text, span_cut(&picture, '\n'));
        text_add(&text, CLEAR_TO_RIGHT "\n");
    }
    text_add(&text, WRAP_ON);
    guard_hold();
    if (!file_write(STDOUT_FILENO, text.bytes, text.length))
        fail_to("write", "stdout");
    guard_release();
    text_free(&text);
}

void flipbook_end(Flipbook *flipbook)
{
    if (flipbook->height > 0) {
        show_cursor(NULL);
        guard_remove(&flipbook->guard);
    }
    flipbook->height = 0;
}
