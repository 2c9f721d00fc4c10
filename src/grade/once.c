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
    file_write(STANDARD_ERROR, lines.bytes, lines.length);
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

static void run_and_send(Runner *runner, void *context)
{
    const Once *once = context;
    const Child *child = runner->child;
    const Span input = text_span(&once->input);
    runner_run(runner, (Question){&once->task->rules, NO_DIRECTION}, &input);
    file_write(STANDARD_OUTPUT, child->output, once->is_quiet ? 0 : child->output_length);
    file_write(STANDARD_ERROR, child->tail, child->tail_length);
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
    if (message.kind == MESSAGE_STATUS)
        ((Once *)context)->status = (unsigned char)message.bytes[0];
}

/* Byte for byte, since the program must get what it would from a pipe. */
static void read_all(Text *text)
{
    enum { CHUNK = 1 << 16 };
    ptrdiff_t count;
    while ((count = file_read(STANDARD_INPUT, text_reserve(text, CHUNK), CHUNK)) > 0)
        text->length += (size_t)count;
    if (count < 0)
        fail_to("read", "stdin");
}

int once_run(const Task *task, const char *name, bool is_quiet)
{
    Once once = {task, name, is_quiet, .status = EXIT_ERROR};
    read_all(&once.input);
    if (!workers_run(&(Jobs){1, 1, &once, work, receive, NULL}))
        fail_to("start a process for it", name);
    text_free(&once.input);
    return once.status;
}
