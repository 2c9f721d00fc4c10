/* Faults are tallied during play, each kind with its smallest example. How a game ends can be
 * judged only afterwards, when it is known which words the game shows while it goes on. That works
 * in any language. At a dead board:
 *
 *   - A game is right if it stops, or shows a word that it never showed at a live board.
 *   - If it shows a word that otherwise came only at crowded boards, that is its word for the end,
 *     and was said too early.
 *   - If all its words came at roomy boards too, they mean nothing, and it has missed its end. */
#include "grade/game/findings.h"

#include "base/span.h"
#include "base/text.h"
#include "game/game.h"
#include "grade/check.h"
#include "grade/detail.h"
#include "grade/game/key.h"
#include "grade/game/lattice.h"
#include "grade/runner.h"
#include "write/plain.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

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

/* The index of the aspect's group in the result, which has none for an aspect that is not asked. */
static int group_of_aspect(const Task *task, Aspect aspect)
{
    return (int)aspect - (aspect == ASPECT_WIN && !is_asked(task, ASPECT_SCORE));
}

void findings_plan(const Task *task, Result *result)
{
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
        if (is_asked(task, aspect))
            text_format(&result_add_group(result, task, aspects[aspect].name)->about,
                        "Tests that %s.\n", aspects[aspect].summary);
}

static bool are_alike(const FaultTally *first, const FaultTally *second)
{
    return first->aspect == second->aspect && first->verdict == second->verdict &&
           first->mistake == second->mistake;
}

void findings_add(Findings *findings, Aspect aspect, Verdict verdict, Mistake mistake,
                  const GameStep *step)
{
    const FaultTally kind = {aspect, verdict, verdict == VERDICT_WRONG ? mistake : MISTAKE_NONE,
                             .count = 0};
    int index = 0;
    while (index < findings->tally_count &&
           !(are_alike(&findings->tallies[index], &kind) &&
             findings->tallies[index].example.direction == step->direction))
        index++;
    if (index == findings->tally_count) {
        findings->tallies =
            reallocate(findings->tallies, (size_t)++findings->tally_count * sizeof kind);
        findings->tallies[index] = kind;
    }
    FaultTally *tally = &findings->tallies[index];
    if (tally->count++ == 0 ||
        board_tile_count(&step->before) < board_tile_count(&tally->example.before))
        tally->example = *step;
    findings->has_failed[aspect] = true;
}

/* ---- Words, and ends */

/* The slot that has the word, or the empty one for it. The table is never over half full. */
static size_t slot_of(const Findings *findings, uint64_t hash)
{
    size_t slot = (size_t)(hash % VOCABULARY_SIZE);
    while (findings->words[slot].hash != 0 && findings->words[slot].hash != hash)
        slot = (slot + 1) % VOCABULARY_SIZE;
    return slot;
}

void findings_learn_words(Findings *findings, const WordSet *said, const GameStep *step)
{
    const bool is_roomy = board_empty_count(&step->after) > step->after.columns;
    int kept = -1;
    findings->learned++;
    if (findings->first_showing_count < FIRST_SHOWINGS_MAX && has_new_word(findings, said)) {
        kept = findings->first_showing_count++;
        findings->first_showings[kept] = *step;
    }
    for (int index = 0; index < said->count; index++) {
        KnownWord *word = &findings->words[slot_of(findings, said->words[index])];
        if (word->hash == 0 && findings->word_count++ < VOCABULARY_SIZE / 2)
            *word = (KnownWord){said->words[index], .step = kept};
        word->count++;
        word->was_roomy |= is_roomy && word->hash != 0;
    }
}

bool has_new_word(const Findings *findings, const WordSet *said)
{
    for (int index = 0; index < said->count; index++)
        if (findings->words[slot_of(findings, said->words[index])].hash == 0)
            return true;
    return false;
}

static bool is_announced_at_every_loss(const Findings *findings, uint64_t hash)
{
    int losses = 0;
    for (const GameEnd *end = findings->ends; end < findings->ends + findings->end_count; end++) {
        if (end->aspect == ASPECT_ENDS && !words_have(&end->announced, hash))
            return false;
        losses += end->aspect == ASPECT_ENDS;
    }
    return losses > 1;
}

/* Looks for the game's word for its end among these, and returns the step that first showed it too
 * early, or NULL. Such a word came only after moves on crowded boards. Or it came rarely, and yet
 * with every loss. What a game says to a key that slides nothing is otherwise only a complaint. */
static const GameStep *find_early_end(const Findings *findings, const WordSet *said)
{
    enum { RARITY = 8 };
    for (int index = 0; index < said->count; index++) {
        const KnownWord *word = &findings->words[slot_of(findings, said->words[index])];
        if (word->hash == 0 || word->step < 0)
            continue;
        const GameStep *step = &findings->first_showings[word->step];
        if ((!word->was_roomy && !board_equal(&step->before, &step->after)) ||
            (RARITY * word->count < findings->learned &&
             is_announced_at_every_loss(findings, word->hash)))
            return step;
    }
    return NULL;
}

/* Once a game has said that it is over, our keys are no moves, so what they lead to is no fault. */
static void judge_ends(Findings *findings)
{
    for (int index = 0; index < findings->end_count; index++) {
        const GameEnd *end = &findings->ends[index];
        findings->is_reached[end->aspect] = true;
        if (end->has_stopped || has_new_word(findings, &end->said))
            continue;
        const GameStep *early =
            end->aspect == ASPECT_ENDS ? find_early_end(findings, &end->said) : NULL;
        if (end->trouble != VERDICT_PASS)
            findings_add(findings, end->aspect, end->trouble, MISTAKE_NONE, &end->step);
        else if (early != NULL)
            findings_add(findings, ASPECT_GOES_ON, VERDICT_WRONG,
                         board_empty_count(&early->after) == 0 ? MISTAKE_FALSE_LOSS
                                                               : MISTAKE_EARLY_END,
                         early);
        else
            findings_add(findings, end->aspect, VERDICT_WRONG,
                         end->aspect == ASPECT_ENDS ? MISTAKE_MISSED_LOSS : MISTAKE_MISSED_WIN,
                         &end->step);
    }
}

static bool is_early_end(Mistake mistake)
{
    return mistake == MISTAKE_FALSE_WIN || mistake == MISTAKE_FALSE_LOSS ||
           mistake == MISTAKE_EARLY_END;
}

/* A full board suggests a loss, and a new largest tile a win. But if the game has also ended with
 * neither, those may be chance, and nothing tells what it meant. */
static void name_early_ends(Findings *findings)
{
    bool is_unexplained = false;
    for (int index = 0; index < findings->tally_count; index++)
        is_unexplained |= findings->tallies[index].mistake == MISTAKE_EARLY_END;
    for (int index = 0; index < findings->tally_count && is_unexplained; index++)
        if (is_early_end(findings->tallies[index].mistake))
            findings->tallies[index].mistake = MISTAKE_EARLY_END;
}

/* ---- The note */

static void add_mistake(Text *text, const Task *task, Mistake mistake, const GameStep *step)
{
    Board slid = step->before;
    const Slide slide = board_slide(&slid, step->direction);
    if (mistake == MISTAKE_WRONG_SCORE)
        text_format(text, " It scores %" PRId64 ", and no number on the screen grew by that.",
                    slide.points);
    else if (is_early_end(mistake))
        text_add(text, step->end == CHILD_EXITED
                           ? " The program then exited."
                           : " The game then stopped, or showed the words that it ends with.");
    else if (mistake == MISTAKE_MISSED_LOSS || mistake == MISTAKE_MISSED_WIN)
        text_add(text, " Even after more keys, it did not stop, and showed only words that it\n  "
                       "also shows during play.");
    else if (mistake == MISTAKE_SPAWN_WITHOUT_MOVE)
        text_add(text, " If the task allows that, grade with --spawn always.");
    else if (slide.moved || task->rules.spawn_always)
        text_add(text, " One new 2 or 4 is expected too, on any empty cell.");
    const bool had_move = mistake == MISTAKE_FALSE_LOSS || mistake == MISTAKE_EARLY_END;
    if (had_move && slide.moved && board_equal(&step->before, &step->after)) {
        text_add(text,
                 "\n  It drew no board after that key, but with any new tile a move is left.");
    } else if (had_move) {
        text_add(text, "\n  These moves were still possible: ");
        legal_write(text, &step->after, "", ", ");
    }
    if (mistake == MISTAKE_FALSE_WIN && task->rules.target != NO_TARGET)
        text_format(text, "\n  The winning tile is taken to be %" PRId64 "; --target sets another.",
                    task->rules.target);
    text_add_byte(text, '\n');
}

static void add_fault(Result *result, const Task *task, const Controls *controls,
                      const FaultTally *tally)
{
    const GameStep *step = &tally->example;
    Fault *fault = result_add_fault(result, tally->verdict, tally->mistake,
                                    group_of_aspect(task, tally->aspect));
    Text *text = &fault->detail;
    /* A game's words are never understood, so these say only what was seen. */
    static const char *const seen[MISTAKE_COUNT] = {
        [MISTAKE_FALSE_WIN] = "The game ended at a new largest tile, short of the winning one.",
        [MISTAKE_FALSE_LOSS] = "The game ended on a full board, though a move was left.",
        [MISTAKE_MISSED_LOSS] = "No move is left, but nothing showed that the game is over.",
        [MISTAKE_MISSED_WIN] = "The board has the winning tile, but nothing showed a win.",
    };
    fault->sentence = seen[tally->mistake];
    if (tally->verdict != VERDICT_WRONG)
        verdict_explain_end(task, tally->verdict, step->end, step->code, text);
    const Board slid = slid_board(&step->before, step->direction);
    if (tally->verdict == VERDICT_TIMEOUT && board_empty_count(&slid) == 0)
        text_add(text, "  Does it look for an empty cell on a full board?\n");
    text_add(text, "  The key was ");
    key_describe(text, &controls->keys[step->direction]);
    if (tally->verdict == VERDICT_WRONG) {
        fault_set_move(fault, &step->before, step->direction, &step->after);
        text_add_byte(text, '.');
        add_mistake(text, task, tally->mistake, step);
        if (mistake_stage(tally->mistake) != STAGE_REPORT)
            return;
    } else {
        text_add(text, ", on this board:\n");
        detail_of_board(text, &step->before);
    }
    text_add(text,
             step->screen.text[0] != '\0' ? "  It then showed:\n" : "  It showed nothing more.\n");
    detail_of_lines(text, span_of(step->screen.text), false);
}

static void add_groups(Text *text, const Result *result, const char *heading, GroupState state)
{
    int listed = 0;
    for (const MarkGroup *group = result->groups; group < result->groups + result->group_count;
         group++)
        if (group->state == state && group->weight > 0)
            text_format(text, "%s%s", listed++ > 0 ? ", " : heading, group->name);
    if (listed > 0)
        text_add(text, "\n");
}

static void add_summary(Result *result, const Findings *findings, const Controls *controls,
                        const Console *console)
{
    const Runner *runner = console->runner;
    const Size size = controls->layout.lattices[0].size;
    const bool has_input = runner->task->input != NULL;
    Text *text = &result->summary;
    text_format(&result->members, ",\"size\":\"%dx%d\"", size.rows, size.columns);
    text_format(text, "\nPlayed: %" PRId64 " keys in %" PRId64 " game%s on %dx%d\nStart:  %s",
                findings->keys, findings->games, findings->games == 1 ? "" : "s", size.rows,
                size.columns,
                has_input                      ? "the text of --input"
                : controls->answers.count == 0 ? "nothing needs to be typed"
                                               : "");
    for (int index = 0; index < controls->answers.count; index++) {
        if (index > 0 || has_input)
            text_add(text, ", ");
        key_describe(text, &controls->answers.keys[index]);
    }
    text_add(text, "\nKeys:   ");
    const bool are_arrows = controls->keys[LEFT].text[0] == '\033';
    for (Direction direction = LEFT; direction <= DOWN && !are_arrows; direction++) {
        key_describe(text, &controls->keys[direction]);
        text_format(text, " %s%s", direction_name(direction), direction < DOWN ? ", " : "");
    }
    text_format(text, "%s%s\n", are_arrows ? "the arrows" : "",
                2 * findings->keys_with_enter > findings->keys ||
                        strchr(controls->keys[LEFT].text, '\r') != NULL
                    ? ", each with Enter"
                    : "");
    add_groups(text, result, "Failed: ", GROUP_FAILED);
    add_groups(text, result, "Not reached in play, and so not counted: ", GROUP_UNREACHED);
    if (!controls->is_repeatable || console->is_unseen || !console_has_time(console) ||
        runner->program.is_script)
        text_add(text,
                 "The grader does not control its chance or its timing, so the mark may vary.\n");
}

/* A wrong slide can leave a tile behind that looks like a wrong new tile. Returns whether that
 * explains all the wrong new tiles, so that one bug does not fail two groups. They must all come in
 * directions whose slides have failed anyway. If they follow a right slide in most directions, they
 * are a bug of their own. */
static bool are_spawns_explained(const Findings *findings)
{
    enum { DIRECTIONS_MOST = DIRECTION_COUNT / 2 };
    unsigned directions = 0;
    int count = 0;
    for (int index = 0; index < findings->tally_count; index++) {
        const GameStep *step = &findings->tallies[index].example;
        if (findings->tallies[index].aspect != ASPECT_SPAWN)
            continue;
        if (!findings->has_failed[step->direction])
            return false;
        if (has_slid(&step->before, step->direction, &step->after) &&
            !(directions >> step->direction & 1)) {
            directions |= 1U << step->direction;
            count++;
        }
    }
    return count <= DIRECTIONS_MOST;
}

static int compare_tallies(const void *first, const void *second)
{
    const FaultTally *one = first, *other = second;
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
    judge_ends(findings);
    name_early_ends(findings);
    const bool skips_spawns = are_spawns_explained(findings);
    for (Aspect aspect = 0; aspect < ASPECT_COUNT; aspect++)
        if (is_asked(task, aspect) && findings->is_reached[aspect])
            result->groups[group_of_aspect(task, aspect)].state = GROUP_PASSED;
    result->mark.verdicts[VERDICT_PASS] = findings->right;
    if (findings->tally_count > 0)
        qsort(findings->tallies, (size_t)findings->tally_count, sizeof *findings->tallies,
              compare_tallies);
    for (int index = 0; index < findings->tally_count; index++) {
        const FaultTally *tally = &findings->tallies[index], *first = findings->tallies;
        if (tally->aspect == ASPECT_SPAWN && skips_spawns)
            continue;
        for (int count = 0; count < tally->count; count++)
            result_count(result, group_of_aspect(task, tally->aspect), tally->verdict,
                         tally->mistake);
        while (!are_alike(first, tally))
            first++;
        if (first == tally)
            add_fault(result, task, controls, tally);
    }
    add_summary(result, findings, controls, console);
    free(findings->tallies);
}
