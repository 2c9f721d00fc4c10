/* Tells a student how their game was played, and what went wrong. */
#include "grade/account.h"
#include "grade/game/tally.h"
#include "write/plain.h"

#include <inttypes.h>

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

typedef struct {
    const Tally *tally;
    const Console *console;
    const Task *task;
    const Menus *menus;
    const Controls *controls;
} Played;

static void add_screen(Text *text, const Step *fault)
{
    if (fault->shown[0] == '\0')
        text_add(text,
                 fault->scrolls ? "  It printed nothing more.\n" : "  The screen was empty.\n");
    else
        text_add(text, fault->scrolls ? "  It then printed:\n" : "  The screen was:\n");
    detail_of_lines(text, span_of(fault->shown), false);
}

static void add_key(Text *text, const Played *played, const Step *fault)
{
    text_add(text, "  The key was ");
    controls_name(text, played->controls, fault->direction);
    text_add(text, ".");
}

static void add_detail(Text *text, const Played *played, const Step *fault)
{
    Board slid;
    board_copy(&slid, &fault->before);
    const Slide slide = board_slide(&slid, fault->direction);
    const Tile target = played->task->rules.target;
    if (fault->mistake == MISTAKE_WRONG_SCORE)
        text_format(text, " It scores %" PRId64 ", and no number on the screen grew by that.",
                    slide.points);
    else if (fault->mistake == MISTAKE_FALSE_WIN || fault->mistake == MISTAKE_FALSE_LOSS)
        text_add(text, fault->end == CHILD_EXITED ? " The program then exited."
                                                  : " The game was then over.");
    else if (fault->mistake == MISTAKE_MISSED_LOSS || fault->mistake == MISTAKE_MISSED_WIN)
        text_add(text, " The game did not stop or say anything new, even after another key.");
    else if (fault->mistake == MISTAKE_SPAWN_WITHOUT_MOVE)
        text_add(text, " If the task allows that, grade with --spawn always.");
    else if (slide.moved || played->task->rules.spawn_always)
        text_add(text, " One new 2 or 4 is expected too, on any empty cell.");
    if (fault->mistake == MISTAKE_FALSE_LOSS && slide.moved &&
        board_equal(&fault->before, &fault->after)) {
        text_add(text,
                 "\n  It drew no board after that key, but with any new tile a move is left.");
    } else if (fault->mistake == MISTAKE_FALSE_LOSS) {
        text_add(text, "\n  These moves were still possible: ");
        legal_write(text, &fault->after, "", ", ");
    }
    if (fault->mistake == MISTAKE_FALSE_WIN && target != NO_TARGET)
        text_format(text, "\n  The winning tile is taken to be %" PRId64 "; --target sets another.",
                    target);
    text_add_byte(text, '\n');
}

static void add_fault(Result *result, const Played *played, const Step *step, int group)
{
    const bool is_wrong = step->verdict == VERDICT_WRONG;
    Fault *fault =
        result_add_fault(result, step->verdict, is_wrong ? step->mistake : MISTAKE_NONE, group);
    Text *text = &fault->detail;
    if (!is_wrong)
        detail_of_end(text, played->task, step->verdict, step->end, step->code);
    add_key(text, played, step);
    if (is_wrong) {
        fault->direction = step->direction;
        board_copy(&fault->before, &step->before);
        board_copy(&fault->after, &step->after);
        add_detail(text, played, step);
    } else {
        text_add(text, " It came after this board:\n");
        detail_of_board(text, &step->before);
    }
    if (!is_wrong || mistake_stage(step->mistake) == STAGE_REPORT)
        add_screen(text, step);
}

static bool is_asked(const Task *task, Aspect aspect)
{
    return aspect == ASPECT_SCORE ? task->checks[CHECK_SCORE]
                                  : aspect != ASPECT_WIN || task->checks[CHECK_STATUS];
}

static void add_aspects(Text *text, const Played *played, const char *heading, bool are_failed)
{
    const Tally *tally = played->tally;
    int listed = 0;
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const bool has_failed = tally->aspects[aspect].count > 0;
        if (is_asked(played->task, aspect) && has_failed == are_failed &&
            (has_failed || !tally->is_reached[aspect]))
            text_format(text, "%s%s", listed++ > 0 ? ", " : heading, aspects[aspect].name);
    }
    text_repeat(text, "\n", listed > 0);
}

static void add_course(Text *text, const Played *played)
{
    const Tally *tally = played->tally;
    const Menus *menus = played->menus;
    const Size size = tally->size;
    text_format(text, "\nPlayed: %" PRId64 " keys in %" PRId64 " game%s", tally->keys, tally->games,
                tally->games == 1 ? "" : "s");
    if (size.rows != 0)
        text_format(text, " on %dx%d", size.rows, size.columns);
    text_format(text, "\nStart:  %.*s%s\nKeys:   ", (int)menus->typed.length,
                text_span(&menus->typed).start,
                menus->typed.length == 0 ? "nothing needs to be typed"
                                         : " (typed to reach the board)");
    const bool are_arrows = played->controls->keys[LEFT][0] == '\033';
    for (Direction direction = LEFT; direction <= DOWN && !are_arrows; direction++) {
        controls_name(text, played->controls, direction);
        text_format(text, " %s%s", direction_name(direction), direction < DOWN ? ", " : "");
    }
    text_format(text, "%s%s\n", are_arrows ? "the arrows" : "",
                played->controls->keyboard == KEYBOARD_LINES ? ", each with Enter" : "");
    add_aspects(text, played, "Failed: ", true);
    add_aspects(text, played, "Not reached in play, and so not counted: ", false);
}

void tally_plan(const Task *task, Result *result)
{
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
        if (is_asked(task, aspect))
            text_format(&result_add_group(result, aspects[aspect].name)->about, "Tests that %s.\n",
                        aspects[aspect].summary);
}

static void give_up(const Played *played)
{
    Runner *runner = played->console->runner;
    Step last = {0};
    fault_complete(&last, played->console);
    runner_diagnose(runner, span_of(last.shown));
    if (played->tally->mistakes[MISTAKE_NO_MOVE].count > 0)
        runner_give_up(runner, OBSTACLE_NO_KEYS, "No keys move the tiles; --keys names them.\n%s",
                       last.shown);
    runner_give_up(
        runner, OBSTACLE_NO_BOARD,
        "No board could be played on; --input TEXT answers a menu, and --size gives its size.\n%s",
        last.shown);
}

void tally_explain(const Tally *tally, const Console *console, const Menus *menus,
                   const Controls *controls, Result *result)
{
    const Played played = {tally, console, console->runner->task, menus, controls};
    if (tally->steps < STEPS_LEAST) {
        give_up(&played);
        return;
    }
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        result->mistakes[mistake] = tally->mistakes[mistake].count;
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        result->mark.verdicts[verdict] = tally->verdicts[verdict].count;
    result->mark.verdicts[VERDICT_PASS] = (int)tally->passes;
    Group *group = result->groups;
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++) {
        const Faults *faults = &tally->aspects[aspect];
        if (!is_asked(played.task, aspect))
            continue;
        group->state = faults->count > 0           ? GROUP_FAILED
                       : tally->is_reached[aspect] ? GROUP_PASSED
                                                   : GROUP_UNREACHED;
        if (faults->count > 0)
            add_fault(result, &played, &faults->example, (int)(group - result->groups));
        group++;
    }
    add_course(&result->summary, &played);
}
