/* Tells a student how their game was played, and what went wrong. */
#include "grade/evidence.h"
#include "grade/game/tally.h"
#include "write/plain.h"

#include <inttypes.h>

enum { EXAMPLES_MAX = 3 };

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

static Example example_of(const Fault *fault)
{
    return (Example){fault->mistake, &fault->before, &fault->after, fault->direction};
}

static void add_screen(Text *text, const Fault *fault)
{
    if (fault->shown[0] == '\0')
        text_add(text,
                 fault->scrolls ? "  It printed nothing more.\n" : "  The screen was empty.\n");
    else
        text_add(text, fault->scrolls ? "  It then printed:\n" : "  The screen was:\n");
    evidence_lines(text, span_of(fault->shown), false);
}

static void add_key(Text *text, const Played *played, const Fault *fault)
{
    text_add(text, "  The key was ");
    controls_name(text, played->controls, fault->direction);
    text_add(text, ".");
}

static void add_detail(Text *text, const Played *played, const Fault *fault)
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

static void add_fault(Text *text, const Played *played, const Fault *fault, bool color)
{
    if (fault->verdict == VERDICT_WRONG && fault->direction == NO_DIRECTION) {
        text_format(text, "\n%s: %s\n", mistake_name(fault->mistake),
                    played->task->has_keys ? "The keys of --keys do not move the tiles."
                                           : "None of the usual keys moves the tiles.");
        text_add(text, "  If it has others, name them with --keys, as in --keys esdf=ULDR.\n"
                       "  If it must first be told to begin, give --input TEXT.\n");
    } else if (fault->verdict == VERDICT_WRONG) {
        evidence_example(text, example_of(fault), color);
        add_key(text, played, fault);
        add_detail(text, played, fault);
        if (mistake_stage(fault->mistake) != STAGE_REPORT)
            return;
    } else if (!evidence_trouble(text, played->console->runner, fault->verdict, fault->end,
                                 fault->code)) {
        return;
    } else if (fault->direction != NO_DIRECTION) {
        add_key(text, played, fault);
        text_add(text, " It came after this board:\n");
        evidence_board(text, &fault->before, color);
    } else if (played->controls == NULL && fault->verdict == VERDICT_UNREADABLE) {
        text_add(
            text,
            "  No first board was found. If a menu or a prompt is in the way, --input TEXT types\n"
            "  the answers. If the board is not a square from 3x3 to 6x6, give --size.\n");
    }
    if (fault->verdict != VERDICT_NOT_RUN)
        add_screen(text, fault);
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
    if (tally->steps < STEPS_LEAST) {
        text_format(text, "Only %" PRId64 " steps could be judged, and a mark takes %d.\n",
                    tally->steps, STEPS_LEAST);
        return;
    }
    add_aspects(text, played, "Failed: ", true);
    add_aspects(text, played, "Not reached in play, and so passed: ", false);
}

static void add_account(Text *text, const Played *played, const Mark *mark, bool color)
{
    const Tally *tally = played->tally;
    text_format(text, "%d of %d groups passed\n", mark->earned, mark->total);
    if (played->controls != NULL)
        add_course(text, played);
    for (int index = 0; index < mark->mistake_count; index++) {
        const Mistake mistake = mark->mistakes[index];
        if (index < EXAMPLES_MAX)
            add_fault(text, played, &tally->mistakes[mistake].example, color);
        else
            text_format(text, "%s  %s: %s\n", index == EXAMPLES_MAX ? "\nLess often:\n" : "",
                        mistake_name(mistake), mistake_sentence(mistake));
    }
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (mark_has_trouble(mark, verdict))
            add_fault(text, played, &tally->verdicts[verdict].example, color);
}

static void add_group(Result *result, const Played *played, Aspect aspect)
{
    const Tally *tally = played->tally;
    const Faults *faults = &tally->aspects[aspect];
    Group *group = result_add_group(result, faults->count == 0 && tally->steps >= STEPS_LEAST);
    memcpy(group->name.text, aspects[aspect].name, sizeof aspects[aspect].name);
    text_format(&group->output, "Tests that %s.\n", aspects[aspect].summary);
    if (faults->count > 0)
        add_fault(&group->output, played, &faults->example, false);
    else if (!group->has_passed && result->mark.total == 1)
        add_fault(&group->output, played, &tally->verdicts[result->mark.verdict].example, false);
    else if (!group->has_passed)
        text_add(&group->output, "Too little of the game could be played.\n");
    else if (!tally->is_reached[aspect])
        text_add(&group->output, "Play did not reach this, so it is passed.\n");
}

void tally_explain(const Tally *tally, const Console *console, const Menus *menus,
                   const Controls *controls, Result *result)
{
    const Played played = {tally, console, console->runner->task, menus, controls};
    Mark *mark = &result->mark;
    int mistakes[MISTAKE_COUNT];
    for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        mistakes[mistake] = tally->mistakes[mistake].count;
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        mark->verdicts[verdict] = tally->verdicts[verdict].count;
    mark->verdicts[VERDICT_PASS] = (int)tally->passes;
    mark_conclude(mark, mistakes);
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
        if (is_asked(played.task, aspect))
            add_group(result, &played, aspect);
    add_account(&result->accounts[false], &played, mark, false);
    add_account(&result->accounts[true], &played, mark, true);
    const Fault *first = &tally->mistakes[mark->mistakes[0]].example;
    if (mark->mistake_count > 0 && first->direction != NO_DIRECTION)
        evidence_example_json(&result->members, example_of(first));
}
