#include "grade/submission.h"

#include "base/span.h"
#include "base/text.h"
#include "grade/build/build.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/run/directory.h"
#include "grade/run/machine.h"
#include "grade/run/path.h"
#include "grade/run/reach.h"
#include "grade/run/workers.h"
#include "os/file.h"
#include "write/template.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void isolate(Runner *runner)
{
    const Task *task = runner->task;
    const char *submission = task->has_submissions ? runner->submission.bytes : "";
    Reach *reach = &runner->confinement.reach;
    Path path;
    runner->child->confinement = &runner->confinement;
    reach_plan(reach, submission, runner->scratch.text);
    reach_allow(reach, submission);
    if (!template_has_field(task->command[0], ""))
        reach_allow_tool(reach, task->command[0]);
    for (size_t index = 0; task->command[index] != NULL; index++)
        if (runner_find_named_file(runner, index, &path))
            reach_allow(reach, path.text);
    /* A submission may choose its interpreter, but only by name, among those on our PATH. */
    path = build_interpreter(submission);
    const char *slash = strrchr(path.text, '/');
    reach_allow_tool(reach, slash != NULL ? slash + 1 : path.text);
    if (task->with != NULL) {
        reach_allow(reach, task->with);
        reach_allow_tool(reach, build_interpreter(task->with).text);
        Text names = {0};
        directory_list(task->with, &names);
        for (Span rest = text_span(&names); !span_is_empty(rest);)
            reach_allow_tool(
                reach,
                build_interpreter(path_of("%s/%s", task->with, span_cut(&rest, '\0').start).text)
                    .text);
        text_free(&names);
    }
}

/* Whether the start of the file, or of any in the folder, speaks of random numbers. */
static bool mentions_chance(const char *path, int depth)
{
    enum { LENGTH_MAX = 1 << 20, FOLDERS_MAX = 4 };
    Text text = {0};
    bool mentions = false;
    const int descriptor = file_info(path).kind == FILE_REGULAR ? file_open(path) : -1;
    if (descriptor >= 0) {
        const ptrdiff_t length = file_read(descriptor, text_reserve(&text, LENGTH_MAX), LENGTH_MAX);
        mentions = length > 0 && span_skip_past(&(Span){text.bytes, text.bytes + length}, "rand");
        close(descriptor);
    } else if (depth < FOLDERS_MAX && directory_list(path, &text)) {
        for (Span rest = text_span(&text); !mentions && !span_is_empty(rest);)
            mentions = mentions_chance(path_of("%s/%s", path, span_cut(&rest, '\0').start).text,
                                       depth + 1);
    }
    text_free(&text);
    return mentions;
}

/* For a submission that is not built. The build looks at the sources of any other. */
static bool needs_steady_world(const Runner *runner)
{
    const Task *task = runner->task;
    if (task->steadiness != STEADY_IF_RANDOM)
        return task->steadiness == STEADY_ALWAYS;
    if (task->has_submissions)
        return mentions_chance(runner->submission.bytes, 0);
    for (char *const *word = task->command; *word != NULL; word++)
        if (file_info(*word).kind == FILE_REGULAR && mentions_chance(*word, 0))
            return true;
    return false;
}

static void prepare(Runner *runner, int scratch_error)
{
    const Task *task = runner->task;
    const bool builds =
        task->with != NULL || (task->builds && build_is_needed(runner->submission.bytes));
    const bool needs_home = builds || task->isolates || task_plays_games(task);
    Path with = {""};
    if (scratch_error != 0 && (needs_home || task_uses_scratch(task)))
        runner_fail(runner, scratch_error);
    if (needs_home && !file_real_path(".", runner->origin.text))
        runner_fail(runner, errno);
    runner->has_home = needs_home && runner_is_ready(runner);
    const bool is_steady = !builds && needs_steady_world(runner);
    if (!runner->has_home) {
        if (is_steady && scratch_error == 0)
            build(runner, "", "");
        return;
    }
    if (runner_find_file(runner, runner->submission.bytes, &runner->absolute))
        runner->places.submission = runner->absolute.text;
    if (task->with != NULL)
        runner_find_file(runner, task->with, &with);
    if (task->isolates)
        isolate(runner);
    machine_set_variable("TERM=xterm-256color");
    /* Without a locale, curses garbles all but ASCII. */
    if (task->kind == TASK_GAME && getenv("LANG") == NULL)
        machine_set_variable("LANG=C.UTF-8");
    if (builds || is_steady)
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

void submission_serve(const Task *task, const char *name, RunnerUse *use, void *context)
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
