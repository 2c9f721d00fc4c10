/* Each submission has a worker, which sends what it has to say as messages. A note is written as
 * soon as it comes. Reports are printed in the order given, so that -j changes only the time. */
#include "grade/class.h"

#include "base/hash.h"
#include "base/span.h"
#include "base/text.h"
#include "grade/build/build.h"
#include "grade/build/inspect.h"
#include "grade/build/step.h"
#include "grade/exam.h"
#include "grade/message.h"
#include "grade/result.h"
#include "grade/run/confine.h"
#include "grade/run/directory.h"
#include "grade/run/machine.h"
#include "grade/run/path.h"
#include "grade/run/workers.h"
#include "grade/runner.h"
#include "grade/submission.h"
#include "os/fail.h"
#include "store/progress.h"
#include "store/sink.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Text file;   /* the path of its note and its log, less the ending */
    Text report; /* its part of the report, until that is printed */
    Text reason; /* why it has no mark, if it has none */
    enum {
        SUBMISSION_WAITING,
        SUBMISSION_RUNNING,   /* Its worker has said something. */
        SUBMISSION_DISTURBED, /* The machine was short of disk or processes while it ran. */
        SUBMISSION_DEFERRED,  /* It then failed, so it is to be graded again, alone. */
        SUBMISSION_MARKED,
    } state;
    bool is_building;
} Submission;

typedef struct {
    const Task *task;
    int count; /* of submissions; the next three have one for each, in the order given */
    char *const *names;
    Submission *submissions;
    Mark *marks;
    ClassOptions options;
    Sink sink;   /* for the report */
    int printed; /* submissions that the report has so far */
    Progress progress;
    int building;      /* submissions that are being built */
    int first;         /* The index of the submission that is job 0. */
    bool is_crowded;   /* Several are graded at once, so one may disturb another. */
    int usual_threads; /* How many the machine had before the grading began. */
    int64_t ticks;     /* cases, keys or games so far */
} Class;

/* ---- In a worker */

static void send_report(MessageKind kind, void (*write)(Text *, const Graded *), Graded graded)
{
    Text text = {0};
    write(&text, &graded);
    worker_send((int)kind, text.bytes, text.length);
    text_free(&text);
}

static void mark_and_send(Runner *runner, Programs *programs, void *context)
{
    const Class *class = context;
    Result result = {0};
    exam_run(runner, programs, &result);
    if (class->options.report->write != NULL)
        send_report(MESSAGE_REPORT, class->options.report->write,
                    (Graded){runner->task, runner->name, &result, class->options.color});
    if (class->options.feedback != NULL)
        send_report(MESSAGE_NOTE, note_write, (Graded){runner->task, runner->name, &result, false});
    if (class->task->wants_log)
        worker_send(MESSAGE_LOG, result.log.bytes, result.log.length);
    if (!result.mark.is_given)
        worker_send(MESSAGE_NO_MARK, result.reason.bytes, result.reason.length);
    worker_send(MESSAGE_MARK, &result.mark, sizeof result.mark);
    result_free(&result);
}

static void work(void *context, int job)
{
    const Class *class = context;
    worker_send(MESSAGE_BEGUN, "", 0);
    submission_serve(class->task, class->names[class->first + job], mark_and_send, context);
}

/* ---- The files of --feedback */

static void name_file(Text *path, const char *directory, Span name)
{
    enum { NAME_LENGTH_MAX = 255 - sizeof ".txt" + 1 };
    /* A name that began with these would be hidden from ls. */
    while (span_skip(&name, "./") || span_skip(&name, "../"))
        continue;
    while (!span_is_empty(name) && name.end[-1] == '/')
        name.end--;
    /* A name that is too long for a file keeps its start, and a hash tells it from others. */
    const uint64_t hash = hash_of_span(name);
    const bool is_long = span_length(name) > NAME_LENGTH_MAX;
    if (is_long)
        for (name.end = name.start + NAME_LENGTH_MAX - NUMBER_LENGTH_MAX - 1;
             (*name.end & 0xC0) == 0x80 && !span_is_empty(name);)
            name.end--;
    text_format(path, "%s/", directory);
    for (; !span_is_empty(name); name.start++)
        text_add_byte(path, *name.start == '/' ? '_' : *name.start);
    if (is_long)
        text_format(path, "-%" PRIu64, hash);
    text_string(path);
}

static void open_feedback(const Class *class)
{
    for (int index = 0; index < class->count; index++) {
        Text *file = &class->submissions[index].file;
        name_file(file, class->options.feedback,
                  span_of(task_has_submissions(class->task) ? class->names[index] : "command"));
        for (int other = 0; other < index; other++)
            if (strcmp(class->submissions[other].file.bytes, file->bytes) == 0)
                fail("--feedback: '%s' and '%s' would both be written to %s.txt; rename one, or "
                     "grade them apart",
                     class->names[other], class->names[index], file->bytes);
    }
    if (!directory_create(class->options.feedback))
        fail_to("create", class->options.feedback);
}

static void write_feedback(const Class *class, Submission *submission, const char *ending,
                           Message message)
{
    const Path path = path_of("%s%s", submission->file.bytes, ending);
    if (file_put(path.text, message.bytes, message.length))
        return;
    if (errno != ENOSPC || !class->is_crowded)
        fail_to("write", path.text);
    submission->state = SUBMISSION_DEFERRED;
}

/* ---- In the grader */

static void print_those_due(Class *class)
{
    for (; class->printed < class->count &&
           class->submissions[class->printed].state == SUBMISSION_MARKED;
         class->printed++) {
        Text *report = &class->submissions[class->printed].report;
        progress_clear(&class->progress);
        text_add_span(&class->sink.text, text_span(report));
        sink_flush(&class->sink);
        text_free(report);
    }
}

static void take_mark(Class *class, int index, Message message)
{
    Submission *submission = &class->submissions[index];
    Mark *mark = memcpy(&class->marks[index], message.bytes, sizeof(Mark));
    const bool was_disturbed = mark->was_short || submission->state == SUBMISSION_DISTURBED;
    if (submission->state != SUBMISSION_DEFERRED)
        submission->state = class->is_crowded && was_disturbed && mark->verdict != VERDICT_PASS
                                ? SUBMISSION_DEFERRED
                                : SUBMISSION_MARKED;
    print_those_due(class);
}

static void receive(void *context, Message message)
{
    Class *class = context;
    const int index = class->first + message.job;
    Submission *submission = &class->submissions[index];
    const Span bytes = {message.bytes, message.bytes + message.length};
    class->building += (message.kind == MESSAGE_BUILDING) - submission->is_building;
    submission->is_building = message.kind == MESSAGE_BUILDING;
    switch (message.kind) {
    case MESSAGE_BEGUN:
        submission->state = SUBMISSION_RUNNING;
        submission->report.length = submission->reason.length = 0;
        break;
    case MESSAGE_TICK:
        class->ticks++;
        break;
    case MESSAGE_REPORT:
        text_add_span(&submission->report, bytes);
        break;
    case MESSAGE_NOTE:
    case MESSAGE_LOG:
        write_feedback(class, submission, message.kind == MESSAGE_NOTE ? ".txt" : ".log", message);
        break;
    case MESSAGE_NO_MARK:
        text_add_span(&submission->reason, bytes);
        break;
    case MESSAGE_ERROR:
        step_refuse_driver(class->task, message);
    case MESSAGE_MARK:
        take_mark(class, index, message);
        break;
    case MESSAGE_END:
        if (submission->state != SUBMISSION_MARKED && !class->is_crowded)
            fail("%s: cannot grade: the process that ran it was killed", class->names[index]);
        if (submission->state != SUBMISSION_MARKED)
            submission->state = SUBMISSION_DEFERRED;
        break;
    default:
        break;
    }
}

/* One submission may fill the disk, or hold many processes, and let go again before another's
 * failure is looked into. So the machine is watched for as long as several run. */
static void watch_machine(Class *class)
{
    const char *scratch = getenv("TMPDIR");
    if (machine_threads() < class->usual_threads + CONFINED_PROCESSES_MAX / 2 &&
        !directory_is_full(scratch != NULL ? scratch : "/tmp"))
        return;
    for (int index = class->printed; index < class->count; index++)
        if (class->submissions[index].state == SUBMISSION_RUNNING)
            class->submissions[index].state = SUBMISSION_DISTURBED;
}

static void watch_and_show_progress(void *context)
{
    static const char *const ticks[TASK_KIND_COUNT] = {
        [TASK_SLIDE] = "cases run", [TASK_GAME] = "keys pressed", [TASK_BOT] = "games played"};
    Class *class = context;
    if (class->is_crowded)
        watch_machine(class);
    if (progress_is_due(&class->progress) && class->printed < class->count)
        progress_show(&class->progress, "grading %d of %d, %d building, %" PRId64 " %s",
                      class->printed + 1, class->count, class->building, class->ticks,
                      ticks[class->task->kind]);
}

/* One job a core, unless programs would share a directory, and so each other's files. */
static int usual_jobs(const Class *class)
{
    const Task *task = class->task;
    for (int index = 0; index < class->count && !task->isolates && !task_plays_games(task); index++)
        if (!task->builds || (task->with == NULL && !build_is_needed(class->names[index])))
            return 1;
    return machine_cores() < WORKERS_MAX ? machine_cores() : WORKERS_MAX;
}

/* Lists the submissions that have no mark, with a line for each reason. It uses the reasons up. */
static void list_unmarked(const Class *class)
{
    for (int first = 0; first < class->count; first++) {
        Text *reason = &class->submissions[first].reason, names = {0};
        if (reason->length == 0)
            continue;
        text_add(&names, class->names[first]);
        for (int other = first + 1; other < class->count; other++) {
            Text *others = &class->submissions[other].reason;
            if (others->length > 0 && strcmp(text_string(others), text_string(reason)) == 0) {
                text_format(&names, ", %s", class->names[other]);
                others->length = 0;
            }
        }
        remark("no mark for %s (%s): %s", text_string(&names), mark_kind(&class->marks[first]),
               text_string(reason));
        text_free(&names);
    }
}

/* Says on stderr what the report cannot, and returns the exit status. */
static int conclude(const Class *class)
{
    bool have_passed = true, are_all_poor = true, is_lacking = false;
    if (class->task->has_fresh_seed && class->options.report->is_table)
        remark("to play the same games again, give --seed %" PRIu64, class->task->rules.seed);
    list_unmarked(class);
    for (const Mark *mark = class->marks; mark < class->marks + class->count; mark++) {
        have_passed &= mark->verdict == VERDICT_PASS;
        are_all_poor &= 4 * mark->earned < mark->total;
        is_lacking |= mark->verdict == VERDICT_UNGRADED && mark->obstacle == OBSTACLE_NO_TOOL;
    }
    if (are_all_poor && !is_lacking && !class->task->is_kind_settled && isatty(STDERR_FILENO))
        remark("this was marked as a program that makes one move; for a whole game give --task "
               "game, and for a player --task bot");
    return is_lacking ? EXIT_ERROR : !have_passed;
}

static void run_workers(Class *class, int first, int count, int jobs)
{
    class->first = first;
    class->is_crowded = count > 1 && jobs > 1;
    if (!workers_run(&(Jobs){count, jobs, class, work, receive, watch_and_show_progress}))
        fail("cannot start a process to grade with: %s; check ulimit, or lower -j",
             strerror(errno));
}

static void grade_all(Class *class, Task *task)
{
    const Report *report = class->options.report;
    const int jobs = class->options.jobs > 0 ? class->options.jobs : usual_jobs(class);
    if (class->options.feedback != NULL)
        open_feedback(class);
    progress_open(&class->progress);
    task->wants_example = report->shows_example || class->options.feedback != NULL;
    task->wants_groups = report->shows_groups;
    task->wants_log = task_plays_games(task) && class->options.feedback != NULL;
    task->wants_progress = class->progress.is_wanted;
    task->jobs = class->count > 1 ? 1 : jobs < task->game_count ? jobs : task->game_count;
    sink_open(&class->sink, NULL, class->options.is_quiet);
    if (report->begin != NULL)
        report->begin(&class->sink.text, task);
    class->usual_threads = machine_threads();
    run_workers(class, 0, class->count, jobs);
    for (int index = 0; index < class->count; index++)
        if (class->submissions[index].state == SUBMISSION_DEFERRED)
            run_workers(class, index, 1, 1);
    if (report->end != NULL)
        report->end(&class->sink.text, &(Gradebook){task, class->names, class->marks, class->count,
                                                    class->options.feedback != NULL});
    sink_close(&class->sink);
}

int class_grade(const ClassOptions *options, Task *task, char *const *names, int count)
{
    Text command = {0};
    for (char *const *word = task->command; count == 0 && *word != NULL; word++)
        text_format(&command, "%s%s", word > task->command ? " " : "", *word);
    text_string(&command);
    Class class = {.task = task,
                   .count = count > 0 ? count : 1,
                   .names = count > 0 ? names : &command.bytes,
                   .options = *options};
    class.submissions = allocate((size_t) class.count, sizeof *class.submissions);
    class.marks = allocate((size_t) class.count, sizeof *class.marks);
    grade_all(&class, task);
    const int status = conclude(&class);
    for (int index = 0; index < class.count; index++) {
        text_free(&class.submissions[index].file);
        text_free(&class.submissions[index].reason);
    }
    free(class.submissions);
    free(class.marks);
    text_free(&command);
    return status;
}
