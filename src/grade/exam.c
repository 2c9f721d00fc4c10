#include "grade/exam.h"

#include "base/error.h"
#include "base/escape.h"
#include "base/span.h"
#include "base/text.h"
#include "grade/bot/exam.h"
#include "grade/detail.h"
#include "grade/game/exam.h"
#include "grade/run/directory.h"
#include "grade/slide/exam.h"

#include <inttypes.h>
#include <string.h>

static const struct {
    void (*plan)(const Task *task, Result *result);
    void (*examine)(Runner *runner, Result *result);
} exams[TASK_KIND_COUNT] = {
    [TASK_SLIDE] = {slide_plan, slide_examine},
    [TASK_GAME] = {game_plan, game_examine},
    [TASK_BOT] = {bot_plan, bot_examine},
};

void exam_plan(const Task *task, Result *result)
{
    result->unit = (Phrase){"groups passed"};
    exams[task->kind].plan(task, result);
}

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

/* Examines the runner's present program, into a zeroed result. */
static void examine(Runner *runner, Result *result)
{
    const char *scratch = runner->scratch.text;
    exam_plan(runner->task, result);
    exams[runner->task->kind].examine(runner, result);
    int problems = !runner_is_ready(runner);
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        problems += result->mark.verdicts[verdict];
    /* On a full disk anything can fail, so that cause replaces any other. */
    if (problems > 0 && runner->has_home && directory_is_full(scratch)) {
        runner->verdict = VERDICT_PASS;
        runner->reason.length = 0;
        runner->was_short = true;
        runner_give_up(runner, OBSTACLE_NO_TOOL, "The disk is full; make room, or set TMPDIR.");
    }
    shorten_paths(scratch, &runner->reason);
    if (!runner_is_ready(runner))
        result_void(result, runner->verdict, runner->obstacle, text_span(&runner->reason));
    shorten_paths(scratch, &result->reason);
    for (int index = 0; index < result->fault_count; index++)
        shorten_paths(scratch, &result->faults[index].detail);
    result_conclude(result);
    text_add(&result->program, runner->program.file.text);
    if (result->program.length > 0) {
        text_add(&result->origin, "Program: ");
        escape_terminal(&result->origin, text_span(&result->program));
        text_format(&result->origin, "%s%s\n", runner->program.how.text[0] != '\0' ? ", " : "",
                    runner->program.how.text);
    } else if (task_has_submissions(runner->task) && !runner->is_built && runner_is_ready(runner)) {
        text_format(&result->origin, "Program: the submission itself, %s\n",
                    runner->task->builds ? "with no build" : "run by the command");
    }
}

/* ---- Finding the program by trying each */

/* What the programs of one submission have come to so far. */
typedef struct {
    Result best;   /* The first of those with the most evidence. */
    int answering; /* How many have that much. */
    bool differ;   /* Their marks are not all the same. */
    Text lines;    /* One for each program. */
} Tries;

/* A program that prints the same board whatever it is asked, as a unit test may, counts for less.
 */
static int evidence_of(const Result *result)
{
    return !result->mark.is_given ? 0 : result->ignores_input ? 1 : 2;
}

static void add_line(Text *text, const Runner *runner, const Candidate *candidate,
                     const Result *result)
{
    const Mark *mark = &result->mark;
    const char *separator = "";
    if (runner->task->with == NULL) {
        text_add(text, candidate->main.text + strlen("./"));
        separator = " with ";
    }
    for (Span rest = text_span(&candidate->chosen); span_skip(&rest, "./"); separator = " with ")
        text_format(text, "%s%s", separator, span_cut(&rest, '\0').start);
    text_format(text, ": %s", mark_kind(mark));
    if (mark->is_given)
        text_format(text, ", %d of %d", mark->earned, mark->total);
    if (mark->is_given && runner->task->kind == TASK_BOT)
        text_format(text, ", mean score %" PRId64, mark->standing.mean);
    text_add_byte(text, '\n');
}

static void try_next(Tries *tries, Runner *runner, Programs *programs)
{
    const bool is_first = programs->next == 0;
    const Mark *best = &tries->best.mark;
    Result result = {0};
    build_next(programs, runner);
    examine(runner, &result);
    add_line(&tries->lines, runner, &programs->candidates[programs->next - 1], &result);
    if (is_first || evidence_of(&result) > evidence_of(&tries->best)) {
        result_free(&tries->best);
        *tries = (Tries){result, .answering = result.mark.is_given, .lines = tries->lines};
        return;
    }
    if (result.mark.is_given && evidence_of(&result) == evidence_of(&tries->best)) {
        tries->answering++;
        tries->differ |= result.mark.earned != best->earned || result.mark.total != best->total ||
                         result.mark.standing.mean != best->standing.mean;
    }
    result_free(&result);
}

/* All the programs of a tier are tried, and the next tier only if none has answered. */
static void try_programs(Runner *runner, Programs *programs, Result *result)
{
    const Candidate *all = programs->candidates;
    Tries tries = {0};
    do
        try_next(&tries, runner, programs);
    while (
        programs->next < programs->count &&
        (evidence_of(&tries.best) < 2 || all[programs->next].tier == all[programs->next - 1].tier));
    *result = tries.best;
    const int untried = programs->left_out[all[programs->next - 1].tier];
    if (untried > 0)
        text_format(&tries.lines, "and %d less likely, which were not tried\n", untried);
    /* Several that agree say nothing of the rest, which may be the work of a whole class. */
    if (tries.differ || (tries.answering > 1 && untried > 0 && runner->task->with == NULL)) {
        Text reason = {0};
        text_format(&reason,
                    "Several programs answer; name one with --main, or give each student's folder "
                    "as a submission.\n%s",
                    text_string(&tries.lines));
        result_free(result);
        *result = (Result){0};
        exam_plan(runner->task, result);
        result_void(result, VERDICT_UNGRADED, OBSTACLE_SEVERAL_PROGRAMS, text_span(&reason));
        result_conclude(result);
        text_free(&reason);
    } else if (programs->next > 1) {
        text_add(&result->origin, "These were tried, and --main names another:\n");
        detail_of_lines(&result->origin, text_span(&tries.lines), false);
    }
    text_free(&tries.lines);
}

void exam_run(Runner *runner, Programs *programs, Result *result)
{
    if (programs->count > 0)
        try_programs(runner, programs, result);
    else
        examine(runner, result);
    result->mark.was_short = runner->was_short;
}
