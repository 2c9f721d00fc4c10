#include "grade/once.h"

#include "base/fail.h"
#include "grade/account.h"
#include "grade/runner.h"

#include <errno.h>

enum { SIGNAL_STATUS = 128 };

typedef struct {
    const Task *task;
    const char *name;
    bool is_quiet;
    Text input;
    int status;
} Once;

static void tell_reason(const char *name, const Runner *runner)
{
    Span quoted = text_span(&runner->reason);
    const Span sentence = span_cut(&quoted, '\n');
    Text lines = {0};
    remark("%s: %s: %.*s", name, verdict_name(runner->verdict), (int)span_length(sentence),
           sentence.start);
    detail_of_lines(&lines, quoted, false);
    file_write(STDERR_FILENO, lines.bytes, lines.length);
    text_free(&lines);
}

/* Returns the exit status. */
static int tell_end(const char *name, const Runner *runner)
{
    const Child *child = runner->child;
    if (!runner_is_ready(runner)) {
        tell_reason(name, runner);
        return EXIT_ERROR;
    }
    if (child->end == CHILD_EXITED)
        return child->code;
    remark("%s: %s", name,
           child->end == CHILD_SIGNALLED   ? child_signal_name(child->code)
           : child->end == CHILD_TIMED_OUT ? "it did not end in time; --timeout gives it longer"
                                           : "it printed more than 1 MiB");
    return child->end == CHILD_SIGNALLED ? SIGNAL_STATUS + child->code : EXIT_ERROR;
}

/* Codes that draw may pass, but not those that start a string for the terminal itself, which could
 * set its title or fill the clipboard. Returns whether the last byte starts a code. */
static bool pass_output(Child *child, bool follows_escape, bool is_quiet)
{
    for (char *at = child->output; at < child->output + child->output_length; at++) {
        if (follows_escape && is_one_of(*at, "]PX^_"))
            *at = '\\';
        /* A terminal carries out a control character, and goes on with the code. */
        follows_escape =
            *at == '\033' || (follows_escape && ((unsigned char)*at < ' ' || *at == 0x7F));
    }
    file_write(STDOUT_FILENO, child->output, is_quiet ? 0 : child->output_length);
    child->output_length = 0;
    return follows_escape;
}

/* The time is limited only once there are no more keys. */
static void play_by_hand(Runner *runner, const Once *once)
{
    Child *child = runner->child;
    const Span nothing = span_of("");
    Stopwatch stopwatch = {0};
    char keys[256];
    bool has_keys = true, follows_escape = false;
    runner_start(runner, (Question){&once->task->rules, NO_DIRECTION}, &nothing, WIRING_TERMINAL,
                 false);
    if (child->end == CHILD_RUNNING)
        child_show_to_person(child);
    while (child->end == CHILD_RUNNING) {
        const int count =
            has_keys && child->unsent.length == 0 ? keyboard_take(keys, sizeof keys) : 0;
        has_keys &= count >= 0;
        if (count != 0)
            child_send(child,
                       count > 0 ? (Feed){keys, (size_t)count, false} : (Feed){"\004", 1, false});
        runner_listen(runner, once->task->timeout * 1000);
        if (!has_keys && stopwatch_read(&stopwatch, child) > once->task->timeout)
            child_stop(child, CHILD_TIMED_OUT);
        follows_escape = pass_output(child, follows_escape, once->is_quiet);
    }
}

static void run_and_send(Runner *runner, void *context)
{
    const Once *once = context;
    const Child *child = runner->child;
    const Span input = text_span(&once->input);
    if (once->task->kind->is_interactive)
        play_by_hand(runner, once);
    else
        runner_run(runner, (Question){&once->task->rules, NO_DIRECTION}, &input);
    file_write(STDOUT_FILENO, child->output, once->is_quiet ? 0 : child->output_length);
    file_write(STDERR_FILENO, child->tail, child->tail_length);
    worker_send(MESSAGE_STATUS, &(unsigned char){(unsigned char)tell_end(once->name, runner)}, 1);
}

static void work(void *context, int job)
{
    Once *once = context;
    (void)job;
    runner_serve(once->task, once->name, run_and_send, once);
}

static void receive(void *context, Message message)
{
    if (message.kind == MESSAGE_ERROR)
        runner_pass_on_error(((Once *)context)->task, message);
    if (message.kind == MESSAGE_STATUS)
        ((Once *)context)->status = (unsigned char)message.bytes[0];
}

/* Byte for byte, since the program must get what it would from a pipe. */
static void read_all(Text *text)
{
    enum { CHUNK = 1 << 16 };
    ptrdiff_t count;
    while ((count = file_read(STDIN_FILENO, text_reserve(text, CHUNK), CHUNK)) > 0)
        text->length += (size_t)count;
    if (count < 0)
        fail_to("read", "stdin");
}

int once_run(const Task *task, const char *name, bool is_quiet)
{
    Once once = {task, name, is_quiet, .status = EXIT_ERROR};
    if (task->kind->is_interactive)
        keyboard_borrow();
    else
        read_all(&once.input);
    if (!workers_run(&(Jobs){1, 1, &once, work, receive, NULL}))
        fail_to("start a process for it", name);
    text_free(&once.input);
    return once.status;
}
