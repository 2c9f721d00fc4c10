/* The scratch directory holds `build`; `home`, where the submission runs unless it does so in the
 * build itself; and `case`, which has {file} and {tmp} and is made anew for each run. */
#include "grade/runner.h"

#include "base/token.h"
#include "os/directory.h"
#include "os/workers.h"

#include <errno.h>
#include <stdlib.h>

enum { COPY_MILLISECONDS = 60000 };

bool runner_give_up(Runner *runner, int error)
{
    runner->state = RUNNER_FAILED;
    text_format(&runner->reason, "%s; " NOT_ITS_FAULT, strerror(error));
    return false;
}

static void tick(const Runner *runner, char byte)
{
    if (runner->ticks >= 0)
        file_write(runner->ticks, &byte, 1);
}

void runner_tick(const Runner *runner)
{
    tick(runner, TICK_RUN);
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

static void enter(Runner *runner, const char *top)
{
    Text path = {0};
    const char *inner = text_string(&runner->built.directory);
    text_format(&path, "%s%s", top, inner + (inner[0] == '.'));
    if (!directory_make_home(text_string(&path)))
        runner_give_up(runner, errno);
    text_free(&path);
}

static void build_copy(Runner *runner)
{
    Text path = {0};
    add_absolute(runner, &path, text_string(&runner->submission));
    text_format(&runner->copy, "%s/build", text_string(&runner->scratch));
    tick(runner, TICK_BUILDING);
    const BuildResult result = build(text_string(&path), text_string(&runner->copy), runner->child,
                                     &runner->built, &runner->reason);
    tick(runner, TICK_BUILT);
    text_add(&runner->copy, "/copy");
    if (result == BUILD_DONE)
        enter(runner, text_string(&runner->copy));
    else
        runner->state = result == BUILD_FAILED ? RUNNER_UNBUILT : RUNNER_FAILED;
    text_free(&path);
}

static bool copy_build(Runner *runner, const char *path)
{
    Child *child = runner->child;
    Text words = {0};
    text_format(&words, "cp%c-RPp%c%s%c%s%c", 0, 0, text_string(&runner->copy), 0, path, 0);
    const bool ran =
        child_start(child, words.bytes, words.length, WIRING_PIPES, (Feed){.is_last = true}) &&
        child_await(child, COPY_MILLISECONDS);
    text_free(&words);
    return ran;
}

void runner_renew(Runner *runner)
{
    child_stop(runner->child, CHILD_TIMED_OUT);
    if (runner->state != RUNNER_READY)
        return;
    Text home = {0};
    text_format(&home, "%s/home", text_string(&runner->scratch));
    if (directory_reclaim(runner->scratch.bytes) && directory_remove(text_string(&home)) &&
        (runner->copy.length > 0 ? copy_build(runner, home.bytes) : directory_create(home.bytes)))
        enter(runner, home.bytes);
    else
        runner_give_up(runner, errno);
    text_free(&home);
}

void runner_branch(Runner *runner, int number)
{
    text_format(&runner->scratch, "/%d", number);
}

static void prepare(Runner *runner)
{
    const Task *task = runner->task;
    const bool builds = task->builds && build_is_needed(text_string(&runner->submission));
    const bool isolates = builds || task->isolates;
    char origin[PATH_SIZE];
    if (runner->scratch.length == 0 && (isolates || task_uses_scratch(task))) {
        runner_give_up(runner, runner->scratch_error);
    } else if (isolates && !file_real_path(".", origin)) {
        runner_give_up(runner, errno);
    } else if (isolates) {
        text_format(&runner->origin, "%s/", origin);
        (builds ? build_copy : runner_renew)(runner);
    }
}

typedef struct {
    Runner runner;
    RunnerUse *use;
    void *context;
} Service;

static void serve(void *data)
{
    Service *service = data;
    Runner *runner = &service->runner;
    if (runner->state == RUNNER_READY)
        prepare(runner);
    service->use(runner, service->context);
    child_stop(runner->child, CHILD_TIMED_OUT);
    text_free(&runner->reason);
    text_free(&runner->origin);
    text_free(&runner->copy);
    text_free(&runner->built.words);
    text_free(&runner->built.directory);
    text_free(&runner->input);
}

void runner_serve(const Task *task, const char *name, int ticks, RunnerUse *use, void *context)
{
    char scratch[PATH_SIZE];
    Service service = {{.task = task, .ticks = ticks}, use, context};
    Runner *runner = &service.runner;
    runner->child = allocate(1, sizeof *runner->child);
    const bool has_scratch = directory_create_temporary(scratch);
    runner->scratch_error = errno;
    text_format(&runner->scratch, "%s", has_scratch ? scratch : "");
    /* A bare name would be looked for on PATH, and one with a dash would be taken for an option. */
    const bool is_program = span_is(span_of(task->command[0]), "{}");
    text_repeat(&runner->submission, "./",
                (name[0] == '-' || (is_program && strchr(name, '/') == NULL)) &&
                    file_info(name).kind != FILE_MISSING);
    text_add(&runner->submission, name);
    text_string(&runner->submission);
    const Shielded end = worker_shield(serve, &service);
    if (end == SHIELDED_NOT_STARTED)
        runner_give_up(runner, errno);
    else if (end == SHIELDED_KILLED)
        runner->state = RUNNER_KILLED;
    if (end != SHIELDED_RETURNED)
        serve(&service);
    if (has_scratch)
        directory_remove(scratch);
    text_free(&runner->scratch);
    text_free(&runner->submission);
    free(runner->child);
}

static bool depends_on_case(const char *word)
{
    for (Span rest = span_of(word); !span_is_empty(rest);) {
        const Token token = token_take(&rest);
        if (token.kind == TOKEN_FIELD && !span_is_empty(token.text))
            return true;
    }
    return false;
}

/* Away from where the grader was started, a word that names a file there must be made absolute:
 * the whole of class/{}/main.py, but only the {} of --file={}. A key such as 0 names no file, and
 * nor does a command that is looked for on PATH. */
static void add_word(const Runner *runner, Text *words, size_t index, Question question,
                     const Places *places)
{
    const char *template = runner->task->command[index];
    const size_t start = words->length;
    if (runner->origin.length > 0 && !depends_on_case(template)) {
        Text word = {0};
        task_word(runner->task, template, question, &(Places){runner->submission.bytes, "", ""},
                  &word, NULL);
        const bool is_file = (index > 0 || strchr(text_string(&word), '/') != NULL) &&
                             add_absolute(runner, words, text_string(&word));
        words->length = is_file ? words->length : start;
        text_free(&word);
    }
    if (words->length == start)
        task_word(runner->task, template, question, places, words, NULL);
    text_add_byte(words, '\0');
}

/* The last run may have left anything there, locked it, or removed it all. */
static bool renew_case(const Runner *runner, const Places *places, Span input)
{
    Text path = {0};
    text_format(&path, "%s/case", runner->scratch.bytes);
    const bool is_ready = directory_reclaim(runner->scratch.bytes) &&
                          directory_remove(text_string(&path)) &&
                          directory_create(places->directory) &&
                          file_put(places->file, input.start, span_length(input));
    text_free(&path);
    return is_ready;
}

/* The three paths are kept in the text. */
static Places find_places(const Runner *runner, Text *paths)
{
    if (runner->origin.length > 0)
        add_absolute(runner, paths, runner->submission.bytes);
    else
        text_add(paths, runner->submission.bytes);
    const size_t file = paths->length + 1;
    text_format(paths, "%c%s/case/input", 0, runner->scratch.bytes);
    const size_t directory = paths->length + 1;
    text_format(paths, "%c%s/case/tmp", 0, runner->scratch.bytes);
    return (Places){text_string(paths), paths->bytes + file, paths->bytes + directory};
}

void runner_input(const Runner *runner, Question question, Text *text)
{
    const Task *task = runner->task;
    Text paths = {0};
    /* A bot is asked often, and finding the paths takes a system call. */
    const char *input = task->input != NULL ? task->input : "";
    const bool has_paths = strstr(input, "{}") != NULL || task_uses_scratch(task);
    const Places places = has_paths ? find_places(runner, &paths) : (Places){"", "", ""};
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
    child->code = 0;
    runner->input.length = child->output_length = child->tail_length = 0;
    if (runner->state != RUNNER_READY)
        return;
    Text paths = {0}, words = {0};
    const Places places = find_places(runner, &paths);
    if (input != NULL)
        text_add_span(&runner->input, *input);
    else
        task_input(task, question, &places, &runner->input, NULL);
    text_add_span(&words, text_span(&runner->built.words));
    for (size_t index = 0; runner->copy.length == 0 && task->command[index] != NULL; index++)
        add_word(runner, &words, index, question, &places);
    const Feed feed = {runner->input.bytes, runner->input.length, closes_input};
    if ((task_uses_scratch(task) && !renew_case(runner, &places, text_span(&runner->input))) ||
        !child_start(child, words.bytes, words.length, wiring, feed))
        runner_give_up(runner, errno);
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
        runner_give_up(runner, errno);
}

bool runner_run(Runner *runner, Question question, const Span *input)
{
    runner_start(runner, question, input, WIRING_PIPES, true);
    if (!child_await(runner->child, runner->task->timeout))
        runner_give_up(runner, errno);
    runner_tick(runner);
    return runner->state != RUNNER_FAILED;
}
