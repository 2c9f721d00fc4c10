#include "cli/once.h"

#include "base/fail.h"
#include "grade/runner.h"
#include "os/workers.h"
#include "store/source.h"

#include <errno.h>

enum { SIGNAL_STATUS = 128 };

typedef struct {
    const Task *task;
    const char *name;
    bool is_quiet;
    Span input;
    int descriptor; /* the worker sends the status, as one byte */
    int status;
} Once;

static int tell_end(const char *name, Runner *runner)
{
    const Child *child = runner->child;
    const bool is_unbuilt = runner->state == RUNNER_UNBUILT;
    if (child->end == CHILD_EXITED)
        return child->code;
    remark("%s: %s", name,
           is_unbuilt                       ? "it could not be built:"
           : runner->state == RUNNER_FAILED ? text_string(&runner->reason)
           : runner->state == RUNNER_KILLED ? "it killed the process that ran it"
           : child->end == CHILD_SIGNALLED  ? child_signal_name(child->code)
           : child->end == CHILD_TIMED_OUT  ? "it did not end in time; --timeout gives it longer"
           : child->end == CHILD_FLOODED    ? "it printed more than 1 MiB"
                                            : strerror(child->code));
    if (is_unbuilt)
        file_write(STANDARD_ERROR, runner->reason.bytes, runner->reason.length);
    return child->end == CHILD_SIGNALLED ? SIGNAL_STATUS + child->code : EXIT_ERROR;
}

static void run_and_send(Runner *runner, void *context)
{
    const Once *once = context;
    const Child *child = runner->child;
    runner_run(runner, (Question){&once->task->rules, NO_DIRECTION}, &once->input);
    file_write(STANDARD_OUTPUT, child->output, once->is_quiet ? 0 : child->output_length);
    file_write(STANDARD_ERROR, child->tail, child->tail_length);
    file_write(once->descriptor, &(char){(char)tell_end(once->name, runner)}, 1);
}

static void work(void *context, int index, int descriptor)
{
    Once *once = context;
    (void)index;
    once->descriptor = descriptor;
    runner_serve(once->task, once->name, -1, run_and_send, once);
}

static void receive(void *context, int index, const char *bytes, size_t length)
{
    (void)index;
    if (length > 0)
        ((Once *)context)->status = (unsigned char)bytes[0];
}

int once_run(const Task *task, const char *name, bool is_quiet)
{
    Source source;
    source_open(&source, NULL);
    Once once = {task, name, is_quiet, input_all(&source.input), -1, EXIT_ERROR};
    if (!workers_run(&(Jobs){1, 1, &once, work, receive, NULL}))
        fail_to("start a process for it", name);
    source_close(&source);
    return once.status;
}
