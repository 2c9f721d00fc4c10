#include "cli/class.h"

#include "base/fail.h"
#include "cli/feedback.h"
#include "cli/terminal.h"
#include "grade/report.h"
#include "grade/runner.h"
#include "os/workers.h"

#include <errno.h>
#include <stdlib.h>

/* A worker sends its ticks. Then it sends MARKED, a Heading and its three texts, or else
 * FAILED and the reason. */
enum { MARKED = 'm', FAILED = 'f' };

typedef struct {
    Mark mark;
    size_t report_length, feedback_length, log_length;
} Heading;

typedef struct {
    Text message;
    bool is_building, has_ended;
} Inbox;

typedef struct {
    const Options *options;
    Task *task;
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

static void send_result(const Job *job, const Result *result)
{
    const Class *class = job->class;
    Text report = {0}, feedback = {0};
    if (class->report->write != NULL)
        class->report->write(&report, &(Graded){class->task, job->name, result, class->color});
    if (class->feedback != NULL)
        text_report_write(&feedback, &(Graded){class->task, job->name, result, false});
    const Heading heading = {result->mark, report.length, feedback.length,
                             class->task->wants_log ? result->log.length : 0};
    file_write(job->descriptor, &(char){MARKED}, 1);
    file_write(job->descriptor, (const char *)&heading, sizeof heading);
    file_write(job->descriptor, report.bytes, report.length);
    file_write(job->descriptor, feedback.bytes, feedback.length);
    file_write(job->descriptor, result->log.bytes, heading.log_length);
    text_free(&report);
    text_free(&feedback);
}

static void mark_and_send(Runner *runner, void *context)
{
    const Job *job = context;
    Result result = {0};
    runner->task->kind->examine(runner, &result);
    if (runner->state != RUNNER_FAILED)
        send_result(job, &result);
    else if (file_write(job->descriptor, &(char){FAILED}, 1))
        file_write(job->descriptor, runner->reason.bytes, runner->reason.length);
    result_free(&result);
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
    Heading heading = {0};
    progress_clear(&class->progress);
    if (span_first(rest) == FAILED)
        fail("%s: cannot grade: %s", name, text_string(message) + 1);
    if (span_length(rest) > sizeof heading)
        memcpy(&heading, rest.start + 1, sizeof heading);
    if (span_length(rest) !=
        1 + sizeof heading + heading.report_length + heading.feedback_length + heading.log_length)
        fail("%s: cannot grade: the process that ran it was killed", name);
    class->marks[class->printed++] = heading.mark;
    const char *report = rest.start + 1 + sizeof heading,
               *feedback = report + heading.report_length,
               *log = feedback + heading.feedback_length;
    if (class->feedback != NULL)
        feedback_write(class->feedback, class->is_command ? NULL : name, ".txt",
                       (Span){feedback, log});
    if (class->task->wants_log)
        feedback_write(class->feedback, class->is_command ? NULL : name, ".log",
                       (Span){log, rest.end});
    text_add_span(&class->sink.text, (Span){report, feedback});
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
        progress_show(&class->progress, "grading %d of %d, %d building, %lld %s",
                      class->printed + 1, class->count, class->building, (long long)class->runs,
                      class->task->kind->ticks);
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
    Task *task = class->task;
    const int jobs = (int)options_number(options, OPTION_JOBS, 1);
    const char *name =
        options_have(options, OPTION_REPORT) ? options->values[OPTION_REPORT] : "text";
    const Report *report = class->report = report_find(name, task, class->count);
    if (report == NULL)
        fail("'--report %s' is for one submission, and %d were given; grade each alone", name,
             class->count);
    if (class->feedback != NULL)
        feedback_open(class->feedback, class->names, class->count);
    task->wants_example = report->shows_example || class->feedback != NULL;
    task->wants_groups = report->shows_groups;
    task->wants_log = task->kind->plays && class->feedback != NULL;
    task->jobs = class->count > 1 ? 1 : jobs < task->game_count ? jobs : task->game_count;
    class->color =
        report->has_color && terminal_style(options, file_is_terminal(STANDARD_OUTPUT)).color;
    class->inboxes = allocate((size_t) class->count, sizeof *class->inboxes);
    class->marks = allocate((size_t) class->count, sizeof *class->marks);
    progress_open(&class->progress);
    sink_open(&class->sink, NULL, options_have(options, OPTION_QUIET));
    if (report->begin != NULL)
        report->begin(&class->sink.text, task);
    run_jobs(&(Jobs){class->count, jobs, class, work, receive, show_progress});
    if (report->end != NULL)
        report->end(&class->sink.text, &(Roll){task, class->names, class->marks, class->count});
    sink_close(&class->sink);
    bool have_passed = true, have_all_failed = true;
    for (const Mark *mark = class->marks; mark < class->marks + class->count; mark++) {
        have_passed &= mark->verdict == VERDICT_PASS;
        have_all_failed &= 4 * mark->earned < mark->total;
    }
    if (have_all_failed && !options_have(options, OPTION_TASK) && file_is_terminal(STANDARD_ERROR))
        remark("this was marked as a program that makes one move; for a whole game give --task "
               "game, and for a player --task bot");
    free(class->inboxes);
    free(class->marks);
    return have_passed;
}

bool class_grade(const Options *options, Task *task, char *const *names, int count)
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
