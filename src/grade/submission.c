#include "grade/submission.h"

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

static bool allow_interpreter(const char *path, void *reach)
{
    reach_allow_tool(reach, build_interpreter(path).text);
    return true;
}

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
        allow_interpreter(task->with, reach);
        directory_visit(task->with, allow_interpreter, reach);
    }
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
    if (!runner->has_home)
        return;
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
