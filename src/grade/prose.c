/* The reports for people: one screen for a student, and a line a student for a teacher. */
#include "base/escape.h"
#include "grade/report.h"

enum { OTHER_MISTAKES_MAX = 3 };

static void add_verdict(Text *text, const Graded *graded, int width)
{
    const Verdict verdict = graded->result->mark.verdict;
    if (graded->color)
        text_add(text, verdict == VERDICT_PASS ? "\033[1;32m" : "\033[1;31m");
    text_format(text, "%-*s%s", width, verdict_name(verdict), graded->color ? "\033[0m" : "");
}

static void add_failed_groups(Text *text, const Mark *mark, Direction direction)
{
    Text rules = {0};
    bool any_passed = false;
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        const GroupState state = mark->groups[group_of(rule, direction)].state;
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
static void add_verdict_counts(Text *text, const Mark *mark)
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
            if (mark->directions[verdict] >> direction & 1)
                text_format(text, " %s", direction_name(direction));
        text_add_byte(text, '\n');
    }
}

void text_report_write(Text *text, const Graded *graded)
{
    const Mark *mark = &graded->result->mark;
    int failed = 0;
    for (int group = 0; group < GROUP_COUNT; group++)
        failed += mark->groups[group].state == GROUP_FAILED;
    escape_terminal(text, span_of(graded->name));
    text_add(text, ": ");
    add_verdict(text, graded, 0);
    text_format(text, ", %d of %d groups passed", mark->earned, mark->total);
    if (mark->earned + failed < mark->total)
        text_format(text, ", %d not run", mark->total - mark->earned - failed);
    text_add_byte(text, '\n');
    /* A list of every group would say less than the mark does. */
    if (failed > 0 && mark->earned > 0) {
        text_add(text, "\nFailed:\n");
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            add_failed_groups(text, mark, direction);
    }
    add_verdict_counts(text, mark);
    explain_mistake(text, graded);
    for (int index = 1; index < mark->mistake_count && index <= OTHER_MISTAKES_MAX; index++)
        text_format(text, "%s  %s: %s\n", index == 1 ? "\nLess often:\n" : "",
                    mistake_name(mark->mistakes[index]), mistake_sentence(mark->mistakes[index]));
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (mark_has_trouble(mark, verdict))
            explain_trouble(text, graded, verdict);
}

void class_row_write(Text *text, const Graded *graded)
{
    const Mark *mark = &graded->result->mark;
    text_format(text, "%2d/%d  ", mark->earned, mark->total);
    add_verdict(text, graded, (int)strlen(verdict_name(VERDICT_UNREADABLE)));
    text_add(text, "  ");
    escape_terminal(text, span_of(graded->name));
    for (int index = 0; index < mark->mistake_count; index++)
        text_format(text, "%s%s", index > 0 ? ", " : ": ", mistake_name(mark->mistakes[index]));
    for (Verdict verdict = 0, listed = 0; verdict < VERDICT_COUNT; verdict++)
        if (verdict != mark->verdict && mark_has_trouble(mark, verdict))
            text_format(text, "%s%s", listed++ > 0 ? ", " : "; also ", verdict_name(verdict));
    text_add_byte(text, '\n');
}

void class_summary_write(Text *text, const Mark *marks, int count)
{
    int verdicts[VERDICT_COUNT] = {0}, mistakes[MISTAKE_COUNT] = {0};
    for (const Mark *mark = marks; mark < marks + count; mark++) {
        verdicts[VERDICT_PASS] += mark->verdict == VERDICT_PASS;
        for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
            verdicts[verdict] += mark_has_trouble(mark, verdict);
        for (int index = 0; index < mark->mistake_count; index++)
            mistakes[mark->mistakes[index]]++;
    }
    text_format(text, "\n%d of %d passed.\n", verdicts[VERDICT_PASS], count);
    if (verdicts[VERDICT_PASS] == count)
        return;
    text_add(text, "\nSubmissions with each fault:\n");
    for (Mistake most; (most = mistake_most_frequent(mistakes)) != MISTAKE_NONE; mistakes[most] = 0)
        text_format(text, "%4d  %s: %s\n", mistakes[most], mistake_name(most),
                    mistake_sentence(most));
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        if (verdicts[verdict] > 0)
            text_format(text, "%4d  %s: %s\n", verdicts[verdict], verdict_name(verdict),
                        verdict_sentence(verdict));
    text_add(text, "\nFor the details, grade one alone, or give --feedback DIR.\n");
}
