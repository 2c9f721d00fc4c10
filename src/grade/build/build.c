#include "grade/build/build.h"

#include "base/span.h"
#include "grade/build/step.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/task.h"

#include <string.h>

/* Whether --main matches the end of the path, from the start of any of its parts. */
static bool is_named(const Task *task, Span path)
{
    const Path whole = path_of("%.*s", (int)span_length(path), path.start);
    for (const char *rest = whole.text; task->main != NULL && rest != NULL;
         rest = strchr(rest, '/')) {
        rest += *rest == '/';
        if (pattern_matches(task->main, rest))
            return true;
    }
    return false;
}

/* Puts a copy of the candidate at this index, with one more chosen file unless that is empty. */
static void insert(Programs *programs, int index, Candidate candidate, Span chosen)
{
    Candidate *all = programs->candidates;
    if (index >= TRIES_MAX) {
        programs->left_out[candidate.tier]++;
        return;
    }
    if (programs->count == TRIES_MAX)
        programs->left_out[all[--programs->count].tier]++;
    memmove(all + index + 1, all + index, (size_t)(programs->count++ - index) * sizeof *all);
    all[index] = candidate;
    all[index].chosen = (Text){0};
    if (!span_is_empty(chosen))
        text_format(&all[index].chosen, "%.*s%c", (int)span_length(chosen), chosen.start, 0);
    text_add_span(&all[index].chosen, text_span(&candidate.chosen));
}

/* Takes a line of kit/build/list.sh. Returns whether it is a program, and not only a file. */
static bool take_line(Span *rest, Candidate *candidate)
{
    Span line = span_cut(rest, '\n');
    const Span tier = span_cut(&line, ' '), recipe = span_cut(&line, ' ');
    *candidate =
        (Candidate){span_first(tier) - '0', phrase("%.*s", (int)span_length(recipe), recipe.start),
                    .main = path_of("%.*s", (int)span_length(line), line.start)};
    return is_one_of(span_first(tier), "012");
}

/* --main may name programs. If it names only other files, each program is tried with each of those.
 */
static void take_list(Programs *programs, const Task *task, Span list)
{
    Candidate program, file;
    for (Span rest = list; !span_is_empty(rest) && take_line(&rest, &program);)
        if (task->main == NULL ||
            (task->with == NULL && is_named(task, span_of(program.main.text))))
            insert(programs, programs->count, program, span_of(""));
    if (programs->count > 0)
        return;
    for (Span rest = list; !span_is_empty(rest) && take_line(&rest, &program);)
        for (Span files = rest; !span_is_empty(files);)
            if (!take_line(&files, &file) && is_named(task, span_of(file.main.text)))
                insert(programs, programs->count, program, span_of(file.main.text));
}

void build_list(Programs *programs, Runner *runner, const char *sources, const char *with)
{
    Text arguments = {0};
    text_format(&arguments, "%s%c%s%c", sources, 0, with, 0);
    step_install_kit(runner);
    step_run(runner, "unpack", text_span(&arguments));
    text_free(&arguments);
    if (step_run(runner, "list", span_of("")) != STEP_DONE)
        return;
    take_list(programs, runner->task, output_of(runner->child));
    if (programs->count == 0)
        runner_blame(runner, VERDICT_NOT_RUN, "No file matches --main %s.",
                     quote(span_of(runner->task->main)).text);
}

/* kit/build/recipe.sh gives the order of the words. */
static void take_program(Program *program, Span words)
{
    Span file = span_cut(&words, '\0');
    span_skip(&file, "./");
    program->file = path_of("%s", file.start);
    program->how = phrase("%s", span_cut(&words, '\0').start);
    span_skip(&words, ".");
    program->folder = path_of("%s", span_cut(&words, '\0').start);
    for (Span setting; !span_is_empty(setting = span_cut(&words, '\0'));) {
        /* The seed itself is set anew for each start. */
        if (span_is(setting, "KIT_SEED=1"))
            program->is_steady = true;
        else
            text_format(&program->settings, "%s%c", setting.start, 0);
    }
    text_add_span(&program->command, words);
}

static StepEnd follow_recipe(Runner *runner, const Candidate *candidate, Steadiness steadiness)
{
    static const char *const words[] = {
        [STEADY_NEVER] = "never", [STEADY_IF_RANDOM] = "if-random", [STEADY_ALWAYS] = "always"};
    const Span recipe = span_of(candidate->recipe.text);
    const char *telling =
        candidate->chosen.length > 0 ? candidate->chosen.bytes : candidate->main.text;
    Program *program = &runner->program;
    Text arguments = {0};
    text_format(&arguments, "%s%c%s%c", words[steadiness], 0, candidate->main.text, 0);
    text_add_span(&arguments, text_span(&candidate->chosen));
    text_free(&program->settings);
    text_free(&program->command);
    *program = (Program){.is_c = span_is(recipe, "c"),
                         .is_script = span_is_among(recipe, "shell awk script"),
                         .chooser = path_of("%s", telling)};
    if (runner->task->with == NULL || candidate->chosen.length > 0)
        program->file = path_of("%s", telling + strlen("./"));
    const StepEnd end = step_run(runner, recipe.start, text_span(&arguments));
    if (end == STEP_DONE)
        take_program(program, output_of(runner->child));
    text_free(&arguments);
    return end;
}

/* Puts a candidate for each rival in place of the next one. */
static void split_among_rivals(Programs *programs, Span rivals)
{
    Candidate *all = programs->candidates, whole = all[programs->next];
    memmove(all + programs->next, all + programs->next + 1,
            (size_t)(--programs->count - programs->next) * sizeof *all);
    for (int index = programs->next; !span_is_empty(rivals); index++)
        insert(programs, index, whole, span_cut(&rivals, '\n'));
    text_free(&whole.chosen);
}

void build_next(Programs *programs, Runner *runner)
{
    const Candidate *candidate = &programs->candidates[programs->next];
    runner->verdict = VERDICT_PASS;
    runner->reason.length = 0;
    /* Each round chooses one more file, and a few are enough for any real submission. */
    for (int round = 0;
         follow_recipe(runner, candidate, runner->task->steadiness) == STEP_FOUND_RIVALS; round++) {
        if (round == TRIES_MAX)
            runner_give_up(runner, OBSTACLE_SEVERAL_PROGRAMS,
                           "Several files define the same things; remove all but one.\n%.*s",
                           (int)runner->child->output_length, runner->child->output);
        else
            split_among_rivals(programs, output_of(runner->child));
    }
    if (programs->count == 1 && runner->task->main == NULL)
        runner->program.chooser = (Path){""};
    programs->next++;
    runner->stamp = 0;
    runner_renew(runner);
}

void build_steady_world(Runner *runner)
{
    step_install_kit(runner);
    follow_recipe(runner, &(Candidate){.recipe = {"ready"}, .main = {"./"}}, STEADY_ALWAYS);
    runner->program.command.length = 0;
    runner->program.chooser = (Path){""};
}
