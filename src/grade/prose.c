/* The reports for people: one screen for a student, and a line a student for a teacher. */
#include "base/escape.h"
#include "grade/report.h"

static void add_verdict(Text *text, const Graded *graded, int width)
{
    const Verdict verdict = graded->result->mark.verdict;
    if (graded->color)
        text_add(text, verdict == VERDICT_PASS ? "\033[1;32m" : "\033[1;31m");
    text_format(text, "%-*s%s", width, verdict_name(verdict), graded->color ? "\033[0m" : "");
}

void text_report_write(Text *text, const Graded *graded)
{
    escape_terminal(text, span_of(graded->name));
    text_add(text, ": ");
    add_verdict(text, graded, 0);
    text_add(text, ", ");
    text_add_span(text, text_span(&graded->result->accounts[graded->color]));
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

void class_summary_write(Text *text, const Roll *roll)
{
    const Mark *marks = roll->marks;
    const int count = roll->count;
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
