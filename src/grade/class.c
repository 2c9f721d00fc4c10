/* Each submission has a worker, which sends what it has to say as messages. A note is written as
 * soon as it comes. Reports are printed in the order given, so that -j changes only the time. */
#include "grade/class.h"

#include "base/span.h"
#include "base/text.h"
#include "grade/build/build.h"
#include "grade/exam.h"
#include "grade/message.h"
#include "grade/result.h"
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
    Text lack;   /* what this machine lacks, if that left it ungraded */
    bool is_building, is_marked;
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
    int building;  /* submissions that are being built */
    int64_t ticks; /* cases, keys or games so far */
} Class;

/* ---- In a worker */

static void send_report(MessageKind kind, void (*write)(Text *, const Graded *), Graded graded)
{
    Text text = {0};
    write(&text, &graded);
    worker_send((int)kind, text.bytes, text.length);
    text_free(&text);
}

static void mark_and_send(Runner *runner, void *context)
{
    const Class *class = context;
    Result result = {0};
    exam_run(runner, &result);
    if (class->options.report->write != NULL)
        send_report(MESSAGE_REPORT, class->options.report->write,
                    (Graded){runner->task, runner->name, &result, class->options.color});
    if (class->options.feedback != NULL)
        send_report(MESSAGE_NOTE, note_write, (Graded){runner->task, runner->name, &result, false});
    if (class->task->wants_log)
        worker_send(MESSAGE_LOG, result.log.bytes, result.log.length);
    if (result.mark.verdict == VERDICT_UNGRADED && result.mark.obstacle == OBSTACLE_NO_TOOL)
        worker_send(MESSAGE_LACK, result.reason.bytes, result.reason.length);
    worker_send(MESSAGE_MARK, &result.mark, sizeof result.mark);
    result_free(&result);
}

static void work(void *context, int job)
{
    const Class *class = context;
    submission_serve(class->task, class->names[job], mark_and_send, context);
}

/* ---- The files of --feedback */

static void name_file(Text *path, const char *directory, Span name)
{
    /* A name that began with these would be hidden from ls. */
    while (span_skip(&name, "./") || span_skip(&name, "../"))
        continue;
    while (!span_is_empty(name) && name.end[-1] == '/')
        name.end--;
    text_format(path, "%s/", directory);
    for (; !span_is_empty(name); name.start++)
        text_add_byte(path, *name.start == '/' ? '_' : *name.start);
    text_string(path);
}

static void open_feedback(const Class *class)
{
    for (int index = 0; index < class->count; index++) {
        Text *file = &class->submissions[index].file;
        name_file(file, class->options.feedback,
                  span_of(class->task->has_submissions ? class->names[index] : "command"));
        for (int other = 0; other < index; other++)
            if (strcmp(class->submissions[other].file.bytes, file->bytes) == 0)
                fail("--feedback: '%s' and '%s' would both be written to %s.txt; rename one, or "
                     "grade them apart",
                     class->names[other], class->names[index], file->bytes);
    }
    if (!directory_create(class->options.feedback))
        fail_to("create", class->options.feedback);
}

static void write_feedback(const Submission *submission, const char *ending, Message message)
{
    const Path path = path_of("%s%s", submission->file.bytes, ending);
    if (!file_put(path.text, message.bytes, message.length))
        fail_to("write", path.text);
}

/* ---- In the grader */

static void print_those_due(Class *class)
{
    for (; class->printed < class->count && class->submissions[class->printed].is_marked;
         class->printed++) {
        Text *report = &class->submissions[class->printed].report;
        progress_clear(&class->progress);
        text_add_span(&class->sink.text, text_span(report));
        sink_flush(&class->sink);
        text_free(report);
    }
}

static void receive(void *context, Message message)
{
    Class *class = context;
    Submission *submission = &class->submissions[message.job];
    const Span bytes = {message.bytes, message.bytes + message.length};
    class->building += (message.kind == MESSAGE_BUILDING) - submission->is_building;
    submission->is_building = message.kind == MESSAGE_BUILDING;
    switch (message.kind) {
    case MESSAGE_TICK:
        class->ticks++;
        break;
    case MESSAGE_REPORT:
        text_add_span(&submission->report, bytes);
        break;
    case MESSAGE_NOTE:
    case MESSAGE_LOG:
        write_feedback(submission, message.kind == MESSAGE_NOTE ? ".txt" : ".log", message);
        break;
    case MESSAGE_LACK:
        text_add_span(&submission->lack, bytes);
        break;
    case MESSAGE_ERROR:
        build_refuse_driver(class->task, message);
    case MESSAGE_MARK:
        memcpy(&class->marks[message.job], message.bytes, sizeof(Mark));
        submission->is_marked = true;
        print_those_due(class);
        break;
    case MESSAGE_END:
        if (!submission->is_marked)
            fail("%s: cannot grade: the process that ran it was killed", class->names[message.job]);
        break;
    default:
        break;
    }
}

static void show_progress(void *context)
{
    static const char *const ticks[TASK_KIND_COUNT] = {
        [TASK_SLIDE] = "cases run", [TASK_GAME] = "keys pressed", [TASK_BOT] = "games played"};
    Class *class = context;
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

/* Says on stderr what the report cannot, and returns the exit status. */
static int conclude(const Class *class)
{
    bool have_passed = true, are_all_poor = true, is_lacking = false;
    if (class->task->has_fresh_seed && class->options.report->is_table)
        remark("to play the same games again, give --seed %" PRIu64, class->task->rules.seed);
    for (int index = 0; index < class->count; index++) {
        const Mark *mark = &class->marks[index];
        Text *lack = &class->submissions[index].lack;
        have_passed &= mark->verdict == VERDICT_PASS;
        are_all_poor &= 4 * mark->earned < mark->total;
        is_lacking |= lack->length > 0;
        if (lack->length > 0)
            remark("%s: ungraded: %s", class->names[index], text_string(lack));
    }
    if (are_all_poor && !is_lacking && !class->task->is_kind_given && isatty(STDERR_FILENO))
        remark("this was marked as a program that makes one move; for a whole game give --task "
               "game, and for a player --task bot");
    return is_lacking ? EXIT_ERROR : !have_passed;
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
    if (!workers_run(&(Jobs){class->count, jobs, class, work, receive, show_progress}))
        fail("cannot start a process to grade with: %s; check ulimit, or lower -j",
             strerror(errno));
    if (report->end != NULL)
        report->end(&class->sink.text,
                    &(Gradebook){task, class->names, class->marks, class->count});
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
        text_free(&class.submissions[index].lack);
    }
    free(class.submissions);
    free(class.marks);
    text_free(&command);
    return status;
}
