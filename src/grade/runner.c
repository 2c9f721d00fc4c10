/* A submission gets a private scratch directory, which is removed when it is done:
 *
 *     build/     the kit, and in copy/ the submission's files; the program may only read these
 *     0/         its place, where it may write; each process that plays a bot has its own number
 *     0/home/    where it runs: a fresh copy of build/copy, or else empty
 *     0/case/    {file} and {tmp}, made anew for each run
 *
 * Whatever stops the grading is recorded as the runner's verdict, and the first cause stands. From
 * then on a start does nothing, so a task need only check runner_is_ready now and then. */
#include "grade/runner.h"

#include "os/directory.h"
#include "os/system.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

enum { COPY_MILLISECONDS = 60000 };

Path path_of(const char *format, ...)
{
    Path path;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    return path;
}

void runner_tell(const Runner *runner, MessageKind kind)
{
    if (runner->task->wants_progress)
        worker_send((int)kind, "", 0);
}

/* ---- Stopping */

static LIKE_VPRINTF(3) void stop(Runner *runner, Verdict verdict, const char *format,
                                 va_list arguments)
{
    if (!runner_is_ready(runner))
        return;
    runner->verdict = verdict;
    text_format_list(&runner->reason, format, arguments);
}

void runner_give_up(Runner *runner, Obstacle obstacle, const char *format, ...)
{
    va_list arguments;
    runner->obstacle = runner_is_ready(runner) ? obstacle : runner->obstacle;
    va_start(arguments, format);
    stop(runner, VERDICT_UNGRADED, format, arguments);
    va_end(arguments);
}

void runner_blame(Runner *runner, Verdict verdict, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    stop(runner, verdict, format, arguments);
    va_end(arguments);
}

void runner_fail(Runner *runner, int error)
{
    runner_give_up(
        runner, OBSTACLE_NO_TOOL,
        "%s; the fault is not the submission's, so check ulimit and TMPDIR, or lower -j.",
        strerror(error));
}

void runner_blame_killing(Runner *runner)
{
    runner_blame(runner, VERDICT_CRASH, "It killed or stopped the process that ran it.");
}

/* ---- Making ready */

/* Returns whether the word names a file where the grader was started, and gives its full path. */
static bool find_file(const Runner *runner, const char *word, Path *path)
{
    *path = word[0] == '/' ? path_of("%s", word) : path_of("%s/%s", runner->origin.text, word);
    return word[0] != '\0' && file_info(path->text).kind != FILE_MISSING;
}

/* The same for a word of the command. class/{}/main.py may name a file, but --file={} does not. Nor
 * does a word that differs from case to case, or a program that is looked for on PATH. */
static bool find_named_file(const Runner *runner, size_t index, Path *path)
{
    const Task *task = runner->task;
    Text word = {0};
    if (!runner->has_home || task_word_varies(task->command[index]))
        return false;
    task_word(task, task->command[index], question_of_rules(task),
              &(Places){runner->submission.bytes, "", ""}, &word, NULL);
    const bool is_file = (index > 0 || strchr(text_string(&word), '/') != NULL) &&
                         find_file(runner, text_string(&word), path);
    text_free(&word);
    return is_file;
}

static bool allow_interpreter(const char *path, void *confinement)
{
    confine_allow_tool(confinement, build_interpreter(path).text);
    return true;
}

static void isolate(Runner *runner)
{
    const Task *task = runner->task;
    const char *submission = task->has_submissions ? runner->submission.bytes : "";
    Confinement *confinement = runner->child->confinement = &runner->confinement;
    Path path;
    confine_plan(confinement, submission, runner->scratch.text);
    confine_allow(confinement, submission);
    if (!template_has_field(task->command[0], ""))
        confine_allow_tool(confinement, task->command[0]);
    for (size_t index = 0; task->command[index] != NULL; index++)
        if (find_named_file(runner, index, &path))
            confine_allow(confinement, path.text);
    /* A submission may choose its interpreter, but only by name, among those on our PATH. */
    path = build_interpreter(submission);
    const char *slash = strrchr(path.text, '/');
    confine_allow_tool(confinement, slash != NULL ? slash + 1 : path.text);
    if (task->with != NULL) {
        confine_allow(confinement, task->with);
        allow_interpreter(task->with, confinement);
        directory_visit(task->with, allow_interpreter, confinement);
    }
}

static bool copy_build(const Runner *runner, const char *path)
{
    Child *child = runner->child;
    Confinement *confinement = child->confinement;
    Text words = {0};
    text_format(&words, "cp%c-RPp%c%s/build/copy%c%s%c", 0, 0, runner->scratch.text, 0, path, 0);
    child->confinement = NULL;
    const bool ran =
        child_start(child, words.bytes, words.length, WIRING_PIPES, (Feed){.is_last = true}) &&
        child_await(child, COPY_MILLISECONDS);
    child->confinement = confinement;
    text_free(&words);
    errno = ran ? EIO : errno;
    return ran && child->end == CHILD_EXITED && child->code == 0;
}

/* Removes a part of the place. The last run may have locked or removed the directories above it. */
static bool clear(const Runner *runner, const char *path)
{
    return directory_reclaim(runner->scratch.text) && directory_reclaim(runner->place.text) &&
           directory_remove(path);
}

/* A game is started hundreds of times, and most leave their directory as they found it. */
void runner_renew(Runner *runner)
{
    child_discard(runner->child);
    if (!runner_is_ready(runner) ||
        (runner->stamp != 0 && runner->stamp == directory_stamp(runner->place.text)))
        return;
    const Path home = path_of("%s/home", runner->place.text);
    if (!clear(runner, home.text) ||
        !(runner->is_built ? copy_build(runner, home.text) : directory_create(home.text)) ||
        !directory_make_home(path_of("%s%s", home.text, runner->folder.text).text))
        runner_fail(runner, errno);
    runner->stamp = directory_stamp(runner->place.text);
    confine_to(&runner->confinement, runner->place.text, false);
}

void runner_branch(Runner *runner, int number)
{
    runner->stamp = 0;
    runner->place = path_of("%s/%d", runner->scratch.text, number);
    runner->file = path_of("%s/case/input", runner->place.text);
    runner->tmp = path_of("%s/case/tmp", runner->place.text);
}

static void prepare(Runner *runner, int scratch_error)
{
    const Task *task = runner->task;
    const bool builds =
        task->with != NULL || (task->builds && build_is_needed(runner->submission.bytes));
    const bool needs_home = builds || task->isolates || task->kind->plays;
    Path with = {""};
    if (scratch_error != 0 && (needs_home || task_uses_scratch(task)))
        runner_fail(runner, scratch_error);
    if (needs_home && !file_real_path(".", runner->origin.text))
        runner_fail(runner, errno);
    runner->has_home = needs_home && runner_is_ready(runner);
    if (!runner->has_home)
        return;
    if (find_file(runner, runner->submission.bytes, &runner->absolute))
        runner->places.submission = runner->absolute.text;
    if (task->with != NULL)
        find_file(runner, task->with, &with);
    if (task->isolates)
        isolate(runner);
    system_set("TERM=xterm-256color");
    /* Without a locale, curses garbles all but ASCII. */
    if (task->kind->is_interactive && getenv("LANG") == NULL)
        system_set("LANG=C.UTF-8");
    if (builds || task->is_steady)
        build(runner, builds ? runner->places.submission : "", with.text);
    runner->is_built = builds;
    runner_renew(runner);
}

/* A worker serves one submission and then exits, so nothing here is ever freed. */
static struct {
    Runner runner;
    Child child;
    int scratch_error; /* why there is no scratch directory, or 0 */
    RunnerUse *use;
} served;

static void serve(void *context)
{
    if (runner_is_ready(&served.runner))
        prepare(&served.runner, served.scratch_error);
    served.use(&served.runner, context);
    child_discard(&served.child);
}

void runner_serve(const Task *task, const char *name, RunnerUse *use, void *context)
{
    Runner *runner = &served.runner;
    char scratch[PATH_SIZE];
    served.scratch_error = directory_create_temporary(scratch) ? 0 : errno;
    served.use = use;
    *runner = (Runner){task, name, .verdict = VERDICT_PASS, .child = &served.child,
                       .scratch = path_of("%s", served.scratch_error == 0 ? scratch : "")};
    runner_branch(runner, 0);
    /* A bare name would be looked for on PATH, and one with a dash would be taken for an option. */
    const bool is_bare = strcmp(task->command[0], "{}") == 0 && strchr(name, '/') == NULL;
    const bool needs_dot = (is_bare || name[0] == '-') && file_info(name).kind != FILE_MISSING;
    text_format(&runner->submission, "%s%s", needs_dot ? "./" : "", name);
    runner->places = (Places){runner->submission.bytes, runner->file.text, runner->tmp.text};
    const Shielded end = worker_shield(serve, context);
    if (end == SHIELDED_NOT_STARTED)
        runner_fail(runner, errno);
    else if (end == SHIELDED_KILLED)
        runner_blame_killing(runner);
    if (end != SHIELDED_RETURNED)
        serve(context);
    if (served.scratch_error == 0)
        directory_remove(scratch);
}

/* ---- Running */

/* Adds the words that start it, each with a NUL. */
static void add_command(const Runner *runner, Question question, Text *words)
{
    const Task *task = runner->task;
    Path path;
    for (Span rest = text_span(&runner->command); !span_is_empty(rest); text_add_byte(words, 0)) {
        if (span_skip(&rest, "~/"))
            text_format(words, "%s/home/", runner->place.text);
        text_add_span(words, span_cut(&rest, '\0'));
    }
    for (size_t index = 0; !runner->is_built && task->command[index] != NULL; index++) {
        if (find_named_file(runner, index, &path))
            text_add(words, path.text);
        else
            task_word(task, task->command[index], question, &runner->places, words, NULL);
        text_add_byte(words, 0);
    }
}

static bool renew_case(const Runner *runner)
{
    return clear(runner, path_of("%s/case", runner->place.text).text) &&
           directory_create(runner->tmp.text) &&
           file_put(runner->file.text, runner->input.bytes, runner->input.length);
}

/* A submission that cannot be started is to blame, unless the teacher's command is what failed. */
static void explain_no_start(Runner *runner, const char *program)
{
    const Task *task = runner->task;
    const int error = runner->child->code;
    char path[PATH_SIZE];
    if (error == EACCES && task->isolates && file_find_command(program, path))
        runner_give_up(
            runner, OBSTACLE_NO_TOOL,
            "Its interpreter is out of an isolated program's reach; put it on the PATH.");
    if (task->has_submissions && !template_has_field(task->command[0], ""))
        runner_give_up(runner, OBSTACLE_NO_TOOL, "%s cannot be started (%s); install it.",
                       quote(span_of(program)).text, strerror(error));
    runner_blame(runner, VERDICT_NOT_RUN, "%s. Check %s.", strerror(error),
                 task->builds ? "its name"
                              : "the command, or leave it out to have the sources built");
}

void runner_start(Runner *runner, Question question, const Span *input, Wiring wiring,
                  bool closes_input)
{
    Child *child = runner->child;
    Text words = {0};
    child_discard(child);
    child->end = CHILD_NOT_STARTED;
    runner->input.length = child->output_length = child->tail_length = 0;
    if (!runner_is_ready(runner))
        return;
    if (input != NULL)
        text_add_span(&runner->input, *input);
    else
        task_input(runner->task, question, &runner->places, &runner->input, NULL);
    add_command(runner, question, &words);
    const Feed feed = {runner->input.bytes, runner->input.length, closes_input};
    if ((task_uses_scratch(runner->task) && !renew_case(runner)) ||
        !child_start(child, words.bytes, words.length, wiring, feed))
        runner_fail(runner, errno);
    else if (child->end == CHILD_NOT_STARTED)
        explain_no_start(runner, text_string(&words));
    text_free(&words);
}

void runner_listen(Runner *runner, int64_t microseconds)
{
    if (!child_listen(runner->child, microseconds))
        runner_fail(runner, errno);
}

bool runner_run(Runner *runner, Question question, const Span *input)
{
    runner_start(runner, question, input, WIRING_PIPES, true);
    if (!child_await(runner->child, runner->task->timeout))
        runner_fail(runner, errno);
    runner_tell(runner, MESSAGE_TICK);
    return runner_is_ready(runner);
}

/* ---- The result */

/* Paths into the scratch directory differ from run to run. So that directory and the two below it
 * are taken off each, which leaves the program's own names. */
static void shorten_paths(const char *scratch, Text *text)
{
    Text kept = {0};
    Span rest = text_span(text);
    for (Span after = rest; scratch[0] != '\0' && span_skip_past(&after, scratch); rest = after) {
        text_add_span(&kept, (Span){rest.start, after.start - strlen(scratch)});
        int slashes = 0;
        for (const char *at = after.start; slashes < 3 && at != after.end && *at > ' '; at++) {
            slashes += *at == '/';
            after.start = *at == '/' ? at + 1 : after.start;
        }
    }
    text_add_span(&kept, rest);
    text_free(text);
    *text = kept;
}

void runner_examine(Runner *runner, Result *result)
{
    result->unit = (Phrase){"groups passed"};
    runner->task->kind->plan(runner->task, result);
    runner->task->kind->examine(runner, result);
    /* On a full disk anything can fail, so that cause replaces any other. */
    int faults = !runner_is_ready(runner);
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        faults += result->mark.verdicts[verdict];
    if (faults > 0 && runner->has_home && directory_is_full(runner->scratch.text)) {
        runner->verdict = VERDICT_PASS;
        runner->reason.length = 0;
        runner_give_up(runner, OBSTACLE_NO_TOOL, "The disk is full; make room, or set TMPDIR.");
    }
    shorten_paths(runner->scratch.text, &runner->reason);
    if (!runner_is_ready(runner))
        result_void(result, runner->verdict, runner->obstacle, text_span(&runner->reason));
    for (int index = 0; index < result->fault_count; index++)
        shorten_paths(runner->scratch.text, &result->faults[index].detail);
    result_conclude(result);
}
