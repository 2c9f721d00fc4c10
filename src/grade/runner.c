/* The scratch directory holds `build`, which the program may read, and a numbered place that it may
 * write in. The place holds `home`, where it runs, and `case`, which has {file} and {tmp} and is
 * made anew for each run. */
#include "grade/runner.h"

#include "base/escape.h"
#include "base/fail.h"
#include "grade/account.h"
#include "os/directory.h"
#include "os/system.h"

#include <errno.h>
#include <stdlib.h>

enum { COPY_MILLISECONDS = 60000 };

/* ---- Giving up */

void runner_give_up(Runner *runner, Obstacle obstacle, const char *format, ...)
{
    va_list arguments;
    if (!runner_is_ready(runner))
        return;
    runner->verdict = VERDICT_UNGRADED;
    runner->obstacle = obstacle;
    va_start(arguments, format);
    text_format_list(&runner->reason, format, arguments);
    va_end(arguments);
}

void runner_fail(Runner *runner, int error)
{
    runner_give_up(
        runner, OBSTACLE_NO_TOOL,
        "%s; the fault is not the submission's, so check ulimit and TMPDIR, or lower -j.",
        strerror(error));
}

static void blame(Runner *runner, Verdict verdict, const char *cause, const char *cure)
{
    if (!runner_is_ready(runner))
        return;
    runner->verdict = verdict;
    text_format(&runner->reason, "%s%s", cause, cure);
}

void runner_blame_killing(Runner *runner)
{
    blame(runner, VERDICT_CRASH, "It killed or stopped the process that ran it.", "");
}

#define PYTHON_2 "It is Python 2; to grade it, give a command, as in: -- python2 {}"

/* What runtimes say when the fault may be the machine's. One with no reason of its own is followed
 * by the name of what is missing. */
static const struct {
    const char *sign, *reason;
} lacks[] = {
    {"ModuleNotFoundError: No module named '", NULL},
    {"Error: Cannot find module '", NULL},
    {"Cannot find package '", NULL},
    {"error while loading shared libraries: ", NULL},
    {"SyntaxError: Missing parentheses in call to", PYTHON_2},
    {"SyntaxError: multiple exception types must be", PYTHON_2},
    {"NameError: name 'raw_input'", PYTHON_2},
    {"NameError: name 'xrange'", PYTHON_2},
    {"AddressSanitizer failed to allocate",
     "A sanitizer needs more memory than it may have; give --no-isolate."},
    {"_S_create_c_locale name not valid", "It needs a locale that is not installed."},
    {"locale.Error: unsupported locale", "It needs a locale that is not installed."},
    {"module 'ctypes' has no attribute 'windll'", "It calls Windows itself, so grade it there."},
};

/* A driver finds out only as it runs which of a student's files it needs, and whether they compile.
 * It can name an obstacle itself. */
static void diagnose_loading(Runner *runner, Span words)
{
    Span rest = words;
    for (Obstacle obstacle = OBSTACLE_NO_TOOL; obstacle <= OBSTACLE_SEVERAL_PROGRAMS; obstacle++) {
        Span reason = words;
        if (span_skip_past(&reason, obstacle_name(obstacle)) && span_skip(&reason, ": "))
            runner_give_up(runner, obstacle, "%.*s", (int)span_length(reason), reason.start);
    }
    if (span_skip_past(&rest, "\nSyntaxError: ") || span_skip_past(&rest, "\nIndentationError: ")) {
        Text quoted = {0};
        text_add_span(&quoted, (Span){words.start, span_find(rest, '\n')});
        blame(runner, VERDICT_NOT_RUN, "A file that the program needs does not compile:\n",
              text_string(&quoted));
        text_free(&quoted);
    }
}

void runner_diagnose(Runner *runner, Span words)
{
    enum { STATUS_NO_COMMAND = 127 };
    for (size_t index = 0; index < sizeof lacks / sizeof *lacks; index++) {
        Span rest = words;
        if (!span_skip_past(&rest, lacks[index].sign))
            continue;
        Span line = span_cut(&rest, '\n');
        const Span name = span_cut(&line, span_has(line, '\'') ? '\'' : ':');
        if (lacks[index].reason != NULL)
            runner_give_up(runner, OBSTACLE_NO_TOOL, "%s", lacks[index].reason);
        else if (!is_one_of(span_first(name), "./")) /* such a path is of its own files */
            runner_give_up(runner, OBSTACLE_NO_TOOL,
                           "It needs %s, which is neither installed nor handed in.",
                           quote(name).text);
    }
    if (runner->task->with != NULL)
        diagnose_loading(runner, words);
    for (Span rest = words; runner->child->code == STATUS_NO_COMMAND && !span_is_empty(rest);) {
        const Span line = span_trim(span_cut(&rest, '\n'), "\r");
        if (span_skip_past(&(Span){line.start, line.end}, "not found"))
            runner_give_up(runner, OBSTACLE_NO_TOOL,
                           "It needs a command that is not installed: %.*s", (int)span_length(line),
                           line.start);
    }
}

void runner_pass_on_error(const Task *task, Message message)
{
    Span quoted = span_of(message.bytes);
    const Span sentence = span_cut(&quoted, '\n');
    Text lines = {0};
    Error error;
    error_set(&error, "%.*s", (int)span_length(sentence), sentence.start);
    detail_of_lines(&lines, quoted, false);
    fail_in(task->with, &error, text_span(&lines));
}

/* A program that cannot be started is to blame, but not for the teacher's command. */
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
    blame(runner, VERDICT_NOT_RUN, strerror(error),
          task->builds ? ". Check its name."
                       : ". Check the command, or leave it out to have the sources built.");
}

/* ---- Making ready */

static void tell(const Runner *runner, MessageKind kind)
{
    if (runner->task->wants_progress)
        worker_send((int)kind, "", 0);
}

void runner_tick(const Runner *runner)
{
    tell(runner, MESSAGE_TICK);
}

/* Adds the word, as an absolute path if it names a file where the grader was started. Returns
 * whether it does. */
static bool add_absolute(const Runner *runner, Text *text, const char *word)
{
    const size_t start = text->length;
    if (word[0] != '/')
        text_add_span(text, text_span(&runner->origin));
    text_add(text, word);
    const bool is_file =
        word[0] != '\0' && file_info(text_string(text) + start).kind != FILE_MISSING;
    if (!is_file) {
        text->length = start;
        text_add(text, word);
    }
    return is_file;
}

/* Adds a word of the command as an absolute path, if it names a file: the whole of
 * class/{}/main.py does, but not that of --file={}. A key such as 0 names no file, and nor does a
 * command that is looked for on PATH. */
static bool add_named_file(const Runner *runner, Text *text, size_t index)
{
    const Task *task = runner->task;
    const size_t start = text->length;
    Text word = {0};
    if (task_word_varies(task->command[index]))
        return false;
    task_word(task, task->command[index], (Question){&task->rules, NO_DIRECTION},
              &(Places){runner->submission.bytes, "", ""}, &word, NULL);
    const bool is_file = (index > 0 || strchr(text_string(&word), '/') != NULL) &&
                         add_absolute(runner, text, text_string(&word));
    text->length = is_file ? text->length : start;
    text_free(&word);
    return is_file;
}

static bool allow_interpreter(const char *path, void *confinement)
{
    Text name = {0};
    confine_allow_tool(confinement, build_interpreter(path, &name));
    text_free(&name);
    return true;
}

/* A submission chooses its interpreter only among those on the teacher's PATH. */
static void isolate(Runner *runner)
{
    const Task *task = runner->task;
    const char *submission = task->has_submissions ? runner->submission.bytes : "";
    Confinement *confinement = &runner->confinement;
    Text path = {0};
    confine_plan(confinement, submission, runner->scratch.bytes);
    confine_allow(confinement, submission);
    if (!template_has_field(task->command[0], ""))
        confine_allow_tool(confinement, task->command[0]);
    for (size_t index = 0; task->command[index] != NULL; index++, path.length = 0)
        if (add_named_file(runner, &path, index))
            confine_allow(confinement, text_string(&path));
    const char *interpreter = build_interpreter(submission, &path);
    const char *slash = strrchr(interpreter, '/');
    confine_allow_tool(confinement, slash != NULL ? slash + 1 : interpreter);
    if (task->with != NULL) {
        confine_allow(confinement, task->with);
        allow_interpreter(task->with, confinement);
        directory_visit(task->with, allow_interpreter, confinement);
    }
    runner->child->confinement = confinement;
    text_free(&path);
}

/* A program that is not built still needs the kit for its steady world. */
static void run_build(Runner *runner, bool has_sources)
{
    Text path = {0}, with = {0}, directory = {0}, said = {0};
    if (runner->task->with != NULL)
        add_absolute(runner, &with, runner->task->with);
    if (has_sources)
        add_absolute(runner, &path, runner->submission.bytes);
    text_format(&directory, "%s/build", runner->scratch.bytes);
    confine_to(&runner->confinement, directory.bytes, true);
    tell(runner, MESSAGE_BUILDING);
    const BuildResult result = build(
        (Order){text_string(&path), text_string(&with), directory.bytes, runner->task->is_steady},
        runner->child, &runner->built, &said);
    if (result == BUILD_BROKEN)
        runner_fail(runner, errno);
    tell(runner, MESSAGE_BUILT);
    confine_allow(&runner->confinement, directory.bytes);
    confine_to(&runner->confinement, runner->place.bytes, false);
    if (has_sources)
        text_format(&runner->copy, "%s/copy", directory.bytes);
    if (result == BUILD_LACKS || result == BUILD_AMBIGUOUS)
        runner_give_up(runner, result == BUILD_LACKS ? OBSTACLE_NO_TOOL : OBSTACLE_SEVERAL_PROGRAMS,
                       "%s", text_string(&said));
    if (result == BUILD_MISTAKEN) {
        worker_send(MESSAGE_ERROR, said.bytes, said.length);
        exit(EXIT_SUCCESS);
    }
    if (result == BUILD_FAILED) {
        runner_diagnose(runner, text_span(&said));
        blame(runner, VERDICT_NOT_RUN, text_string(&said), "");
    }
    text_free(&path);
    text_free(&with);
    text_free(&directory);
    text_free(&said);
}

static bool copy_build(Runner *runner, const char *path)
{
    Child *child = runner->child;
    Confinement *confinement = child->confinement;
    Text words = {0};
    text_format(&words, "cp%c-RPp%c%s%c%s%c", 0, 0, text_string(&runner->copy), 0, path, 0);
    child->confinement = NULL;
    const bool ran =
        child_start(child, words.bytes, words.length, WIRING_PIPES, (Feed){.is_last = true}) &&
        child_await(child, COPY_MILLISECONDS);
    child->confinement = confinement;
    text_free(&words);
    errno = ran ? EIO : errno;
    return ran && child->end == CHILD_EXITED && child->code == 0;
}

/* Removes a part of the place, whatever the last run has left there, locked or removed. */
static bool clear(const Runner *runner, const char *part, Text *path)
{
    text_format(path, "%s/%s", runner->place.bytes, part);
    return directory_reclaim(runner->scratch.bytes) && directory_reclaim(runner->place.bytes) &&
           directory_remove(path->bytes);
}

/* A game is started hundreds of times, and most leave their directory as they found it. */
void runner_renew(Runner *runner)
{
    child_stop(runner->child, CHILD_TIMED_OUT);
    if (!runner_is_ready(runner) ||
        (runner->stamp != 0 && runner->stamp == directory_stamp(runner->place.bytes)))
        return;
    Text home = {0};
    const bool is_made =
        clear(runner, "home", &home) &&
        (runner->copy.length > 0 ? copy_build(runner, home.bytes) : directory_create(home.bytes));
    const char *inner = text_string(&runner->built.directory);
    text_format(&home, "%s", inner + (inner[0] == '.'));
    if (!is_made || !directory_make_home(home.bytes))
        runner_fail(runner, errno);
    runner->stamp = directory_stamp(runner->place.bytes);
    confine_to(&runner->confinement, runner->place.bytes, false);
    text_free(&home);
}

void runner_branch(Runner *runner, int number)
{
    runner->place.length = runner->stamp = 0;
    text_format(&runner->place, "%s/%d", runner->scratch.bytes, number);
}

static void prepare(Runner *runner, int scratch_error)
{
    const Task *task = runner->task;
    const bool builds =
        task->with != NULL || (task->builds && build_is_needed(runner->submission.bytes));
    const bool has_home = builds || task->isolates || task->kind->plays;
    char origin[PATH_SIZE];
    if (scratch_error != 0 && (has_home || task_uses_scratch(task)))
        runner_fail(runner, scratch_error);
    if (has_home && !file_real_path(".", origin))
        runner_fail(runner, errno);
    if (!has_home || !runner_is_ready(runner))
        return;
    text_format(&runner->origin, "%s/", origin);
    if (task->isolates)
        isolate(runner);
    system_set("TERM=xterm-256color");
    /* Without a locale, curses garbles all but ASCII. */
    if (task->kind->is_interactive && getenv("LANG") == NULL)
        system_set("LANG=C.UTF-8");
    if (builds || task->is_steady)
        run_build(runner, builds);
    runner_renew(runner);
}

typedef struct {
    Runner runner;
    int scratch_error; /* why there is no scratch directory, or 0 */
    RunnerUse *use;
    void *context;
} Service;

static void serve(void *data)
{
    Service *service = data;
    Runner *runner = &service->runner;
    if (runner_is_ready(runner))
        prepare(runner, service->scratch_error);
    service->use(runner, service->context);
    child_stop(runner->child, CHILD_TIMED_OUT);
    text_free(&runner->reason);
    text_free(&runner->origin);
    text_free(&runner->copy);
    text_free(&runner->built.words);
    text_free(&runner->built.language);
    text_free(&runner->built.directory);
    text_free(&runner->input);
}

void runner_serve(const Task *task, const char *name, RunnerUse *use, void *context)
{
    char scratch[PATH_SIZE];
    const bool has_scratch = directory_create_temporary(scratch);
    Service service = {
        {.task = task, .verdict = VERDICT_PASS}, has_scratch ? 0 : errno, use, context};
    Runner *runner = &service.runner;
    runner->child = allocate(1, sizeof *runner->child);
    text_format(&runner->scratch, "%s", has_scratch ? scratch : "");
    runner_branch(runner, 0);
    /* A bare name would be looked for on PATH, and one with a dash would be taken for an option. */
    const bool is_program = span_is(span_of(task->command[0]), "{}");
    text_repeat(&runner->submission, "./",
                (name[0] == '-' || (is_program && strchr(name, '/') == NULL)) &&
                    file_info(name).kind != FILE_MISSING);
    text_add(&runner->submission, name);
    text_string(&runner->submission);
    const Shielded end = worker_shield(serve, &service);
    if (end == SHIELDED_NOT_STARTED)
        runner_fail(runner, errno);
    else if (end == SHIELDED_KILLED)
        runner_blame_killing(runner);
    if (end != SHIELDED_RETURNED)
        serve(&service);
    if (has_scratch)
        directory_remove(scratch);
    text_free(&runner->scratch);
    text_free(&runner->place);
    text_free(&runner->submission);
    free(runner->child);
}

/* ---- Running */

/* The three paths are kept in the text. */
static Places find_places(const Runner *runner, Text *paths)
{
    if (runner->origin.length > 0)
        add_absolute(runner, paths, runner->submission.bytes);
    else
        text_add(paths, runner->submission.bytes);
    const size_t file = paths->length + 1;
    text_format(paths, "%c%s/case/input", 0, runner->place.bytes);
    const size_t directory = paths->length + 1;
    text_format(paths, "%c%s/case/tmp", 0, runner->place.bytes);
    return (Places){text_string(paths), paths->bytes + file, paths->bytes + directory};
}

static bool renew_case(const Runner *runner, const Places *places, Span input)
{
    Text path = {0};
    const bool is_ready = clear(runner, "case", &path) && directory_create(places->directory) &&
                          file_put(places->file, input.start, span_length(input));
    text_free(&path);
    return is_ready;
}

void runner_input(const Runner *runner, Question question, Text *text)
{
    const Task *task = runner->task;
    Text paths = {0};
    /* A bot is asked often, and finding the paths takes a system call. */
    const Places places =
        task->input_has_paths ? find_places(runner, &paths) : (Places){"", "", ""};
    task_input(task, question, &places, text, NULL);
    text_free(&paths);
}

void runner_start(Runner *runner, Question question, const Span *input, Wiring wiring,
                  bool closes_input)
{
    const Task *task = runner->task;
    Child *child = runner->child;
    child_stop(child, CHILD_TIMED_OUT);
    child->end = CHILD_NOT_STARTED;
    runner->input.length = child->output_length = child->tail_length = 0;
    if (!runner_is_ready(runner))
        return;
    Text paths = {0}, words = {0};
    const Places places = find_places(runner, &paths);
    if (input != NULL)
        text_add_span(&runner->input, *input);
    else
        task_input(task, question, &places, &runner->input, NULL);
    for (Span rest = text_span(&runner->built.words); !span_is_empty(rest);
         text_add_byte(&words, '\0')) {
        if (span_skip(&rest, "~/"))
            text_format(&words, "%s/home/", runner->place.bytes);
        text_add_span(&words, span_cut(&rest, '\0'));
    }
    for (size_t index = 0; runner->copy.length == 0 && task->command[index] != NULL; index++) {
        if (runner->origin.length == 0 || !add_named_file(runner, &words, index))
            task_word(task, task->command[index], question, &places, &words, NULL);
        text_add_byte(&words, '\0');
    }
    const Feed feed = {runner->input.bytes, runner->input.length, closes_input};
    if ((task_uses_scratch(task) && !renew_case(runner, &places, text_span(&runner->input))) ||
        !child_start(child, words.bytes, words.length, wiring, feed))
        runner_fail(runner, errno);
    else if (child->end == CHILD_NOT_STARTED)
        explain_no_start(runner, text_string(&words));
    text_free(&paths);
    text_free(&words);
}

void runner_ask(Runner *runner, Question question)
{
    Text *input = &runner->input;
    text_drop(input, input->length - runner->child->unsent.length);
    runner_input(runner, question, input);
    child_send(runner->child, (Feed){input->bytes, input->length, false});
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
    runner_tick(runner);
    return runner_is_ready(runner);
}

/* ---- The result */

/* Paths into the scratch directory differ from run to run, so they are cut down to the program's
 * own names, by taking off that directory and the two below it. */
static void shorten_paths(const Runner *runner, Text *text)
{
    Text kept = {0};
    Span rest = text_span(text);
    for (Span after = rest;
         runner->scratch.length > 0 && span_skip_past(&after, runner->scratch.bytes);
         rest = after) {
        text_add_span(&kept, (Span){rest.start, after.start - runner->scratch.length});
        int slashes = 0;
        for (const char *at = after.start; at<after.end && * at> ' ' && slashes < 3; at++)
            if (*at == '/' && ++slashes)
                after.start = at + 1;
    }
    text_add_span(&kept, rest);
    text_free(text);
    *text = kept;
}

static void void_result(const Runner *runner, Result *result)
{
    Span quoted = text_span(&runner->reason);
    const Span sentence = span_cut(&quoted, '\n');
    Text *detail = &result_void(result, runner->verdict)->detail;
    result->mark.obstacle = runner->obstacle;
    text_add_span(&result->reason, sentence);
    text_add(detail, "  ");
    escape_terminal(detail, sentence);
    text_add_byte(detail, '\n');
    detail_of_lines(detail, quoted, false);
}

void runner_examine(Runner *runner, Result *result)
{
    const TaskKind *kind = runner->task->kind;
    result->points = (Phrase){"groups passed"};
    kind->plan(runner->task, result);
    kind->examine(runner, result);
    /* On a full disk anything can fail. */
    int faults = !runner_is_ready(runner);
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        faults += result->mark.verdicts[verdict];
    if (faults > 0 && runner->origin.length > 0 && directory_is_full(runner->scratch.bytes)) {
        runner->verdict = VERDICT_PASS;
        runner->reason.length = 0;
        runner_give_up(runner, OBSTACLE_NO_TOOL, "The disk is full; make room, or set TMPDIR.");
    }
    shorten_paths(runner, &runner->reason);
    if (!runner_is_ready(runner))
        void_result(runner, result);
    for (int index = 0; index < result->fault_count; index++)
        shorten_paths(runner, &result->faults[index].detail);
    result_conclude(result);
}
