#include "grade/exam.h"

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"
#include "grade/bot/exam.h"
#include "grade/game/exam.h"
#include "grade/run/directory.h"
#include "grade/slide/exam.h"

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

void exam_run(Runner *runner, Result *result)
{
    exam_plan(runner->task, result);
    exams[runner->task->kind].examine(runner, result);
    /* On a full disk anything can fail, so that cause replaces any other. */
    int problems = !runner_is_ready(runner);
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        problems += result->mark.verdicts[verdict];
    if (problems > 0 && runner->has_home && directory_is_full(runner->scratch.text)) {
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
