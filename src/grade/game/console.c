/* A turn is: type a key, wait until the program has taken it and is blocked on its terminal again,
 * and then look at the screen. Linux shows that state, so a turn is exact and takes no longer than
 * the program does. Where that state does not show, a turn ends after a quiet time instead. */
#include "grade/game/console.h"

#include "base/span.h"
#include "base/text.h"
#include "grade/detail.h"
#include "grade/message.h"
#include "grade/run/activity.h"
#include "grade/task.h"
#include "os/system.h"

#include <stdio.h>
#include <string.h>

/* In milliseconds. All but the first are for a program that cannot be seen to wait. */
enum {
    TIME_MAX = 120000,   /* All the turns of a submission may take this long together. */
    TO_TAKE_KEY = 200,   /* An overdue program that takes no key in this time has hung. */
    SILENT_START = 1000, /* A program that is silent for this long after its start is waiting. */
    SILENT_TURN = 100,   /* So is one that is silent for this long after it has taken a key. */
    QUIET = 30,          /* So is one that is silent for this long after it has printed. */
    LONGEST_TURN = 150,  /* A turn ends after this long if the program never stops drawing. */
};

/* In microseconds. */
enum {
    SHORTEST_PAUSE = 40,  /* The first pause between looks at a busy program. */
    LONGEST_PAUSE = 2500, /* The pause doubles up to this while the program prints nothing. */
    PICTURE_GAP = 1500,   /* After such a gap in the output, a picture may be complete. */
};

/* Collects output for up to this long. Returns whether the program printed anything. */
static bool listen_for(Console *console, int64_t microseconds)
{
    Child *child = console->runner->child;
    const size_t length = child->output_length;
    if (console_is_alive(console))
        runner_listen(console->runner, microseconds);
    if (child->output_length > CHILD_OUTPUT_MAX)
        child_stop(child, CHILD_FLOODED);
    return child->output_length > length;
}

static void send(Console *console, const char *bytes, size_t length)
{
    if (console_is_alive(console))
        child_send(console->runner->child, (Feed){bytes, length, false});
    console->runner->child->unsent = (Feed){0};
}

/* Brings the view up to date. If the program has asked the terminal something, such as where the
 * cursor is, this replies and returns true. */
static bool look(Console *console)
{
    const Child *child = console->runner->child;
    Screen *screen = console->screen;
    screen_feed(screen, (Span){child->output + console->fed, child->output + child->output_length});
    console->fed = child->output_length;
    view_take(&console->view, screen);
    const bool has_asked = screen->replies.length > 0;
    if (has_asked)
        send(console, screen->replies.bytes, screen->replies.length);
    screen->replies.length = 0;
    return has_asked;
}

static bool has_key_left(const Console *console)
{
    return console_is_alive(console) && child_has_input(console->runner->child);
}

/* Whether the program is blocked on its terminal. It must have taken the key first, or its wait for
 * that key would pass for a wait for the next. */
static bool is_seen_to_wait(Console *console)
{
    const Child *child = console->runner->child;
    if (!console_is_alive(console) || has_key_left(console))
        return false;
    const Activity activity = activity_of(child->process, child->terminal);
    console->is_unseen |= activity == ACTIVITY_UNKNOWN;
    if (activity != ACTIVITY_WAITS)
        return false;
    while (listen_for(console, 0))
        continue;
    return !look(console);
}

/* Adds Enter in line mode, and sends an arrow in the form that the program has asked for. */
static void type(Console *console, const char *key)
{
    char bytes[sizeof(Key) + 1];
    console->wants_lines = child_wants_lines(console->runner->child);
    const int length = snprintf(bytes, sizeof bytes, "%s%s", key,
                                console->wants_lines && strchr(key, '\r') == NULL ? "\r" : "");
    if (key[0] == '\033' && is_letter(key[2]) && console->screen->has_application_keys)
        bytes[1] = 'O';
    send(console, bytes, (size_t)length);
}

/* Waits for the program to take the key, and returns whether it does so in time. */
static bool await_taking(Console *console, int64_t timeout)
{
    Stopwatch stopwatch = {0};
    while (has_key_left(console)) {
        if (stopwatch_read(&stopwatch, console->runner->child->process) > timeout)
            return false;
        listen_for(console, SHORTEST_PAUSE);
    }
    return true;
}

/* A program that has switched between line mode and raw mode is not ready, and may drop a key. */
static bool has_answered(Console *console)
{
    return console->is_answered != NULL && console_is_alive(console) &&
           child_wants_lines(console->runner->child) == console->wants_lines &&
           console->is_answered(console->context);
}

/* Waits for an answer, or else until nothing has been printed for a time: `silence` before any
 * output, and `quiet` after some. */
static void await_quiet(Console *console, int64_t silence, int64_t quiet)
{
    const int64_t start = system_now();
    int64_t first = 0, due = start + silence;
    while (console_is_alive(console) && !is_seen_to_wait(console)) {
        const bool has_printed = listen_for(console, PICTURE_GAP);
        const int64_t now = system_now();
        if (has_printed) {
            first = first != 0 ? first : now;
            due = now < first + LONGEST_TURN ? now + quiet : first + LONGEST_TURN;
        }
        if (has_printed ? now > due + quiet + LONGEST_TURN
                        : !look(console) && (now >= due || has_answered(console)))
            break;
    }
    console->elapsed += system_now() - start;
    look(console);
}

/* A program that is not seen to wait in time has hung, unless it still takes a key. Then it reads
 * the keyboard in some way that does not show. The key for that test is ~, which games ignore. */
static void await_turn(Console *console, int64_t timeout, int64_t silence)
{
    Child *child = console->runner->child;
    Stopwatch stopwatch = {0};
    int64_t pause = SHORTEST_PAUSE, time = 0;
    while (console_is_alive(console) && !console->is_unseen && time <= timeout) {
        pause = listen_for(console, pause)  ? SHORTEST_PAUSE
                : 2 * pause < LONGEST_PAUSE ? 2 * pause
                                            : LONGEST_PAUSE;
        if (is_seen_to_wait(console)) {
            console->elapsed += time;
            return;
        }
        time = stopwatch_read(&stopwatch, child->process);
    }
    console->elapsed += time;
    if (time > timeout && console_is_alive(console))
        type(console, "~");
    if (!await_taking(console, time > timeout ? TO_TAKE_KEY : timeout))
        child_stop(child, CHILD_TIMED_OUT);
    console->is_unseen |= console_is_alive(console);
    await_quiet(console, silence, silence > SILENT_TURN ? SILENT_TURN : QUIET);
}

void console_linger(Console *console, int64_t milliseconds)
{
    if (console->is_unseen)
        await_quiet(console, milliseconds, milliseconds);
}

void console_press(Console *console, const char *key)
{
    if (!console_is_alive(console))
        return;
    console->runner->child->output_length = console->fed = 0;
    screen_begin_turn(console->screen);
    type(console, key);
    await_turn(console, console->timeout, SILENT_TURN);
    runner_tell(console->runner, MESSAGE_TICK);
}

/* Types --input a line at a time or a key at a time, as the program reads. The line end that the
 * template adds is typed only in line mode, or if there is nothing else. */
static void type_input(Console *console)
{
    Runner *runner = console->runner;
    Text input = {0};
    task_input(runner->task, question_of_rules(runner->task), &runner->places, &input, NULL);
    for (Span rest = text_span(&input); !span_is_empty(rest) && console_is_alive(console);) {
        if (child_wants_lines(runner->child)) {
            const Span line = span_cut(&rest, '\n');
            send(console, line.start, span_length(line));
            console_press(console, "\r");
        } else if (*rest.start++ != '\n') {
            console_press(console, (const char[]){rest.start[-1], '\0'});
        } else if (!span_is_empty(rest) || input.length == 1) {
            console_press(console, "\r");
        }
    }
    text_free(&input);
}

void console_start(Console *console, int game, const Answers *answers)
{
    Runner *runner = console->runner;
    const Span nothing = span_of("");
    runner_set_chance(runner, (uint64_t)game);
    screen_free(console->screen);
    console->screen = screen_create();
    console->fed = 0;
    runner_renew(runner);
    runner_start(runner, question_of_rules(runner->task), &nothing, WIRING_TERMINAL, false);
    await_turn(console, runner->task->timeout, SILENT_START);
    type_input(console);
    for (int index = 0; index < answers->count; index++)
        console_press(console, answers->keys[index].text);
}

void console_close(Console *console)
{
    child_discard(console->runner->child);
    screen_free(console->screen);
    view_free(&console->view);
}

/* Many games exit with 1 when they are lost. So an exit is a crash only if a runtime has reported
 * an uncaught error, or the status is that of a shell whose command was killed. */
Verdict console_trouble(const Console *console)
{
    static const char *const signs[] = {"Traceback (most recent call", "Exception in thread \"",
                                        "\nNode.js v", "panicked at"};
    enum { KILLED_IN_A_SHELL = 128, LAST_SIGNAL = 31 };
    const Child *child = console->runner->child;
    if (child->end != CHILD_EXITED)
        return verdict_of_end(child->end, child->code);
    bool has_crashed =
        child->code > KILLED_IN_A_SHELL && child->code <= KILLED_IN_A_SHELL + LAST_SIGNAL;
    for (size_t index = 0; index < sizeof signs / sizeof *signs; index++) {
        Span output = output_of(child);
        has_crashed |= span_skip_past(&output, signs[index]);
    }
    return has_crashed ? VERDICT_CRASH : VERDICT_PASS;
}

bool console_has_hung(const Console *console)
{
    const ChildEnd end = console->runner->child->end;
    return end == CHILD_TIMED_OUT || end == CHILD_FLOODED;
}

bool console_has_time(const Console *console)
{
    return runner_is_ready(console->runner) && console->elapsed < TIME_MAX;
}

/* An empty frame may repeat one line for most of the screen. A few repeats may be rows of a board.
 */
static Text without_long_runs(Span lines)
{
    enum { REPEATS_MOST = 4 };
    Text text = {0};
    Span last = {lines.start, lines.start};
    for (int repeats = 0; !span_is_empty(lines);) {
        const Span line = span_cut(&lines, '\n');
        repeats = span_equals_any_case(line, last) ? repeats + 1 : 0;
        last = line;
        if (repeats < REPEATS_MOST)
            text_format(&text, "%.*s\n", (int)span_length(line), line.start);
    }
    return text;
}

/* If the screen is blank, what was last wiped says more. The lines lose their common indent. */
void console_excerpt(const Console *console, Excerpt *excerpt)
{
    Span shown = text_span(&console->view.text);
    if (span_is_empty(span_trim(shown, " \n")))
        shown = text_span(&console->screen->scrollback);
    Text shortened = without_long_runs(span_trim(shown, "\n"));
    shown = last_lines(text_span(&shortened), EXCERPT_HEIGHT);
    size_t indent = SCREEN_COLUMNS;
    for (Span rest = shown; !span_is_empty(rest);) {
        const Span line = span_cut(&rest, '\n'), words = span_trim(line, " ");
        if (!span_is_empty(words) && (size_t)(words.start - line.start) < indent)
            indent = (size_t)(words.start - line.start);
    }
    Text text = {0};
    for (Span rest = shown; !span_is_empty(rest); text_add_byte(&text, '\n')) {
        const Span line = span_cut(&rest, '\n'), words = span_trim(line, " ");
        if (!span_is_empty(words))
            text_add_span(&text, (Span){line.start + indent, words.end});
    }
    snprintf(excerpt->text, sizeof excerpt->text, "%s", text_string(&text));
    text_free(&text);
    text_free(&shortened);
}
