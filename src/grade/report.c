/* Every report is written from results and marks alone, so none depends on how a task works. The
 * table of reports is at the end. Each name and quotation is escaped for where it goes. */
#include "grade/report.h"

#include "base/escape.h"
#include "game/board.h"
#include "grade/exam.h"
#include "play/mistake.h"
#include "write/compare.h"
#include "write/json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { EXAMPLES_MAX = 3, TILE_COLUMNS = 4 };

/* The words under `mistakes`, each between quotes, with a separator between them. */
static void add_mistakes(Text *text, const Mark *mark, const char *quote, const char *separator)
{
    if (mark->verdict == VERDICT_UNGRADED)
        text_format(text, "%s%s%s", quote, obstacle_name(mark->obstacle), quote);
    for (int index = 0; index < mark->mistake_count; index++)
        text_format(text, "%s%s%s%s", index > 0 ? separator : "", quote,
                    mistake_name(mark->mistakes[index]), quote);
}

/* Adds `before`, and then the figure, or `absent` if the submission has no mark. */
static void add_figure(Text *text, const Mark *mark, const char *before, int64_t figure,
                       const char *absent)
{
    if (!mark->is_given)
        text_format(text, "%s%s", before, absent);
    else
        text_format(text, "%s%" PRId64, before, figure);
}

/* ---- For a student: one screen */

static void add_heading(Text *text, Verdict verdict, Mistake mistake, const char *sentence)
{
    const bool is_mistake = verdict == VERDICT_WRONG;
    text_format(text, "%s: %s\n", is_mistake ? mistake_name(mistake) : verdict_name(verdict),
                sentence != NULL ? sentence
                : is_mistake     ? mistake_sentence(mistake)
                                 : verdict_sentence(verdict));
}

/* If only the score or the status is wrong, the program's board is not compared with another. */
static void add_boards(Text *text, const Fault *fault, bool color)
{
    Text title = {0};
    text_format(&title, "before %s", direction_name(fault->direction));
    const Panel before = {text_string(&title), &fault->before},
                expected = {"expected", &fault->expected};
    text_add_byte(text, '\n');
    if (mistake_stage(fault->mistake) != STAGE_REPORT)
        compare_write(text, (Panel[]){before, expected, {"actual", &fault->after}}, 3, color);
    else if (board_equal(&fault->before, &fault->after))
        compare_write(text, (Panel[]){before, expected}, 2, color);
    else
        compare_write(text, (Panel[]){before, {"gave", &fault->after}}, 2, color);
    text_add_byte(text, '\n');
    text_free(&title);
}

static void add_fault(Text *text, const Fault *fault, bool color)
{
    text_add_byte(text, '\n');
    add_heading(text, fault->verdict, fault->mistake, fault->sentence);
    if (fault->direction != NO_DIRECTION)
        add_boards(text, fault, color);
    text_add_span(text, text_span(&fault->detail));
}

/* The commonest few are shown by their examples, and a few more are only named. */
static void explain_mistakes(Text *text, const Result *result, bool color)
{
    Text named = {0};
    for (int index = 0, shown = 0, listed = 0; index < result->mark.mistake_count; index++) {
        const Mistake mistake = result->mark.mistakes[index];
        const Fault *fault = result_example(result, VERDICT_WRONG, mistake);
        if (fault != NULL && fault->is_of_teacher)
            continue;
        if (fault != NULL && shown++ < EXAMPLES_MAX) {
            add_fault(text, fault, color);
        } else if (listed++ < EXAMPLES_MAX) {
            text_add(&named, "  ");
            add_heading(&named, VERDICT_WRONG, mistake, NULL);
        }
    }
    if (named.length > 0)
        text_format(text, "\nAlso:\n%s", text_string(&named));
    text_free(&named);
}

/* One is shown for each thing that went wrong, so that a single fault does not fill the note. */
static void explain_teachers_cases(Text *text, const Result *result, bool color)
{
    bool was_shown[VERDICT_COUNT][MISTAKE_COUNT] = {0};
    for (int index = 0; index < result->fault_count; index++) {
        const Fault *fault = &result->faults[index];
        if (fault->is_of_teacher && !was_shown[fault->verdict][fault->mistake])
            add_fault(text, fault, color);
        was_shown[fault->verdict][fault->mistake] |= fault->is_of_teacher;
    }
}

static void add_verdict(Text *text, const Graded *graded, int width)
{
    const Verdict verdict = graded->result->mark.verdict;
    if (graded->color)
        text_add(text, verdict == VERDICT_PASS       ? "\033[1;32m"
                       : verdict == VERDICT_UNGRADED ? "\033[1;33m"
                                                     : "\033[1;31m");
    text_format(text, "%-*s%s", width, verdict_name(verdict), graded->color ? "\033[0m" : "");
}

void note_write(Text *text, const Graded *graded)
{
    const Result *result = graded->result;
    const Mark *mark = &result->mark;
    escape_terminal(text, span_of(graded->name));
    text_add(text, ": ");
    /* A bot passes if it keeps to the rules, however poorly it plays. */
    if (graded->task->kind == TASK_BOT && mark->verdict == VERDICT_PASS)
        text_add(text, "played by the rules");
    else
        add_verdict(text, graded, 0);
    if (mark->verdict == VERDICT_UNGRADED)
        text_format(text, ", %s\n", obstacle_name(mark->obstacle));
    else if (!mark->is_given)
        text_add(text, ", no mark\n");
    else
        text_format(text, ", %d of %d %s\n", mark->earned, mark->total, result->unit.text);
    text_add_span(text, text_span(&result->origin));
    text_add_span(text, text_span(&result->summary));
    explain_mistakes(text, result, graded->color);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        const Fault *fault = result_example(result, verdict, MISTAKE_NONE);
        if (fault != NULL && !fault->is_of_teacher)
            add_fault(text, fault, graded->color);
    }
    explain_teachers_cases(text, result, graded->color);
}

static void add_fresh_seed(Text *text, const Gradebook *book)
{
    if (book->task->has_fresh_seed)
        text_format(text, "\nTo play the same games again, give --seed %" PRIu64 ".\n",
                    book->task->rules.seed);
}

/* ---- For a teacher: a line a student */

/* Whether this verdict was given at all, and is one that no mistake explains. */
static bool has_trouble(const Mark *mark, Verdict verdict)
{
    return verdict != VERDICT_WRONG && verdict != VERDICT_PASS && mark->verdicts[verdict] > 0;
}

static void class_write(Text *text, const Graded *graded)
{
    const Mark *mark = &graded->result->mark;
    if (mark->earned < 10 || !mark->is_given)
        text_add(text, " ");
    add_figure(text, mark, "", mark->earned, "-");
    text_format(text, "/%d  ", mark->total);
    add_verdict(text, graded, (int)strlen(verdict_name(VERDICT_UNREADABLE)));
    text_add(text, "  ");
    escape_terminal(text, span_of(graded->name));
    if (mark->mistake_count > 0 || mark->verdict == VERDICT_UNGRADED)
        text_add(text, ": ");
    add_mistakes(text, mark, "", ", ");
    for (Verdict verdict = 0, listed = 0; verdict < VERDICT_COUNT; verdict++)
        if (verdict != mark->verdict && has_trouble(mark, verdict))
            text_format(text, "%s%s", listed++ > 0 ? ", " : "; also ", verdict_name(verdict));
    text_add_byte(text, '\n');
}

static void class_end(Text *text, const Gradebook *book)
{
    int passed = 0, verdicts[VERDICT_COUNT] = {0}, mistakes[MISTAKE_COUNT] = {0};
    for (const Mark *mark = book->marks; mark < book->marks + book->count; mark++) {
        passed += mark->verdict == VERDICT_PASS;
        for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
            verdicts[verdict] += has_trouble(mark, verdict);
        for (int index = 0; index < mark->mistake_count; index++)
            mistakes[mark->mistakes[index]]++;
    }
    text_format(text, "\n%d of %d passed.\n", passed, book->count);
    if (passed == book->count)
        return;
    text_add(text, "\nSubmissions with each fault:\n");
    for (Mistake most; (most = mistake_most_frequent(mistakes)) != MISTAKE_NONE; mistakes[most] = 0)
        text_format(text, "%4d  %s: %s\n", mistakes[most], mistake_name(most),
                    mistake_sentence(most));
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (verdicts[verdict] > 0)
            text_format(text, "%4d  %s: %s\n", verdicts[verdict], verdict_name(verdict),
                        verdict_sentence(verdict));
    if (!book->has_notes)
        text_add(text, "\nFor the details, add --feedback DIR, or grade one submission alone.\n");
}

/* ---- For a teacher of bots: a leaderboard */

typedef struct {
    const Mark *mark;
    const char *name;
} Entrant;

/* A tie keeps the order in which they were given. Those with no mark come last. */
static int compare_entrants(const void *first, const void *second)
{
    const Mark *one = ((const Entrant *)first)->mark, *other = ((const Entrant *)second)->mark;
    if (one->is_given != other->is_given)
        return one->is_given ? -1 : 1;
    if (one->standing.mean != other->standing.mean)
        return one->standing.mean < other->standing.mean ? 1 : -1;
    return (one > other) - (one < other);
}

static int highest_rank(const Gradebook *book)
{
    int highest = TILE_COLUMNS;
    for (const Mark *mark = book->marks; mark < book->marks + book->count; mark++)
        for (int rank = highest; rank <= TILE_MAX_RANK; rank++)
            highest = mark->standing.best_tiles[rank] > 0 ? rank : highest;
    return highest;
}

/* `lowest` is the rank of the tile in the first column of shares. */
static void add_row(Text *text, const Entrant *entrant, int place, int lowest, int games)
{
    const Mark *mark = entrant->mark;
    const Standing *standing = &mark->standing;
    if (!mark->is_given)
        text_format(text, "%4s %8s %6s %8s", "-", "-", "-", "-");
    else
        text_format(text, "%4d %8" PRId64 " %6" PRId64 " %8" PRId64, place, standing->mean,
                    standing->error, standing->best);
    for (int column = lowest; column < lowest + TILE_COLUMNS; column++) {
        int reached = 0;
        for (int rank = column; rank <= TILE_MAX_RANK; rank++)
            reached += standing->best_tiles[rank];
        if (reached == 0)
            text_format(text, " %6s", "-");
        else
            text_format(text, " %5d%%", percent_of(reached, games));
    }
    text_add(text, "  ");
    escape_terminal(text, span_of(entrant->name));
    if (mark->verdict == VERDICT_UNGRADED)
        text_format(text, ": ungraded, %s", obstacle_name(mark->obstacle));
    for (Verdict verdict = 0, listed = 0; verdict < VERDICT_PASS; verdict++)
        if (mark->verdicts[verdict] > 0)
            text_format(text, "%s%s in %d of %d", listed++ > 0 ? ", " : ": ",
                        verdict == VERDICT_WRONG ? "stuck" : verdict_name(verdict),
                        mark->verdicts[verdict], games);
    text_add_byte(text, '\n');
}

static void leaderboard_write(Text *text, const Gradebook *book)
{
    const int lowest = highest_rank(book) + 1 - TILE_COLUMNS;
    Entrant *entrants = allocate((size_t)book->count, sizeof *entrants);
    for (int index = 0; index < book->count; index++)
        entrants[index] = (Entrant){&book->marks[index], book->names[index]};
    qsort(entrants, (size_t)book->count, sizeof *entrants, compare_entrants);
    text_format(text, "%4s %8s %6s %8s", "rank", "mean", "+/-", "best");
    for (int rank = lowest; rank < lowest + TILE_COLUMNS; rank++)
        text_format(text, " %6" PRId64, tile_of_rank(rank));
    text_add(text, "  bot\n");
    for (int index = 0, place = 1; index < book->count; index++) {
        if (index > 0 &&
            entrants[index].mark->standing.mean < entrants[index - 1].mark->standing.mean)
            place = index + 1;
        add_row(text, &entrants[index], place, lowest, book->task->game_count);
    }
    text_format(
        text,
        "\nScores are of %d game%s each. Under a tile is the share of games that reached it.\n",
        book->task->game_count, book->task->game_count == 1 ? "" : "s");
    add_fresh_seed(text, book);
    free(entrants);
}

/* ---- For spreadsheets */

#define FIRST_COLUMNS "submission,verdict,earned,total"

static void add_first_columns(Text *text, const Graded *graded)
{
    const Mark *mark = &graded->result->mark;
    escape_csv(text, span_of(graded->name));
    text_format(text, ",%s", verdict_name(mark->verdict));
    add_figure(text, mark, ",", mark->earned, "");
    text_format(text, ",%d", mark->total);
}

static void csv_begin(Text *text, const Task *task)
{
    text_format(text, FIRST_COLUMNS ",mistakes%s\n",
                task->kind == TASK_BOT ? ",mean,error,best,illegal" : "");
}

static void csv_write(Text *text, const Graded *graded)
{
    const Mark *mark = &graded->result->mark;
    add_first_columns(text, graded);
    text_add_byte(text, ',');
    add_mistakes(text, mark, "", " ");
    if (graded->task->kind == TASK_BOT) {
        add_figure(text, mark, ",", mark->standing.mean, "");
        add_figure(text, mark, ",", mark->standing.error, "");
        add_figure(text, mark, ",", mark->standing.best, "");
        add_figure(text, mark, ",", mark->standing.illegal, "");
    }
    text_add_byte(text, '\n');
}

static void groups_begin(Text *text, const Task *task)
{
    Result blank = {0};
    exam_plan(task, &blank);
    text_add(text, FIRST_COLUMNS);
    for (int index = 0; index < blank.group_count; index++) {
        if (blank.groups[index].weight == 0)
            continue;
        text_add_byte(text, ',');
        escape_csv(text, span_of(blank.groups[index].name));
    }
    text_add_byte(text, '\n');
    result_free(&blank);
}

static void groups_write(Text *text, const Graded *graded)
{
    const Result *result = graded->result;
    add_first_columns(text, graded);
    for (int index = 0; index < result->group_count; index++) {
        const GroupState state = result->groups[index].state;
        if (result->groups[index].weight == 0)
            continue;
        if (state == GROUP_UNREACHED)
            text_add_byte(text, ',');
        else
            add_figure(text, &result->mark, ",", state == GROUP_PASSED, "");
    }
    text_add_byte(text, '\n');
}

/* ---- For programs */

static void add_group_names(Text *text, const char *key, const Result *result, GroupState state)
{
    text_format(text, ",\"%s\":[", key);
    for (int index = 0, listed = 0; index < result->group_count; index++) {
        const MarkGroup *group = &result->groups[index];
        if (group->state != state || group->weight == 0 || !result->mark.is_given)
            continue;
        if (listed++ > 0)
            text_add_byte(text, ',');
        escape_json(text, span_of(group->name));
    }
    text_add_byte(text, ']');
}

static void add_example(Text *text, const Fault *fault)
{
    text_add(text, ",\"example\":{\"board\":");
    lists_write(text, &fault->before);
    text_format(text, ",\"direction\":\"%s\",\"expected\":", direction_name(fault->direction));
    lists_write(text, &fault->expected);
    text_add(text, ",\"actual\":");
    lists_write(text, &fault->after);
    text_add_byte(text, '}');
}

static void json_report_write(Text *text, const Graded *graded)
{
    const Result *result = graded->result;
    const Mark *mark = &result->mark;
    const Fault *example = result_example(result, VERDICT_WRONG, mark->mistakes[0]);
    text_add(text, "{\"submission\":");
    escape_json(text, span_of(graded->name));
    text_format(text, ",\"verdict\":\"%s\"", verdict_name(mark->verdict));
    add_figure(text, mark, ",\"earned\":", mark->earned, "null");
    text_format(text, ",\"total\":%d,\"mistakes\":[", mark->total);
    add_mistakes(text, mark, "\"", ",");
    text_add(text, "],\"verdicts\":{");
    for (Verdict verdict = 0; verdict <= VERDICT_PASS; verdict++)
        text_format(text, "%s\"%s\":%d", verdict > 0 ? "," : "", verdict_name(verdict),
                    mark->verdicts[verdict]);
    text_add_byte(text, '}');
    add_group_names(text, "failed", result, GROUP_FAILED);
    add_group_names(text, "unreached", result, GROUP_UNREACHED);
    text_add(text, ",\"program\":");
    if (result->program.length > 0)
        escape_json(text, text_span(&result->program));
    else if (result->origin.length > 0)
        escape_json(text, span_of(graded->name));
    else
        text_add(text, "null");
    if (!mark->is_given) {
        text_add(text, ",\"reason\":");
        escape_json(text, text_span(&result->reason));
    }
    if (example != NULL && example->direction != NO_DIRECTION)
        add_example(text, example);
    if (graded->task->kind == TASK_BOT) {
        add_figure(text, mark, ",\"mean\":", mark->standing.mean, "null");
        add_figure(text, mark, ",\"error\":", mark->standing.error, "null");
        add_figure(text, mark, ",\"best\":", mark->standing.best, "null");
        add_figure(text, mark, ",\"illegal\":", mark->standing.illegal, "null");
    }
    text_add_span(text, text_span(&result->members));
    text_add(text, "}\n");
}

/* Gradescope refuses a report that has no score, and takes `output` for HTML unless it is told. */
void gradescope_write_reason(Text *text, Span reason)
{
    text_add(text, "{\"score\":0,\"output\":");
    escape_json(text, reason);
    text_add(text, ",\"output_format\":\"text\",\"tests\":[]}\n");
}

/* What one group tests, and its faults. */
static void explain_group(Text *text, const Result *result, int group)
{
    const MarkGroup *own = &result->groups[group];
    text_add_span(text, text_span(&own->about));
    const size_t length = text->length;
    for (int index = 0; index < result->fault_count; index++)
        if (result->faults[index].group == group)
            add_fault(text, &result->faults[index], false);
    if (own->state == GROUP_UNREACHED)
        text_add(text, "This was never put to the test, so it does not count.\n");
    else if (own->verdict != VERDICT_PASS && text->length == length)
        add_heading(text, own->verdict, own->mistake, NULL);
}

/* The groups that were reached share all the points. A student sees nothing of `extra_data`. */
static void gradescope_write(Text *text, const Graded *graded)
{
    const Result *result = graded->result;
    Text output = {0};
    if (!result->mark.is_given) {
        note_write(&output, graded);
        gradescope_write_reason(text, text_span(&output));
        text_free(&output);
        return;
    }
    int full_total = 0;
    for (int index = 0; index < result->group_count; index++)
        full_total += result->groups[index].weight;
    const double scale = result->mark.total > 0 ? (double)full_total / result->mark.total : 0;
    text_format(text, "{\"score\":%.7g,", result->mark.earned * scale);
    if (graded->task->has_fresh_seed)
        text_format(text, "\"extra_data\":{\"seed\":\"%" PRIu64 "\"},", graded->task->rules.seed);
    text_add(text, "\"tests\":[");
    for (int index = 0, listed = 0; index < result->group_count; index++) {
        const MarkGroup *group = &result->groups[index];
        const double worth = group->weight * scale;
        if (group->weight == 0)
            continue;
        output.length = 0;
        explain_group(&output, result, index);
        text_format(text, "%s\n{\"name\":", listed++ > 0 ? "," : "");
        escape_json(text, span_of(group->name));
        text_format(text, ",\"score\":%.7g,\"max_score\":%.7g,\"output\":",
                    group->state == GROUP_PASSED ? worth : 0,
                    group->state != GROUP_UNREACHED ? worth : 0);
        escape_json(text, text_span(&output));
        text_add(text, ",\"visibility\":\"visible\"}");
    }
    text_add(text, "\n]}\n");
    text_free(&output);
}

const Report *report_find(const char *name, const Task *task, int count)
{
    static const Report reports[] = {
        {"text", .is_for_one = true, .shows_example = true, .has_color = true, .write = note_write,
         .end = add_fresh_seed},
        {"text", .is_for_ranks = true, .end = leaderboard_write},
        {"text", .has_color = true, .write = class_write, .end = class_end},
        {"csv", .is_table = true, .begin = csv_begin, .write = csv_write},
        {"groups", .is_table = true, .begin = groups_begin, .write = groups_write},
        {"json", .shows_example = true, .write = json_report_write},
        {"gradescope", .is_for_one = true, .shows_example = true, .shows_groups = true,
         .write = gradescope_write},
    };
    for (const Report *report = reports; report < reports + sizeof reports / sizeof *reports;
         report++)
        if (strcmp(report->name, name) == 0 && (count == 1 || !report->is_for_one) &&
            (task->kind == TASK_BOT || !report->is_for_ranks))
            return report;
    return NULL;
}
