#include "base/fail.h"
#include "cli/assignment.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "grade/report.h"
#include "os/workers.h"
#include "store/sink.h"

#include <errno.h>
#include <stdlib.h>

/* A worker sends a TICK for each case. Then it sends MARKED, the Mark and the report, or else
 * FAILED and an errno. */
enum { MARKED = 'm', FAILED = 'f' };

typedef struct {
    Text message;
    bool has_ended;
} Inbox;

typedef struct {
    Task task;
    const Report *report;
    bool color;
    char *const *names;
    int count, printed;
    int64_t ticks;
    Inbox *inboxes;
    Mark *marks;
    Sink sink;
    Progress progress;
} Grading;

static void work(void *context, int index, int descriptor)
{
    const Grading *grading = context;
    const char *name = grading->names[index];
    Text path = {0}, message = {0};
    /* A bare name would be looked for on PATH, and one with a dash would be taken for an option. */
    const bool is_program = span_is(span_of(grading->task.command[0]), "{}");
    text_repeat(&path, "./",
                (name[0] == '-' || (is_program && strchr(name, '/') == NULL)) &&
                    file_info(name).kind != FILE_MISSING);
    text_add(&path, name);

    Runner runner;
    Result result;
    if (runner_open(&runner, &grading->task, text_string(&path)) &&
        mark_submission(&result, &runner, grading->report->shows_example,
                        grading->progress.is_wanted ? descriptor : -1)) {
        text_add_byte(&message, MARKED);
        text_add_span(&message,
                      (Span){(const char *)&result.mark, (const char *)(&result.mark + 1)});
        grading->report->write(
            &message, &(Graded){&grading->task, name, path.bytes, &result, grading->color});
    } else {
        text_format(&message, "%c%s", FAILED, strerror(errno));
    }
    runner_close(&runner);
    file_write(descriptor, message.bytes, message.length);
    text_free(&path);
    text_free(&message);
}

static void print_next(Grading *grading)
{
    Text *message = &grading->inboxes[grading->printed].message;
    Span rest = text_span(message);
    const char *name = grading->names[grading->printed];
    progress_clear(&grading->progress);
    if (span_first(rest) == FAILED)
        fail("%s: cannot grade: %s; the fault is not the submission's, so check ulimit and TMPDIR, "
             "or lower -j",
             name, text_string(message) + 1);
    if (span_length(rest) < 1 + sizeof(Mark))
        fail("%s: cannot grade: the process that ran it was killed", name);
    memcpy(&grading->marks[grading->printed++], rest.start + 1, sizeof(Mark));
    rest.start += 1 + sizeof(Mark);
    text_add_span(&grading->sink.text, rest);
    sink_flush(&grading->sink);
    text_free(message);
}

/* Reports are printed in the order given, so that -j changes nothing but the time. */
static void receive(void *context, int index, const char *bytes, size_t length)
{
    Grading *grading = context;
    Inbox *inbox = &grading->inboxes[index];
    Span span = {bytes, bytes + length};
    for (; inbox->message.length == 0 && span_first(span) == TICK; span.start++)
        grading->ticks++;
    text_add_span(&inbox->message, span);
    inbox->has_ended = length == 0;
    while (grading->printed < grading->count && grading->inboxes[grading->printed].has_ended)
        print_next(grading);
    if (progress_is_due(&grading->progress) && grading->printed < grading->count)
        progress_show(&grading->progress, "grading %d of %d, %lld cases run", grading->printed + 1,
                      grading->count, (long long)grading->ticks);
}

static void grade_all(Grading *grading, const Options *options)
{
    const char *name =
        options_have(options, OPTION_REPORT) ? options->values[OPTION_REPORT] : "text";
    const Report *report = grading->report = report_find(name, grading->count);
    if (report == NULL)
        fail("'--report %s' is for one submission, and %d were given; grade each alone", name,
             grading->count);
    grading->color =
        report->has_color && terminal_style(options, file_is_terminal(STANDARD_OUTPUT)).color;
    grading->inboxes = allocate((size_t)grading->count, sizeof *grading->inboxes);
    grading->marks = allocate((size_t)grading->count, sizeof *grading->marks);
    progress_open(&grading->progress);
    sink_open(&grading->sink, NULL, options_have(options, OPTION_QUIET));
    text_add(&grading->sink.text, grading->report->header);
    if (!workers_run(&(Jobs){grading->count, (int)options_number(options, OPTION_JOBS, 1), grading,
                             work, receive}))
        fail("cannot start a process to grade with: %s; check ulimit, or lower -j",
             strerror(errno));
    if (report->summarize != NULL)
        report->summarize(&grading->sink.text, grading->marks, grading->count);
    sink_close(&grading->sink);
}

static int run(const Options *options)
{
    static char submission[] = "{}", *const submission_alone[] = {submission, NULL};
    const int split =
        options->first_after_dashes >= 0 ? options->first_after_dashes : options->operand_count;
    const bool has_command = split < options->operand_count;
    Grading grading = {.names = options->operands, .count = split};
    assignment_read(&grading.task, options,
                    has_command ? options->operands + split : submission_alone);
    if (split > 0 && !task_uses(&grading.task, "{}"))
        fail("the command after -- has no '{}'; put it where each submission's name should go");
    if (split == 0 && task_uses(&grading.task, "{}"))
        fail("'{}' stands for each submission, and none was given; name them before --");

    /* A command with no submissions is the one submission, and its own name. */
    Text name = {0};
    for (int index = 0; split == 0 && index < options->operand_count; index++)
        text_format(&name, "%s%s", index > 0 ? " " : "", options->operands[index]);
    if (split == 0) {
        grading.names = &name.bytes;
        grading.count = 1;
    }
    grade_all(&grading, options);
    int status = 0;
    for (int index = 0; index < grading.count; index++)
        status |= grading.marks[index].verdict != VERDICT_PASS;
    text_free(&name);
    free(grading.inboxes);
    free(grading.marks);
    return status;
}

const Command grade_command = {
    .name = "grade",
    .operands = "[SUBMISSION...] [-- COMMAND...]",
    .summary = "run and mark other people's programs",
    .details = "Run each submission on the test cases, mark it, and name its mistakes. Unless\n"
               "--input says otherwise, it reads four rows and a direction, 0 to 3 for left, up,\n"
               "right and down, and prints the board after the slide. In COMMAND, {} is each\n"
               "submission in turn, as in: 2048 grade *.py -- python3 {}\n"
               "--check takes any of spawn,score,status,exit.\n"
               "Exit status: 0 if all pass, else 1.\n",
    .example = "2048 grade ./solution",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options =
        TAKES_CASES | TAKES(CHECK) | TAKES(EXACT) | TAKES(TIMEOUT) | TAKES(JOBS) | TAKES(REPORT),
    .run = run,
};
