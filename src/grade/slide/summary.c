#include "grade/slide/summary.h"

#include "base/escape.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "grade/check.h"
#include "grade/slide/cases.h"

/* Adds a line for the groups of one direction that are in this state, if there are any. Those of
 * the teacher have NO_DIRECTION. */
static void add_line(Text *text, const Result *result, const Suite *suite, Direction direction,
                     GroupState state)
{
    Text names = {0};
    bool are_all = direction != NO_DIRECTION;
    for (int index = 0; index < suite->group_count; index++) {
        const CaseGroup *group = &suite->groups[index];
        if (group->direction != direction || result->groups[index].weight == 0)
            continue;
        are_all &= result->groups[index].state != GROUP_PASSED;
        if (result->groups[index].state != state)
            continue;
        if (names.length > 0)
            text_add(&names, ", ");
        escape_terminal(&names,
                        group->kind == GROUP_OF_TEACHER
                            ? text_span(&group->name)
                            : span_of(group->kind == GROUP_OF_RULE ? rule_name(group->rule)
                                                                   : check_name(group->check)));
    }
    if (names.length > 0)
        text_format(text, "  %-6s %s\n",
                    direction != NO_DIRECTION ? direction_name(direction) : "cases",
                    are_all && state == GROUP_FAILED ? "every rule" : text_string(&names));
    text_free(&names);
}

static void add_groups(Result *result, const Suite *suite, const char *heading, GroupState state)
{
    Text lines = {0};
    for (Direction direction = LEFT; direction <= NO_DIRECTION; direction++)
        add_line(&lines, result, suite, direction, state);
    if (lines.length > 0)
        text_format(&result->summary, "\n%s:\n%s", heading, text_string(&lines));
    text_free(&lines);
}

/* If cases failed in several ways it counts each, so that one does not hide another. */
static void add_verdicts(Result *result, const unsigned directions[VERDICT_COUNT])
{
    const int *counts = result->mark.verdicts;
    Text *text = &result->summary;
    int kinds = 0;
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        kinds += counts[verdict] > 0;
    if (kinds < 2)
        return;
    text_add(text, "\nCases that failed:\n");
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++) {
        if (counts[verdict] == 0)
            continue;
        text_format(text, "%5d %s:", counts[verdict], verdict_name(verdict));
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            if (directions[verdict] >> direction & 1)
                text_format(text, " %s", direction_name(direction));
        text_add_byte(text, '\n');
    }
}

void summary_write(Result *result, const Suite *suite, const unsigned directions[VERDICT_COUNT])
{
    bool any_passed = false;
    for (int index = 0; index < result->group_count; index++)
        any_passed |= result->groups[index].state == GROUP_PASSED;
    if (any_passed) {
        add_groups(result, suite, "Failed", GROUP_FAILED);
        add_groups(result, suite, "Not counted, as no right slide put them to the test",
                   GROUP_UNREACHED);
    }
    add_verdicts(result, directions);
}
