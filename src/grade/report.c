/* The reports for programs. Those for people are in prose.c. */
#include "grade/report.h"

#include "base/escape.h"
#include "grade/bot/standing.h"

#include <inttypes.h>

static void csv_begin(Text *text, const Task *task)
{
    text_format(text, "submission,verdict,earned,total,mistakes%s\n",
                task->kind->ranks ? ",mean,error,best,illegal" : "");
}

static void csv_write(Text *text, const Graded *graded)
{
    const Mark *mark = &graded->result->mark;
    const Standing *standing = &mark->standing;
    escape_csv(text, span_of(graded->name));
    text_format(text, ",%s,%d,%d,", verdict_name(mark->verdict), mark->earned, mark->total);
    for (int index = 0; index < mark->mistake_count; index++)
        text_format(text, "%s%s", index > 0 ? " " : "", mistake_name(mark->mistakes[index]));
    if (graded->task->kind->ranks)
        text_format(text, ",%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64, standing->mean,
                    standing->error, standing->best, standing->illegal);
    text_add_byte(text, '\n');
}

static void json_report_write(Text *text, const Graded *graded)
{
    const Result *result = graded->result;
    const Mark *mark = &result->mark;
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
    for (int index = 0, listed = 0; index < mark->total; index++)
        if (!result->groups[index].has_passed)
            text_format(text, "%s\"%s\"", listed++ > 0 ? "," : "", result->groups[index].name.text);
    text_add_byte(text, ']');
    text_add_span(text, text_span(&result->members));
    text_add(text, "}\n");
}

static void gradescope_write(Text *text, const Graded *graded)
{
    const Result *result = graded->result;
    text_format(text, "{\"score\":%d,\"tests\":[", result->mark.earned);
    for (int index = 0; index < result->mark.total; index++) {
        const Group *group = &result->groups[index];
        text_format(text, "%s\n{\"name\":\"%s\",\"score\":%d,\"max_score\":1,\"output\":",
                    index > 0 ? "," : "", group->name.text, group->has_passed);
        escape_json(text, text_span(&group->output));
        text_add(text, ",\"visibility\":\"visible\"}");
    }
    text_add(text, "\n]}\n");
}

const Report *report_find(const char *name, const Task *task, int count)
{
    static const Report reports[] = {
        {"text", .is_for_one = true, .shows_example = true, .has_color = true,
         .write = text_report_write},
        {"text", .is_for_ranks = true, .end = leaderboard_write},
        {"text", .has_color = true, .write = class_row_write, .end = class_summary_write},
        {"csv", .begin = csv_begin, .write = csv_write},
        {"json", .shows_example = true, .write = json_report_write},
        {"gradescope", .is_for_one = true, .shows_example = true, .shows_groups = true,
         .write = gradescope_write},
    };
    for (const Report *report = reports; report < reports + sizeof reports / sizeof *reports;
         report++)
        if (strcmp(report->name, name) == 0 && (count == 1 || !report->is_for_one) &&
            (task->kind->ranks || !report->is_for_ranks))
            return report;
    return NULL;
}
