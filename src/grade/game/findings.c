#include "grade/game/findings.h"

#include "grade/account.h"

#include <inttypes.h>
#include <stdlib.h>

static const struct {
    char name[10], summary[64];
} aspects[ASPECT_COUNT] = {
    [LEFT] = {"left", "tiles slide left and merge by the rules"},
    [UP] = {"up", "tiles slide up and merge by the rules"},
    [RIGHT] = {"right", "tiles slide right and merge by the rules"},
    [DOWN] = {"down", "tiles slide down and merge by the rules"},
    [ASPECT_SPAWN] = {"spawn", "one 2 or 4 is added after a move that changes the board"},
    [ASPECT_NO_CHANGE] = {"no-change",
                          "a move that slides nothing gets a tile only if the rules say so"},
    [ASPECT_GOES_ON] = {"goes-on", "the game goes on while a move is left"},
    [ASPECT_ENDS] = {"ends", "the game ends when no move is left"},
    [ASPECT_SCORE] = {"score", "the score grows by the points of each move"},
    [ASPECT_WIN] = {"win", "the game shows that it is won"},
};

static bool is_asked(const Task *task, Aspect aspect)
{
    return aspect == ASPECT_SCORE ? task->checks[CHECK_SCORE]
                                  : aspect != ASPECT_WIN || task->checks[CHECK_STATUS];
}

static int group_of_aspect(const Task *task, Aspect aspect)
{
    return (int)aspect - (aspect == ASPECT_WIN && !is_asked(task, ASPECT_SCORE));
}

void findings_plan(const Task *task, Result *result)
{
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
        if (is_asked(task, aspect))
            text_format(&result_add_group(result, aspects[aspect].name)->about, "Tests that %s.\n",
                        aspects[aspect].summary);
}

void step_copy(Step *copy, const Step *step)
{
    copy->direction = step->direction;
    board_copy(&copy->before, &step->before);
    board_copy(&copy->after, &step->after);
    copy->screen.length = 0;
    text_add_span(&copy->screen, text_span(&step->screen));
    copy->end = step->end;
    copy->code = step->code;
}

static bool are_alike(const Finding *first, const Finding *second)
{
    return first->aspect == second->aspect && first->verdict == second->verdict &&
           first->mistake == second->mistake;
}

void findings_add(Findings *findings, Aspect aspect, Verdict verdict, Mistake mistake,
                  const Step *step)
{
    const Finding kind = {aspect, verdict, verdict == VERDICT_WRONG ? mistake : MISTAKE_NONE,
                          .count = 0};
    int index = 0;
    while (index < findings->count && !(are_alike(&findings->list[index], &kind) &&
                                        findings->list[index].example.direction == step->direction))
        index++;
    if (index == findings->count) {
        findings->list = reallocate(findings->list, (size_t)++findings->count * sizeof kind);
        findings->list[index] = kind;
    }
    Finding *finding = &findings->list[index];
    if (finding->count++ == 0 ||
        board_tile_count(&step->before) < board_tile_count(&finding->example.before))
        step_copy(&finding->example, step);
    findings->has_failed[aspect] = true;
}

void findings_free(Findings *findings)
{
    for (int index = 0; index < findings->count; index++)
        text_free(&findings->list[index].example.screen);
    free(findings->list);
}

/* ---- The note */

static void add_mistake(Text *text, const Task *task, Mistake mistake, const Step *step)
{
    Board slid;
    board_copy(&slid, &step->before);
    const Slide slide = board_slide(&slid, step->direction);
    if (mistake == MISTAKE_WRONG_SCORE)
        text_format(text, " It scores %" PRId64 ", and no number on the screen grew by that.",
                    slide.points);
    else if (mistake == MISTAKE_FALSE_WIN || mistake == MISTAKE_FALSE_LOSS)
        text_add(text, step->end == CHILD_EXITED
                           ? " The program then exited."
                           : " The game then stopped, or said that it was over.");
    else if (mistake == MISTAKE_MISSED_LOSS || mistake == MISTAKE_MISSED_WIN)
        text_add(text, " The game did not stop or say anything new, even after more keys.");
    else if (mistake == MISTAKE_SPAWN_WITHOUT_MOVE)
        text_add(text, " If the task allows that, grade with --spawn always.");
    else if (slide.moved || task->rules.spawn_always)
        text_add(text, " One new 2 or 4 is expected too, on any empty cell.");
    if (mistake == MISTAKE_FALSE_LOSS && slide.moved && board_equal(&step->before, &step->after)) {
        text_add(text,
                 "\n  It drew no board after that key, but with any new tile a move is left.");
    } else if (mistake == MISTAKE_FALSE_LOSS) {
        text_add(text, "\n  These moves were still possible: ");
        legal_write(text, &step->after, "", ", ");
    }
    if (mistake == MISTAKE_FALSE_WIN && task->rules.target != NO_TARGET)
        text_format(text, "\n  The winning tile is taken to be %" PRId64 "; --target sets another.",
                    task->rules.target);
    text_add_byte(text, '\n');
}

static void add_fault(Result *result, const Task *task, const Controls *controls,
                      const Finding *finding)
{
    const Step *step = &finding->example;
    Fault *fault = result_add_fault(result, finding->verdict, finding->mistake,
                                    group_of_aspect(task, finding->aspect));
    Text *text = &fault->detail;
    if (finding->verdict != VERDICT_WRONG)
        detail_of_end(text, task, finding->verdict, step->end, step->code);
    text_add(text, "  The key was ");
    key_describe(text, &controls->keys[step->direction]);
    if (finding->verdict == VERDICT_WRONG) {
        fault->direction = step->direction;
        board_copy(&fault->before, &step->before);
        board_copy(&fault->after, &step->after);
        text_add_byte(text, '.');
        add_mistake(text, task, finding->mistake, step);
        if (mistake_stage(finding->mistake) != STAGE_REPORT)
            return;
    } else {
        text_add(text, ", on this board:\n");
        detail_of_board(text, &step->before);
    }
    text_add(text, step->screen.length > 0 ? "  It then showed:\n" : "  It showed nothing more.\n");
    detail_of_lines(text, text_span(&step->screen), false);
}

static void add_groups(Text *text, const Result *result, const char *heading, GroupState state)
{
    int listed = 0;
    for (const Group *group = result->groups; group < result->groups + result->group_count; group++)
        if (group->state == state)
            text_format(text, "%s%s", listed++ > 0 ? ", " : heading, group->name);
    text_repeat(text, "\n", listed > 0);
}

static void add_course(Result *result, const Findings *findings, const Controls *controls,
                       const Console *console)
{
    const Runner *runner = console->runner;
    const Size size = controls->layout.lattices[0].size;
    const bool has_input = runner->task->input != NULL;
    Text *text = &result->summary;
    text_format(text, "\nPlayed: %" PRId64 " keys in %" PRId64 " game%s on %dx%d\nStart:  %s",
                findings->keys, findings->games, findings->games == 1 ? "" : "s", size.rows,
                size.columns,
                has_input                      ? "the text of --input"
                : controls->answers.count == 0 ? "nothing needs to be typed"
                                               : "");
    for (int index = 0; index < controls->answers.count; index++) {
        text_repeat(text, ", ", index > 0 || has_input);
        key_describe(text, &controls->answers.keys[index]);
    }
    text_add(text, "\nKeys:   ");
    const bool are_arrows = controls->keys[LEFT].text[0] == '\033';
    for (Direction direction = LEFT; direction <= DOWN && !are_arrows; direction++) {
        key_describe(text, &controls->keys[direction]);
        text_format(text, " %s%s", direction_name(direction), direction < DOWN ? ", " : "");
    }
    text_format(text, "%s%s\n", are_arrows ? "the arrows" : "",
                console->wants_lines || strchr(controls->keys[LEFT].text, '\r') != NULL
                    ? ", each with Enter"
                    : "");
    add_groups(text, result, "Failed: ", GROUP_FAILED);
    add_groups(text, result, "Not reached in play, and so not counted: ", GROUP_UNREACHED);
    const bool is_script = program_is_in(&runner->built, "shell") ||
                           program_is_in(&runner->built, "awk") ||
                           program_is_in(&runner->built, "script");
    if (!controls->is_steady || console->is_unseen || !console_has_time(console) || is_script)
        text_add(text,
                 "The grader does not control its chance or its timing, so the mark may vary.\n");
}

/* A wrong slide can leave a tile that looks new, or like one that came on top of another. So new
 * tiles that are wrong for only one or two keys, whose slides are wrong anyway, are not counted. */
static bool are_spawns_explained(const Findings *findings)
{
    unsigned directions = 0;
    int count = 0;
    for (int index = 0; index < findings->count; index++) {
        const Step *step = &findings->list[index].example;
        if (findings->list[index].aspect != ASPECT_SPAWN)
            continue;
        if (!findings->has_failed[step->direction])
            return false;
        if (has_slid(&step->before, step->direction, &step->after) &&
            !(directions >> step->direction & 1)) {
            directions |= 1U << step->direction;
            count++;
        }
    }
    return count <= 2;
}

static int compare_findings(const void *first, const void *second)
{
    const Finding *one = first, *other = second;
    const int keys[][2] = {
        {board_tile_count(&one->example.before), board_tile_count(&other->example.before)},
        {(int)one->example.direction, (int)other->example.direction},
        {(int)one->aspect, (int)other->aspect},
        {(int)one->mistake, (int)other->mistake}};
    for (size_t index = 0; index < sizeof keys / sizeof *keys; index++)
        if (keys[index][0] != keys[index][1])
            return keys[index][0] - keys[index][1];
    return (int)one->verdict - (int)other->verdict;
}

/* The example with the fewest tiles comes first, and so is the one that a note shows. */
void findings_report(Findings *findings, const Controls *controls, const Console *console,
                     Result *result)
{
    const Task *task = console->runner->task;
    const bool skips_spawns = are_spawns_explained(findings);
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
        if (is_asked(task, aspect) && findings->is_reached[aspect])
            result->groups[group_of_aspect(task, aspect)].state = GROUP_PASSED;
    result->mark.verdicts[VERDICT_PASS] = findings->right;
    if (findings->count > 0)
        qsort(findings->list, (size_t)findings->count, sizeof *findings->list, compare_findings);
    for (int index = 0; index < findings->count; index++) {
        const Finding *finding = &findings->list[index], *first = findings->list;
        if (finding->aspect == ASPECT_SPAWN && skips_spawns)
            continue;
        for (int count = 0; count < finding->count; count++)
            result_count(result, group_of_aspect(task, finding->aspect), finding->verdict,
                         finding->mistake);
        while (!are_alike(first, finding))
            first++;
        if (first == finding)
            add_fault(result, task, controls, finding);
    }
    add_course(result, findings, controls, console);
}
