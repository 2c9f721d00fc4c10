#include "grade/single.h"

#include "base/sequence.h"
#include "base/span.h"
#include "base/text.h"
#include "grade/build/build.h"
#include "grade/build/step.h"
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

/* Both streams may go to one terminal, and a code may be split between them, so they share this. */
typedef struct {
    SequenceState sequence;
    unsigned char last;
} CodeFilter;

typedef struct {
    const Task *task;
    const char *name; /* of the submission */
    bool is_quiet;    /* its output is dropped */
    Text input;       /* all of our stdin, unless it is a game */
    int status;       /* as a shell would give it */
    CodeFilter filter;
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

/* Codes that draw may pass. Those that hand a string to the terminal itself are spoiled, as they
 * could set its title or fill the clipboard, and so is the one that asks about its window. */
static void spoil_codes(char *bytes, size_t length, CodeFilter *filter)
{
    enum { FIRST_BYTE_OF_C1 = 0xC2, LAST_C1 = 0x9F };
    for (char *at = bytes; at < bytes + length; at++) {
        const unsigned char byte = (unsigned char)*at;
        if (sequence_next(filter->sequence, byte) == SEQUENCE_STRING)
            *at = '\\';
        else if (filter->sequence == SEQUENCE_CONTROL && byte == 't')
            *at = '~';
        else if (filter->last == FIRST_BYTE_OF_C1 && byte >= 0x80 && byte <= LAST_C1)
            *at = (char)(LAST_C1 + 1); /* a space that does not break */
        filter->last = (unsigned char)*at;
        filter->sequence = sequence_next(filter->sequence, filter->last);
    }
}

/* What goes to a file or a pipe is left exactly as it is. */
static void pass_on(SingleRun *single, int stream, char *bytes, size_t length)
{
    if (isatty(stream) || single->task->kind == TASK_GAME)
        spoil_codes(bytes, length, &single->filter);
    if (stream != STDOUT_FILENO || !single->is_quiet)
        file_write(stream, bytes, length);
}

/* The time is limited only once there are no more keys. */
static void play_by_hand(Runner *runner, SingleRun *single)
{
    Child *child = runner->child;
    const Span nothing = span_of("");
    const Feed end_of_file = {"\004", 1, false};
    Stopwatch stopwatch = {0};
    char keys[256];
    bool has_keys = true;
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
        pass_on(single, STDOUT_FILENO, child->output, child->output_length);
        child->output_length = 0;
    }
}

/* Nothing is examined here, so it takes the likeliest program that builds. If none does, it is the
 * likeliest that has the reason. */
static void build_likeliest(Runner *runner, Programs *programs)
{
    build_next(programs, runner);
    const Verdict verdict = runner->verdict;
    Text reason = {0};
    text_add_span(&reason, text_span(&runner->reason));
    while (!runner_is_ready(runner) && programs->next < programs->count)
        build_next(programs, runner);
    const Candidate *built = &programs->candidates[programs->next - 1];
    if (!runner_is_ready(runner)) {
        runner->verdict = verdict;
        runner->reason.length = 0;
        text_add_span(&runner->reason, text_span(&reason));
    } else if (programs->next > 1 || (programs->count > 1 && built[1].tier == built->tier)) {
        remark("%s: running %s; --main names another", runner->name, runner->program.chooser.text);
    }
    text_free(&reason);
}

static void run_and_send(Runner *runner, Programs *programs, void *context)
{
    SingleRun *single = context;
    Child *child = runner->child;
    const Span input = text_span(&single->input);
    if (programs->count > 0)
        build_likeliest(runner, programs);
    if (single->task->kind == TASK_GAME)
        play_by_hand(runner, single);
    else
        runner_run(runner, question_of_rules(single->task), &input);
    pass_on(single, STDOUT_FILENO, child->output, child->output_length);
    pass_on(single, STDERR_FILENO, child->tail, child->tail_length);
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
        step_refuse_driver(((SingleRun *)context)->task, message);
    if (message.kind == MESSAGE_STATUS)
        ((SingleRun *)context)->status = (unsigned char)message.bytes[0];
}

/* It does not go through the reader, since the program must get every byte as it is. */
static void read_all(Text *text)
{
    enum { CHUNK = 1 << 16 };
    ptrdiff_t count;
    if (isatty(STDIN_FILENO))
        remark("type the program's input, and then press Ctrl-D on a line of its own");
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
