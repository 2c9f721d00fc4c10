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

#include "base/hash.h"
#include "game/random.h"
#include "grade/run/directory.h"
#include "grade/run/machine.h"
#include "grade/run/workers.h"
#include "os/file.h"
#include "write/template.h"

#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <string.h>

enum { COPY_MILLISECONDS = 60000 };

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
    runner->was_short = true;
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

bool runner_find_file(const Runner *runner, const char *word, Path *path)
{
    *path = word[0] == '/' ? path_of("%s", word) : path_of("%s/%s", runner->origin.text, word);
    return word[0] != '\0' && file_info(path->text).kind != FILE_MISSING;
}

bool runner_find_named_file(const Runner *runner, size_t index, Path *path)
{
    const Task *task = runner->task;
    Text word = {0};
    if (!runner->has_home || task_word_varies(task->command[index]))
        return false;
    task_word(task, task->command[index], question_of_rules(task),
              &(Places){runner->submission.bytes, "", ""}, &word, NULL);
    bool is_argument = false;
    for (size_t before = 0; before < index; before++)
        is_argument |= strcmp(task->command[before], "{}") == 0;
    const bool may_be_file = strchr(word.bytes, '/') != NULL ||
                             (index > 0 && (!is_argument || strchr(word.bytes, '.') != NULL));
    const bool is_file = may_be_file && runner_find_file(runner, word.bytes, path);
    text_free(&word);
    return is_file;
}

static bool copy_build(const Runner *runner, const char *path)
{
    Child *child = runner->child;
    Confinement *confinement = child->confinement;
    Text words = {0};
    text_format(&words, "cp%c-RPp%c%s/build/copy%c%s%c", 0, 0, runner->scratch.text, 0, path, 0);
    child->confinement = NULL;
    child->home = NULL;
    child->settings = span_of("");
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
    if (!runner_is_ready(runner) || !runner->has_home ||
        (runner->stamp != 0 && runner->stamp == directory_stamp(runner->place.text)))
        return;
    const Path home = path_of("%s/home", runner->place.text);
    if (!clear(runner, home.text) ||
        !(runner->is_built ? copy_build(runner, home.text) : directory_create(home.text)))
        runner_fail(runner, errno);
    runner->home = path_of("%s%s", home.text, runner->program.folder.text);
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

/* ---- Running */

/* Adds the words that start it, each with a NUL. */
static void add_command(const Runner *runner, Question question, Text *words)
{
    const Task *task = runner->task;
    Span built = text_span(&runner->program.command);
    Path path;
    while (!span_is_empty(built) && span_first(built) != '~')
        text_format(words, "%s%c", span_cut(&built, '\0').start, 0);
    for (size_t index = runner->is_built; task->command[index] != NULL; index++) {
        if (runner_find_named_file(runner, index, &path))
            text_format(words, "%s%c", path.text, 0);
        else
            task_word(task, task->command[index], question, &runner->places, words, NULL);
    }
    /* The student's sources, for a driver, come after the teacher's own arguments. */
    while (span_skip(&built, "~"))
        text_format(words, "%s/home%s%c", runner->place.text, span_cut(&built, '\0').start, 0);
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
        runner_give_up(runner, OBSTACLE_NO_TOOL,
                       "Its interpreter is out of an isolated program's reach; give a command that "
                       "names it, as in: -- ruby {}");
    if (task_has_submissions(task) && !template_has_field(task->command[0], ""))
        runner_give_up(runner, OBSTACLE_NO_TOOL, "%s cannot be started (%s); install it.",
                       quote(span_of(program)).text, strerror(error));
    runner_blame(runner, VERDICT_NOT_RUN, "%s. Check %s.", strerror(error),
                 task->builds ? "its name"
                              : "the command, or leave it out to have the sources built");
}

void runner_set_chance(const Runner *runner, uint64_t number)
{
    /* It always has ten digits, so that the program's addresses are the same for any seed. */
    machine_set_variable(
        PHRASE("KIT_SEED=1%09" PRIu64, random_draw(runner->task->rules.seed, number) % 1000000000));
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
    /* Chance follows from the input, so that the command in a note gets the same again. */
    if (runner->program.is_steady && runner->task->kind == TASK_SLIDE)
        runner_set_chance(runner, hash_of_span(text_span(&runner->input)));
    child->home = runner->has_home ? runner->home.text : NULL;
    child->settings = text_span(&runner->program.settings);
    add_command(runner, question, &words);
    const Feed feed = {runner->input.bytes, runner->input.length, closes_input};
    /* The last run may have removed its own home. */
    if ((runner->has_home && !directory_create(runner->home.text)) ||
        (task_uses_scratch(runner->task) && !renew_case(runner)) ||
        !child_start(child, words.bytes, words.length, wiring, feed))
        runner_fail(runner, errno);
    else if (child->end == CHILD_NOT_STARTED)
        explain_no_start(runner, text_string(&words));
    text_free(&words);
}

void runner_note_end(Runner *runner)
{
    const Child *child = runner->child;
    if (child->end != CHILD_RUNNING && child->code != 0 && runner->has_home)
        runner->was_short |= directory_is_full(runner->scratch.text);
}

void runner_listen(Runner *runner, int64_t microseconds)
{
    if (!child_listen(runner->child, microseconds))
        runner_fail(runner, errno);
    runner_note_end(runner);
}

bool runner_run(Runner *runner, Question question, const Span *input)
{
    runner_start(runner, question, input, WIRING_PIPES, true);
    if (!child_await(runner->child, runner->task->timeout))
        runner_fail(runner, errno);
    runner_note_end(runner);
    runner_tell(runner, MESSAGE_TICK);
    return runner_is_ready(runner);
}
