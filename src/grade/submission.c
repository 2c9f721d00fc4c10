#include "grade/submission.h"

#include "base/span.h"
#include "base/text.h"
#include "grade/build/inspect.h"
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

/* The length of the folder that all the submissions' names start with, with its slash. */
static size_t shared_length(const Task *task)
{
    const char *first = task->submissions[0];
    size_t length = (size_t)(path_name(first) - first);
    for (int index = 1; index < task->submission_count; index++)
        while (length > 0 &&
               (strncmp(first, task->submissions[index], length) != 0 || first[length - 1] != '/'))
            length--;
    return length;
}

/* Whether the path leads out of the part of it that ends at the first slash from `own` on. That
 * part is one student's own file or folder, and any link below it is that student's doing. */
static bool leaves_own_part(const char *path, size_t own)
{
    char part[PATH_SIZE], real[PATH_SIZE];
    const int length = (int)(own + strcspn(path + own, "/"));
    return file_real_path(path, real) && file_real_path(path_of("%.*s", length, path).text, part) &&
           !path_holds(part, real);
}

static bool is_link_to_other_work(const Task *task, const char *path)
{
    char folder[PATH_SIZE], real[PATH_SIZE], other[PATH_SIZE];
    if (!file_is_link(path) || !file_real_path(path, real))
        return false;
    for (int index = 0; index < task->submission_count; index++)
        if (!file_is_link(task->submissions[index]) &&
            file_real_path(task->submissions[index], other) && path_holds(other, real))
            return true;
    return file_info(path).kind != FILE_DIRECTORY &&
           file_real_path(path_folder(path).text, folder) && !path_holds(folder, real);
}

/* A link is followed only within its own submission, whether the shell or the command names it. */
static void refuse_links(Runner *runner)
{
    const Task *task = runner->task;
    bool leaves = is_link_to_other_work(task, runner->name) ||
                  leaves_own_part(runner->name, shared_length(task));
    for (char *const *word = task->command; *word != NULL; word++) {
        const char *field = strstr(*word, "{}");
        if (field == NULL || task_word_varies(*word))
            continue;
        const Path path = path_of("%.*s%s%s", (int)(field - *word), *word, runner->name, field + 2);
        leaves |= leaves_own_part(path.text, (size_t)(field - *word) + strlen(runner->name));
    }
    if (leaves)
        runner_blame(runner, VERDICT_NOT_RUN,
                     "It is a link to a file outside the submission; hand in the file itself.");
}

static void allow_drivers_interpreters(Reach *reach, const char *with)
{
    Text names = {0};
    reach_allow_tool(reach, script_interpreter(with).text);
    directory_list(with, &names);
    for (Span rest = text_span(&names); !span_is_empty(rest);)
        reach_allow_tool(
            reach,
            script_interpreter(path_of("%s/%s", with, span_cut(&rest, '\0').start).text).text);
    text_free(&names);
}

/* Classmates may not all be graded in this call, so the folder of each submission is a secret too.
 */
static void isolate(Runner *runner)
{
    const Task *task = runner->task;
    Reach *reach = &runner->confinement.reach;
    Path path = {""};
    runner->child->confinement = &runner->confinement;
    for (Span rest = text_span(&task->secrets); !span_is_empty(rest);)
        reach_hide(reach, span_cut(&rest, '\0').start);
    for (int index = 0; index < task->submission_count; index++) {
        const Path folder = path_folder(task->submissions[index]);
        /* Where a student's link leads must not be hidden, or it could hide a compiler from all. */
        if (!file_is_link(task->submissions[index]))
            reach_hide(reach, task->submissions[index]);
        if (strcmp(folder.text, path.text) != 0)
            reach_hide(reach, (path = folder).text);
    }
    reach_plan(reach);
    if (task_has_submissions(task))
        reach_allow(reach, runner->submission.bytes);
    if (!template_has_field(task->command[0], ""))
        reach_allow_tool(reach, task->command[0]);
    for (size_t index = 0; task->command[index] != NULL; index++)
        if (runner_find_named_file(runner, index, &path))
            reach_allow(reach, path.text);
    if (task->with != NULL) {
        reach_allow(reach, task->with);
        allow_drivers_interpreters(reach, task->with);
    }
}

/* For a submission that is not built. The build looks at the sources of any other. */
static bool needs_steady_world(const Runner *runner)
{
    const Task *task = runner->task;
    if (task->steadiness != STEADY_IF_RANDOM)
        return task->steadiness == STEADY_ALWAYS;
    if (task_has_submissions(task))
        return mentions_chance(runner->submission.bytes);
    for (char *const *word = task->command; *word != NULL; word++)
        if (file_info(*word).kind == FILE_REGULAR && mentions_chance(*word))
            return true;
    return false;
}

static void prepare(Runner *runner, Programs *programs, int scratch_error)
{
    const Task *task = runner->task;
    Path with = {""};
    if (task_has_submissions(task))
        refuse_links(runner);
    if (!runner_is_ready(runner))
        return;
    runner->is_built =
        task->with != NULL || (task->builds && build_is_needed(runner->submission.bytes));
    const bool needs_home = runner->is_built || task->isolates || task_plays_games(task);
    if (scratch_error != 0 && (needs_home || task_uses_scratch(task)))
        runner_fail(runner, scratch_error);
    if (needs_home && !file_real_path(".", runner->origin.text))
        runner_fail(runner, errno);
    if (!runner_is_ready(runner))
        return;
    runner->has_home = needs_home;
    if (needs_home && runner_find_file(runner, runner->submission.bytes, &runner->absolute))
        runner->places.submission = runner->absolute.text;
    if (task->with != NULL)
        runner_find_file(runner, task->with, &with);
    if (task->isolates)
        isolate(runner);
    if (needs_home)
        machine_set_variable("TERM=xterm-256color");
    /* Without a locale, curses garbles all but ASCII. */
    if (task->kind == TASK_GAME && getenv("LANG") == NULL)
        machine_set_variable("LANG=C.UTF-8");
    if (runner->is_built) {
        build_list(programs, runner, runner->places.submission, with.text);
        return;
    }
    if (scratch_error == 0 && needs_steady_world(runner))
        build_steady_world(runner);
    runner_renew(runner);
}

/* A worker serves one submission and then exits, so nothing here is ever freed. */
static struct {
    Runner runner;
    Child child;
    Programs programs;
    int scratch_error; /* why there is no scratch directory, or 0 */
    RunnerUse *use;
} served;

static void serve(void *context)
{
    if (runner_is_ready(&served.runner))
        prepare(&served.runner, &served.programs, served.scratch_error);
    served.use(&served.runner, &served.programs, context);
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
