#include "cli/class.h"

#include "base/fail.h"
#include "cli/feedback.h"
#include "cli/terminal.h"
#include "grade/report.h"
#include "os/workers.h"

#include <errno.h>
#include <stdlib.h>

/* A worker sends its ticks. Then it sends MARKED, a Heading, the report and any feedback, or else
 * FAILED and the reason. */
enum { MARKED = 'm', FAILED = 'f' };

typedef struct {
    Mark mark;
    size_t report_length;
} Heading;

typedef struct {
    Text message;
    bool is_building, has_ended;
} Inbox;

typedef struct {
    const Options *options;
    const Task *task;
    const Report *report;
    const char *feedback; /* its directory, or NULL */
    bool color, is_command;
    char *const *names;
    int count, printed, building;
    int64_t runs;
    Inbox *inboxes;
    Mark *marks;
    Sink sink;
    Progress progress;
} Class;

typedef struct {
    const Class *class;
    const char *name;
    int descriptor;
} Job;

static void add_reports(Text *message, const Class *class, Graded graded)
{
    Text report = {0};
    class->report->write(&report, &graded);
    const Heading heading = {graded.result->mark, report.length};
    text_add_byte(message, MARKED);
    text_add_span(message, (Span){(const char *)&heading, (const char *)(&heading + 1)});
    text_add_span(message, text_span(&report));
    graded.color = false;
    if (class->feedback != NULL)
        text_report_write(message, &graded);
    text_free(&report);
}

static void mark_and_send(Runner *runner, void *context)
{
    const Job *job = context;
    const Class *class = job->class;
    Result *result = allocate(1, sizeof *result);
    Text message = {0};
    if (mark_submission(result, runner, class->report->shows_example || class->feedback != NULL))
        add_reports(&message, class,
                    (Graded){job->name, class->options->program, runner, result, class->color});
    else
        text_format(&message, "%c%s", FAILED, text_string(&runner->reason));
    file_write(job->descriptor, message.bytes, message.length);
    text_free(&message);
    free(result);
}

static void work(void *context, int index, int descriptor)
{
    const Class *class = context;
    Job job = {class, class->names[index], descriptor};
    runner_serve(class->task, job.name, class->progress.is_wanted ? descriptor : -1, mark_and_send,
                 &job);
}

static void print_next(Class *class)
{
    Text *message = &class->inboxes[class->printed].message;
    Span rest = text_span(message);
    const char *name = class->names[class->printed];
    Heading heading;
    progress_clear(&class->progress);
    if (span_first(rest) == FAILED)
        fail("%s: cannot grade: %s", name, text_string(message) + 1);
    if (span_length(rest) < 1 + sizeof heading)
        fail("%s: cannot grade: the process that ran it was killed", name);
    memcpy(&heading, rest.start + 1, sizeof heading);
    class->marks[class->printed++] = heading.mark;
    rest.start += 1 + sizeof heading;
    const size_t length =
        heading.report_length < span_length(rest) ? heading.report_length : span_length(rest);
    if (class->feedback != NULL)
        feedback_write(class->feedback, class->is_command ? NULL : name,
                       (Span){rest.start + length, rest.end});
    text_add_span(&class->sink.text, (Span){rest.start, rest.start + length});
    sink_flush(&class->sink);
    text_free(message);
}

/* Reports are printed in the order given, so that -j changes nothing but the time. */
static void receive(void *context, int index, const char *bytes, size_t length)
{
    static const char ticks[] = {TICK_RUN, TICK_BUILDING, TICK_BUILT, '\0'};
    Class *class = context;
    Inbox *inbox = &class->inboxes[index];
    Span span = {bytes, bytes + length};
    class->building -= inbox->is_building;
    for (; inbox->message.length == 0 && is_one_of(span_first(span), ticks); span.start++) {
        class->runs += *span.start == TICK_RUN;
        inbox->is_building = *span.start == TICK_BUILDING;
    }
    inbox->has_ended = length == 0;
    class->building += inbox->is_building &= !inbox->has_ended;
    text_add_span(&inbox->message, span);
    while (class->printed < class->count && class->inboxes[class->printed].has_ended)
        print_next(class);
}

static void show_progress(void *context)
{
    Class *class = context;
    if (progress_is_due(&class->progress) && class->printed < class->count)
        progress_show(&class->progress, "grading %d of %d, %d building, %lld cases run",
                      class->printed + 1, class->count, class->building, (long long)class->runs);
}

static void run_jobs(const Jobs *jobs)
{
    if (!workers_run(jobs))
        fail("cannot start a process to grade with: %s; check ulimit, or lower -j",
             strerror(errno));
}

static bool grade_all(Class *class)
{
    const Options *options = class->options;
    const char *name =
        options_have(options, OPTION_REPORT) ? options->values[OPTION_REPORT] : "text";
    const Report *report = class->report = report_find(name, class->count);
    if (report == NULL)
        fail("'--report %s' is for one submission, and %d were given; grade each alone", name,
             class->count);
    if (class->feedback != NULL)
        feedback_open(class->feedback, class->names, class->count);
    class->color =
        report->has_color && terminal_style(options, file_is_terminal(STANDARD_OUTPUT)).color;
    class->inboxes = allocate((size_t) class->count, sizeof *class->inboxes);
    class->marks = allocate((size_t) class->count, sizeof *class->marks);
    progress_open(&class->progress);
    sink_open(&class->sink, NULL, options_have(options, OPTION_QUIET));
    text_add(&class->sink.text, report->header);
    run_jobs(&(Jobs){class->count, (int)options_number(options, OPTION_JOBS, 1), class, work,
                     receive, show_progress});
    if (report->summarize != NULL)
        report->summarize(&class->sink.text, class->marks, class->count);
    sink_close(&class->sink);
    bool have_passed = true;
    for (int index = 0; index < class->count; index++)
        have_passed &= class->marks[index].verdict == VERDICT_PASS;
    free(class->inboxes);
    free(class->marks);
    return have_passed;
}

bool class_grade(const Options *options, const Task *task, char *const *names, int count)
{
    Class class = {.options = options,
                   .task = task,
                   .feedback = options->values[OPTION_FEEDBACK],
                   .is_command = count == 0,
                   .names = names,
                   .count = count};
    Text command = {0};
    for (char *const *word = task->command; class.is_command && *word != NULL; word++)
        text_format(&command, "%s%s", word > task->command ? " " : "", *word);
    if (class.is_command) {
        class.names = &command.bytes;
        class.count = 1;
    }
    const bool have_passed = grade_all(&class);
    text_free(&command);
    return have_passed;
}
