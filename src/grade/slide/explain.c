/* Tells a student what went wrong in the cases, and how to see it again. */
#include "grade/evidence.h"
#include "grade/slide/exam.h"
#include "grade/slide/repeat.h"

#include <inttypes.h>

enum { OTHER_MISTAKES_MAX = 3 };

typedef struct {
    const Findings *findings;
    const Runner *runner;
    const Mark *mark;
} Examined;

static void add_command(Text *text, const Runner *runner, const Case *test)
{
    text_add(text, "  To repeat it:\n    ");
    repeat_write(text, runner, test);
    text_add_byte(text, '\n');
}

static void add_detail(Text *text, const Task *task, const Trial *trial)
{
    const Answer *answer = &trial->answer;
    if (trial->mistake == MISTAKE_WRONG_SCORE && answer->has_score)
        text_format(text, "  This move scores %" PRId64 ", and the program said %" PRId64 ".\n",
                    trial->points, answer->score);
    else if (trial->mistake == MISTAKE_WRONG_SCORE)
        text_format(text,
                    "  This move scores %" PRId64 ", and no number came after the word 'score'.\n",
                    trial->points);
    else if (trial->mistake == MISTAKE_WRONG_EXIT)
        text_format(text, "  It should be %d, and it was %d.\n", (int)trial->outcome, trial->code);
    else if (task->checks[CHECK_SPAWN] && mistake_stage(trial->mistake) != STAGE_REPORT &&
             board_can_slide(&trial->test.game.board, group_direction(trial->test.group)))
        text_add(text, "  One new 2 or 4 is expected too, on any empty cell.\n");
    else if (!task->checks[CHECK_SPAWN] && trial->mistake == MISTAKE_TILE_GAINED)
        text_add(text, "  If the task is to add a new tile, grade with --check spawn.\n");
}

static Example example_of(const Examined *examined)
{
    const Trial *trial = &examined->findings->wrong;
    return (Example){examined->mark->mistakes[0], &trial->test.game.board, &trial->answer.board,
                     group_direction(trial->test.group)};
}

static void add_mistake(Text *text, const Examined *examined, bool color)
{
    const Trial *trial = &examined->findings->wrong;
    evidence_example(text, example_of(examined), color);
    add_detail(text, examined->runner->task, trial);
    add_command(text, examined->runner, &trial->test);
}

static void add_trouble(Text *text, const Examined *examined, Verdict verdict)
{
    const Task *task = examined->runner->task;
    const Trial *trial = &examined->findings->firsts[verdict];
    if (!evidence_trouble(text, examined->runner, verdict, trial->end, trial->code))
        return;
    if (verdict == VERDICT_UNREADABLE)
        text_format(text, "  It must print %d rows of %d numbers%s.\n", task->suite.rows,
                    task->suite.columns,
                    task->exact                  ? ", with one space between, and nothing else"
                    : task->checks[CHECK_TOKENS] ? ", and nothing else"
                                                 : "");
    const bool shows_output = verdict == VERDICT_UNREADABLE || verdict == VERDICT_FLOOD;
    evidence_excerpt(text, (Span){trial->excerpt, trial->excerpt + trial->excerpt_length},
                     shows_output ? "output" : "stderr", shows_output && task->exact);
    add_command(text, examined->runner, &trial->test);
}

static void add_failed_groups(Text *text, const Findings *findings, Direction direction)
{
    Text rules = {0};
    bool any_passed = false;
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        const GroupState state = findings->groups[group_of(rule, direction)].state;
        any_passed |= state == GROUP_PASSED;
        if (state == GROUP_FAILED)
            text_format(&rules, "%s%s", rules.length > 0 ? ", " : "", rule_name(rule));
    }
    if (rules.length > 0)
        text_format(text, "  %-6s %s\n", direction_name(direction),
                    any_passed ? text_string(&rules) : "every rule");
    text_free(&rules);
}

/* One kind of failure must not hide another. */
static void add_verdict_counts(Text *text, const Mark *mark, const Findings *findings)
{
    int kinds = 0;
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        kinds += mark->verdicts[verdict] > 0;
    for (Verdict verdict = 0, listed = 0; kinds > 1 && verdict < VERDICT_PASS; verdict++) {
        if (mark->verdicts[verdict] == 0)
            continue;
        text_format(text, "%s%5d %s:", listed++ == 0 ? "\nCases that failed:\n" : "",
                    mark->verdicts[verdict], verdict_name(verdict));
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            if (findings->directions[verdict] >> direction & 1)
                text_format(text, " %s", direction_name(direction));
        text_add_byte(text, '\n');
    }
}

static void add_account(Text *text, const Examined *examined, bool color)
{
    const Mark *mark = examined->mark;
    int failed = 0;
    for (int group = 0; group < GROUP_COUNT; group++)
        failed += examined->findings->groups[group].state == GROUP_FAILED;
    text_format(text, "%d of %d groups passed", mark->earned, mark->total);
    if (mark->earned + failed < mark->total)
        text_format(text, ", %d not run", mark->total - mark->earned - failed);
    text_add_byte(text, '\n');
    /* A list of every group would say less than the mark does. */
    if (failed > 0 && mark->earned > 0) {
        text_add(text, "\nFailed:\n");
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            add_failed_groups(text, examined->findings, direction);
    }
    add_verdict_counts(text, mark, examined->findings);
    if (mark->mistake_count > 0)
        add_mistake(text, examined, color);
    for (int index = 1; index < mark->mistake_count && index <= OTHER_MISTAKES_MAX; index++)
        text_format(text, "%s  %s: %s\n", index == 1 ? "\nLess often:\n" : "",
                    mistake_name(mark->mistakes[index]), mistake_sentence(mark->mistakes[index]));
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (mark_has_trouble(mark, verdict))
            add_trouble(text, examined, verdict);
}

/* Each example goes with the group that it came from. */
static void add_group_output(Text *text, const Examined *examined, int group)
{
    const Findings *findings = examined->findings;
    const Mistake mistake = findings->groups[group].mistake;
    const Verdict verdict = findings->groups[group].verdict;
    text_format(text, "Tests that %s.\n", rule_summary(group_rule(group)));
    const size_t length = text->length;
    if (examined->mark->mistake_count > 0 && findings->wrong.test.group == group)
        add_mistake(text, examined, false);
    for (Verdict other = 0; other < VERDICT_COUNT; other++)
        if (mark_has_trouble(examined->mark, other) && findings->firsts[other].test.group == group)
            add_trouble(text, examined, other);
    if (findings->groups[group].state == GROUP_NOT_REACHED)
        text_add(text, "Not run, because of the failures above.\n");
    else if (findings->groups[group].state == GROUP_FAILED && text->length == length)
        text_format(text, "%s: %s\n",
                    mistake != MISTAKE_NONE ? mistake_name(mistake) : verdict_name(verdict),
                    mistake != MISTAKE_NONE ? mistake_sentence(mistake)
                                            : verdict_sentence(verdict));
}

void findings_explain(const Findings *findings, const Runner *runner, Result *result)
{
    const Examined examined = {findings, runner, &result->mark};
    const bool explains = runner->task->wants_example && runner->state != RUNNER_FAILED;
    for (int index = 0; index < GROUP_COUNT; index++) {
        if (findings->groups[index].state == GROUP_ABSENT)
            continue;
        Group *group = result_add_group(result, findings->groups[index].state == GROUP_PASSED);
        group->name = group_name(index);
        if (explains)
            add_group_output(&group->output, &examined, index);
    }
    if (!explains)
        return;
    add_account(&result->accounts[false], &examined, false);
    add_account(&result->accounts[true], &examined, true);
    if (result->mark.mistake_count > 0)
        evidence_example_json(&result->members, example_of(&examined));
}
