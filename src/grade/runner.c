/* The scratch directory holds `build` or `home`, where the submission runs, and `case`, which has
 * {file} and {tmp} and is made anew for each run. */
#include "grade/runner.h"

#include "base/token.h"
#include "grade/build.h"
#include "os/directory.h"
#include "os/workers.h"

#include <errno.h>
#include <stdlib.h>

static bool give_up(Runner *runner, int error)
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

static void build_in(Runner *runner, const char *directory)
{
    Text path = {0};
    add_absolute(runner, &path, text_string(&runner->submission));
    tick(runner, TICK_BUILDING);
    const BuildResult result = build(text_string(&path), directory, runner->child, &runner->built);
    tick(runner, TICK_BUILT);
    if (result != BUILD_DONE) {
        runner->state = result == BUILD_FAILED ? RUNNER_UNBUILT : RUNNER_FAILED;
        text_add_span(&runner->reason, text_span(&runner->built));
    }
    text_free(&path);
}

static bool prepare(Runner *runner)
{
    const Task *task = runner->task;
    const bool builds = task->builds && build_is_needed(text_string(&runner->submission));
    const bool isolates = builds || task->isolates;
    char origin[PATH_SIZE];
    if (runner->scratch == NULL && (isolates || task_uses_scratch(task)))
        return give_up(runner, runner->scratch_error);
    if (!isolates)
        return true;
    if (!file_real_path(".", origin))
        return give_up(runner, errno);
    text_format(&runner->origin, "%s/", origin);
    Text path = {0};
    text_format(&path, "%s/%s", runner->scratch, builds ? "build" : "home");
    if (builds)
        build_in(runner, text_string(&path));
    else if (!directory_create(text_string(&path)) || !directory_make_home(path.bytes))
        give_up(runner, errno);
    text_free(&path);
    return runner->state == RUNNER_READY;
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
    text_free(&runner->reason);
    text_free(&runner->origin);
    text_free(&runner->built);
}

void runner_serve(const Task *task, const char *name, int ticks, RunnerUse *use, void *context)
{
    char scratch[PATH_SIZE];
    Service service = {{.task = task, .ticks = ticks}, use, context};
    Runner *runner = &service.runner;
    runner->child = reallocate(NULL, sizeof *runner->child);
    runner->scratch = directory_create_temporary(scratch) ? scratch : NULL;
    runner->scratch_error = errno;
    /* A bare name would be looked for on PATH, and one with a dash would be taken for an option. */
    const bool is_program = span_is(span_of(task->command[0]), "{}");
    text_repeat(&runner->submission, "./",
                (name[0] == '-' || (is_program && strchr(name, '/') == NULL)) &&
                    file_info(name).kind != FILE_MISSING);
    text_add(&runner->submission, name);
    text_string(&runner->submission);
    const Shielded end = worker_shield(serve, &service);
    if (end == SHIELDED_NOT_STARTED)
        give_up(runner, errno);
    else if (end == SHIELDED_KILLED)
        runner->state = RUNNER_KILLED;
    if (end != SHIELDED_RETURNED)
        serve(&service);
    if (runner->scratch != NULL)
        directory_remove(scratch);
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
static void add_word(const Runner *runner, Text *words, size_t index, const Case *test,
                     const Places *places)
{
    const char *template = runner->task->command[index];
    const size_t start = words->length;
    if (runner->origin.length > 0 && !depends_on_case(template)) {
        Text word = {0};
        task_word(runner->task, template, test, &(Places){runner->submission.bytes, "", ""}, &word,
                  NULL);
        const bool is_file = (index > 0 || strchr(text_string(&word), '/') != NULL) &&
                             add_absolute(runner, words, text_string(&word));
        words->length = is_file ? words->length : start;
        text_free(&word);
    }
    if (words->length == start)
        task_word(runner->task, template, test, places, words, NULL);
    text_add_byte(words, '\0');
}

/* The last run may have left anything there, locked it, or removed it all. */
static bool renew_case(const Runner *runner, const Places *places, Span input)
{
    Text path = {0};
    text_format(&path, "%s/case", runner->scratch);
    const bool is_ready = directory_reclaim(runner->scratch) &&
                          directory_remove(text_string(&path)) &&
                          directory_create(places->directory) &&
                          file_put(places->file, input.start, span_length(input));
    text_free(&path);
    return is_ready;
}

static void run_ready(Runner *runner, const Case *test, const Span *given)
{
    const Task *task = runner->task;
    const char *scratch = runner->scratch != NULL ? runner->scratch : "";
    Text submission = {0}, file = {0}, directory = {0}, input = {0}, words = {0};
    if (runner->origin.length > 0)
        add_absolute(runner, &submission, runner->submission.bytes);
    else
        text_add(&submission, runner->submission.bytes);
    text_format(&file, "%s/case/input", scratch);
    text_format(&directory, "%s/case/tmp", scratch);
    const Places places = {text_string(&submission), text_string(&file), text_string(&directory)};
    if (given != NULL)
        text_add_span(&input, *given);
    else
        task_input(task, test, &places, &input, NULL);
    text_add_span(&words, text_span(&runner->built));
    for (size_t index = 0; runner->built.length == 0 && task->command[index] != NULL; index++)
        add_word(runner, &words, index, test, &places);
    if ((task_uses_scratch(task) && !renew_case(runner, &places, text_span(&input))) ||
        !child_run(runner->child, words.bytes, words.length, input.bytes, input.length,
                   task->timeout))
        give_up(runner, errno);
    text_free(&submission);
    text_free(&file);
    text_free(&directory);
    text_free(&input);
    text_free(&words);
    tick(runner, TICK_RUN);
}

bool runner_run(Runner *runner, const Case *test, const Span *input)
{
    runner->child->end = CHILD_NOT_STARTED;
    runner->child->code = 0;
    runner->child->output_length = runner->child->tail_length = 0;
    if (runner->state == RUNNER_READY)
        run_ready(runner, test, input);
    return runner->state != RUNNER_FAILED;
}
