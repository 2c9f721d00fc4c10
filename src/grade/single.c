#include "grade/single.h"

#include "base/sequence.h"
#include "base/span.h"
#include "base/text.h"
#include "grade/build/build.h"
#include "grade/detail.h"
#include "grade/message.h"
#include "grade/result.h"
#include "grade/run/activity.h"
#include "grade/run/child.h"
#include "grade/run/keyboard.h"
#include "grade/run/workers.h"
#include "grade/runner.h"
#include "grade/submission.h"
#include "os/fail.h"
#include "os/file.h"

#include <unistd.h>

enum { SIGNAL_STATUS = 128 };

typedef struct {
    const Task *task;
    const char *name; /* of the submission */
    bool is_quiet;    /* its output is dropped */
    Text input;       /* all of our stdin, unless it is a game */
    int status;       /* as a shell would give it */
} SingleRun;

static void tell_reason(const Runner *runner)
{
    Span quoted = text_span(&runner->reason);
    const Span sentence = span_cut(&quoted, '\n');
    Text lines = {0};
    remark("%s: %s: %.*s", runner->name, verdict_name(runner->verdict), (int)span_length(sentence),
           sentence.start);
    detail_of_lines(&lines, quoted, false);
    file_write(STDERR_FILENO, lines.bytes, lines.length);
    text_free(&lines);
}

/* Returns the exit status. */
static int tell_end(const Runner *runner)
{
    const Child *child = runner->child;
    if (!runner_is_ready(runner)) {
        tell_reason(runner);
        return EXIT_ERROR;
    }
    if (child->end == CHILD_EXITED)
        return child->code;
    remark("%s: %s", runner->name,
           child->end == CHILD_SIGNALLED   ? child_signal_name(child->code)
           : child->end == CHILD_TIMED_OUT ? "it did not end in time; --timeout gives it longer"
                                           : "it printed more than 1 MiB");
    return child->end == CHILD_SIGNALLED ? SIGNAL_STATUS + child->code : EXIT_ERROR;
}

/* Codes that draw may pass. Those that start a string for the terminal itself are spoiled, as they
 * could set its title or fill the clipboard. */
static void pass_output(Child *child, SequenceState *sequence, bool is_quiet)
{
    for (char *at = child->output; at < child->output + child->output_length; at++) {
        if (sequence_next(*sequence, (unsigned char)*at) == SEQUENCE_STRING)
            *at = '\\';
        *sequence = sequence_next(*sequence, (unsigned char)*at);
    }
    file_write(STDOUT_FILENO, child->output, is_quiet ? 0 : child->output_length);
    child->output_length = 0;
}

/* The time is limited only once there are no more keys. */
static void play_by_hand(Runner *runner, const SingleRun *single)
{
    Child *child = runner->child;
    const Span nothing = span_of("");
    const Feed end_of_file = {"\004", 1, false};
    Stopwatch stopwatch = {0};
    char keys[256];
    bool has_keys = true;
    SequenceState sequence = SEQUENCE_NONE;
    runner_start(runner, question_of_rules(single->task), &nothing, WIRING_TERMINAL, false);
    if (child->end == CHILD_RUNNING)
        child_show_to_person(child);
    while (child->end == CHILD_RUNNING) {
        const int count =
            has_keys && child->unsent.length == 0 ? keyboard_take(keys, sizeof keys) : 0;
        has_keys &= count >= 0;
        if (count != 0)
            child_send(child, count > 0 ? (Feed){keys, (size_t)count, false} : end_of_file);
        runner_listen(runner, single->task->timeout * 1000);
        if (!has_keys && stopwatch_read(&stopwatch, child->process) > single->task->timeout)
            child_stop(child, CHILD_TIMED_OUT);
        pass_output(child, &sequence, single->is_quiet);
    }
}

static void run_and_send(Runner *runner, void *context)
{
    const SingleRun *single = context;
    const Child *child = runner->child;
    const Span input = text_span(&single->input);
    if (single->task->kind == TASK_GAME)
        play_by_hand(runner, single);
    else
        runner_run(runner, question_of_rules(single->task), &input);
    file_write(STDOUT_FILENO, child->output, single->is_quiet ? 0 : child->output_length);
    file_write(STDERR_FILENO, child->tail, child->tail_length);
    worker_send(MESSAGE_STATUS, &(unsigned char){(unsigned char)tell_end(runner)}, 1);
}

static void work(void *context, int job)
{
    SingleRun *single = context;
    (void)job;
    submission_serve(single->task, single->name, run_and_send, single);
}

static void receive(void *context, Message message)
{
    if (message.kind == MESSAGE_ERROR)
        build_refuse_driver(((SingleRun *)context)->task, message);
    if (message.kind == MESSAGE_STATUS)
        ((SingleRun *)context)->status = (unsigned char)message.bytes[0];
}

/* It does not go through the reader, since the program must get every byte as it is. */
static void read_all(Text *text)
{
    enum { CHUNK = 1 << 16 };
    ptrdiff_t count;
    while ((count = file_read(STDIN_FILENO, text_reserve(text, CHUNK), CHUNK)) > 0)
        text->length += (size_t)count;
    if (count < 0)
        fail_to("read", "stdin");
}

int single_run(const Task *task, const char *name, bool is_quiet)
{
    SingleRun single = {task, name, is_quiet, .status = EXIT_ERROR};
    if (task->kind == TASK_GAME)
        keyboard_borrow();
    else
        read_all(&single.input);
    if (!workers_run(&(Jobs){1, 1, &single, work, receive, NULL}))
        fail_to("start a process for it", name);
    text_free(&single.input);
    return single.status;
}
