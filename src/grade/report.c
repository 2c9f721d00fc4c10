/* The reports for programs. Those for people are in prose.c. */
#include "grade/report.h"

#include "base/escape.h"
#include "write/json.h"

void group_name_write(Text *text, int group)
{
    text_format(text, "%s-%s", rule_name(group_rule(group)),
                direction_name(group_direction(group)));
}

static void csv_write(Text *text, const Graded *graded)
{
    const Mark *mark = &graded->result->mark;
    escape_csv(text, span_of(graded->name));
    text_format(text, ",%s,%d,%d,", verdict_name(mark->verdict), mark->earned, mark->total);
    for (int index = 0; index < mark->mistake_count; index++)
        text_format(text, "%s%s", index > 0 ? " " : "", mistake_name(mark->mistakes[index]));
    text_add_byte(text, '\n');
}

static void add_example(Text *text, const Trial *trial)
{
    const Direction direction = group_direction(trial->test.group);
    Board board;
    board_copy(&board, &trial->test.game.board);
    text_add(text, ",\"example\":{\"board\":");
    lists_write(text, &board);
    text_format(text, ",\"direction\":\"%s\",\"expected\":", direction_name(direction));
    board_slide(&board, direction);
    lists_write(text, &board);
    text_add(text, ",\"actual\":");
    lists_write(text, &trial->answer.board);
    text_add_byte(text, '}');
}

static bool has_failed(const Mark *mark, int group)
{
    return mark->groups[group].state == GROUP_FAILED ||
           mark->groups[group].state == GROUP_NOT_REACHED;
}

static void json_report_write(Text *text, const Graded *graded)
{
    const Mark *mark = &graded->result->mark;
    text_add(text, "{\"submission\":");
    escape_json(text, span_of(graded->name));
    text_format(text, ",\"verdict\":\"%s\",\"earned\":%d,\"total\":%d,\"mistakes\":[",
                verdict_name(mark->verdict), mark->earned, mark->total);
    for (int index = 0; index < mark->mistake_count; index++)
        text_format(text, "%s\"%s\"", index > 0 ? "," : "", mistake_name(mark->mistakes[index]));
    text_add(text, "],\"verdicts\":{");
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        text_format(text, "%s\"%s\":%d", verdict > 0 ? "," : "", verdict_name(verdict),
                    mark->verdicts[verdict]);
    text_add(text, "},\"failed\":[");
    for (int group = 0, listed = 0; group < GROUP_COUNT; group++) {
        if (!has_failed(mark, group))
            continue;
        text_add(text, listed++ > 0 ? ",\"" : "\"");
        group_name_write(text, group);
        text_add_byte(text, '"');
    }
    text_add_byte(text, ']');
    if (mark->mistake_count > 0)
        add_example(text, &graded->result->wrong);
    text_add(text, "}\n");
}

/* Each example goes with the group that it came from. */
static void add_test_output(Text *text, const Graded *graded, int group)
{
    const Result *result = graded->result;
    const Mistake mistake = result->mark.groups[group].mistake;
    const Verdict verdict = result->mark.groups[group].verdict;
    Text output = {0};
    text_format(&output, "Tests that %s.\n", rule_summary(group_rule(group)));
    const size_t length = output.length;
    if (result->mark.mistake_count > 0 && result->wrong.test.group == group)
        explain_mistake(&output, graded);
    for (Verdict other = 0; other < VERDICT_COUNT; other++)
        if (mark_has_trouble(&result->mark, other) && result->firsts[other].test.group == group)
            explain_trouble(&output, graded, other);
    if (result->mark.groups[group].state == GROUP_NOT_REACHED)
        text_add(&output, "Not run, because of the failures above.\n");
    else if (has_failed(&result->mark, group) && output.length == length)
        text_format(&output, "%s: %s\n",
                    mistake != MISTAKE_NONE ? mistake_name(mistake) : verdict_name(verdict),
                    mistake != MISTAKE_NONE ? mistake_sentence(mistake)
                                            : verdict_sentence(verdict));
    escape_json(text, text_span(&output));
    text_free(&output);
}

static void gradescope_write(Text *text, const Graded *graded)
{
    const Mark *mark = &graded->result->mark;
    text_format(text, "{\"score\":%d,\"tests\":[", mark->earned);
    for (int group = 0, listed = 0; group < GROUP_COUNT; group++) {
        if (mark->groups[group].state == GROUP_ABSENT)
            continue;
        text_format(text, "%s\n{\"name\":\"", listed++ > 0 ? "," : "");
        group_name_write(text, group);
        text_format(text, "\",\"score\":%d,\"max_score\":1,\"output\":", !has_failed(mark, group));
        add_test_output(text, graded, group);
        text_add(text, ",\"visibility\":\"visible\"}");
    }
    text_add(text, "\n]}\n");
}

const Report *report_find(const char *name, int count)
{
    static const Report reports[] = {
        {"text", "", .is_for_one = true, .shows_example = true, .has_color = true,
         .write = text_report_write},
        {"text", "", .has_color = true, .write = class_row_write, .summarize = class_summary_write},
        {"csv", "submission,verdict,earned,total,mistakes\n", .write = csv_write},
        {"json", "", .shows_example = true, .write = json_report_write},
        {"gradescope", "", .is_for_one = true, .shows_example = true, .write = gradescope_write},
    };
    for (size_t index = 0; index < sizeof reports / sizeof *reports; index++)
        if (strcmp(reports[index].name, name) == 0 && (count == 1 || !reports[index].is_for_one))
            return &reports[index];
    return NULL;
}
