/* A few cases get a start of their own. If the program answers case after case, the rest
 * go in batches, but no group fails until a case has failed it alone.
 *
 * Then each direction is looked at as a whole: if the answers for "up" are all right for "down",
 * they are not gaps and lost tiles but one wrong-direction. Last, each check that failed gets an
 * example. */
#include "grade/slide/exam.h"

#include "base/text.h"
#include "game/board.h"
#include "grade/check.h"
#include "grade/game/lattice.h"
#include "grade/run/child.h"
#include "grade/run/machine.h"
#include "grade/slide/batch.h"
#include "grade/slide/cases.h"
#include "grade/slide/shrink.h"
#include "grade/slide/suite.h"
#include "grade/slide/summary.h"
#include "grade/slide/trial.h"
#include "play/mistake.h"

#include <stdlib.h>
#include <string.h>

enum { TIMEOUTS_MAX = 3, BATCH_LEAST = 8 };

/* What is kept of each case until its whole direction has been seen. */
typedef struct {
    enum { CASE_NOT_RUN, CASE_IN_BATCH, CASE_JUDGED } state;
    int group;
    Judgement judgement;
    Trial *kept; /* The whole trial, if it may be wanted as an example. */
} CaseResult;

typedef struct {
    Runner *runner;
    const Suite *suite;
    Result *result;
    CaseResult *cases;
    bool *is_over; /* For each group: none of its other cases need be run. */
    Trial trial;   /* The one at hand. */
    Witnesses witnesses;

    int verdicts[VERDICT_COUNT];        /* How many cases got each so far. */
    unsigned directions[VERDICT_COUNT]; /* A bit for each direction of those cases. */
    bool was_shown[MISTAKE_COUNT]; /* Some case has shown this mistake in a start of its own. */
    bool has_slid;                 /* Some move that changes the board has come out right. */
    bool has_printed;              /* Some case has printed something other than its input. */
    Direction mistaken_for[DIRECTION_COUNT]; /* The direction that each one's answers fit best. */
} SlideExam;

void slide_plan(const Task *task, Result *result)
{
    static const char *const summaries[CHECK_COUNT] = {
        [CHECK_SPAWN] = "one 2 or 4 is added, and only after a move that changes the board",
        [CHECK_SEED] = "the new tile is the one that the seed gives",
        [CHECK_SCORE] = "the score grows by the points of the move",
        [CHECK_STATUS] = "a win or a loss is told, and only when it is true",
        [CHECK_EXIT] = "the exit status tells the outcome",
    };
    for (int index = 0; index < task->suite.group_count; index++) {
        const CaseGroup *group = &task->suite.groups[index];
        text_format(&result_add_group(result, task, group->name.bytes)->about, "Tests that %s.\n",
                    group->kind == GROUP_OF_RULE    ? rule_summary(group->rule)
                    : group->kind == GROUP_OF_CHECK ? summaries[group->check]
                                                    : "the teacher's own cases come out right");
    }
}

/* The group that this check of a case counts for, or -1 if there is none or it is left out. */
static int counted_group(const SlideExam *exam, int case_group, Check check)
{
    const int group = suite_group_for(exam->suite, case_group, check);
    return group >= 0 && exam->result->groups[group].weight > 0 ? group : -1;
}

static bool is_trouble(Verdict verdict)
{
    return verdict != VERDICT_PASS && verdict != VERDICT_WRONG;
}

/* The verdict of one check. Trouble, such as a crash, is held against the slide alone. */
static Verdict verdict_of_check(const Judgement *judgement, Check check)
{
    if (judgement->mistakes[check] != MISTAKE_NONE)
        return VERDICT_WRONG;
    return check == CHECK_SLIDE && is_trouble(judgement->verdict) ? judgement->verdict
                                                                  : VERDICT_PASS;
}

/* ---- Running the cases */

/* Whether the case would fail a group that has not failed yet, or show a new mistake. */
static bool is_news(const SlideExam *exam, const CaseResult *one)
{
    for (Check check = 0; check < CHECK_COUNT; check++) {
        const Mistake mistake = one->judgement.mistakes[check];
        if (verdict_of_check(&one->judgement, check) == VERDICT_PASS)
            continue;
        const int group = counted_group(exam, one->group, check);
        if (group >= 0 && (exam->result->groups[group].state != GROUP_FAILED ||
                           (mistake != MISTAKE_NONE && !exam->was_shown[mistake])))
            return true;
    }
    return false;
}

/* Counts a case for its groups. The mistakes are counted later, when they have their last names. */
static void count_case(SlideExam *exam, CaseResult *one)
{
    const Judgement *judgement = &one->judgement;
    const CaseGroup *own = &exam->suite->groups[one->group];
    Verdict counted = VERDICT_PASS;
    one->state = CASE_JUDGED;
    for (Check check = 0; check < CHECK_COUNT; check++) {
        const Verdict verdict = verdict_of_check(judgement, check);
        if (verdict == VERDICT_PASS && check != CHECK_SLIDE && !(judgement->tested >> check & 1))
            continue;
        const int group = counted_group(exam, one->group, check);
        if (group < 0)
            continue;
        result_judge_group(exam->result, group, verdict, judgement->mistakes[check]);
        exam->was_shown[judgement->mistakes[check]] = true;
        counted = verdict != VERDICT_PASS ? verdict : counted;
    }
    exam->result->mark.verdicts[counted]++;
    exam->verdicts[judgement->verdict]++;
    exam->directions[counted] |= 1U << own->direction;
    exam->has_slid |= judgement->tested != 0;
    exam->is_over[one->group] |= is_trouble(judgement->verdict) ||
                                 (own->kind == GROUP_OF_TEACHER && counted != VERDICT_PASS);
}

/* The moves before it were right, so a board that stays as it was shows that this one was skipped.
 */
static void find_wrong_move(SlideExam *exam)
{
    Judgement *judgement = &exam->trial.judgement;
    shrink_moves(&exam->trial, exam->runner);
    if (judgement->is_unmoved && judgement->mistakes[CHECK_SLIDE] != MISTAKE_NONE &&
        exam->trial.test.move_count > 1)
        judgement->mistakes[CHECK_SLIDE] = MISTAKE_NO_MOVE;
}

static void run_alone(SlideExam *exam, int index)
{
    Trial *trial = &exam->trial;
    CaseResult *one = &exam->cases[index];
    suite_make(exam->suite, index, &trial->test);
    if (!trial_run(trial, exam->runner))
        return;
    const bool is_of_teacher = exam->suite->groups[one->group].kind == GROUP_OF_TEACHER;
    if (is_of_teacher && trial->judgement.verdict != VERDICT_PASS)
        find_wrong_move(exam);
    const Verdict verdict = trial->judgement.verdict;
    one->judgement = trial->judgement;
    exam->has_printed |= exam->runner->child->output_length > 0 && !one->judgement.is_unmoved;
    if (is_news(exam, one)) {
        if (is_of_teacher || (is_trouble(verdict) && exam->result->mark.verdicts[verdict] == 0))
            trial_explain(trial, judgement_first_fault(&one->judgement), exam->runner,
                          exam->result);
        else if (verdict == VERDICT_WRONG && exam->runner->task->wants_example)
            one->kept = memcpy(reallocate(NULL, sizeof *trial), trial, sizeof *trial);
    }
    count_case(exam, one);
}

/* A few timeouts end the exam, unless some case has given a board. */
static bool has_hung(const SlideExam *exam)
{
    return exam->verdicts[VERDICT_TIMEOUT] >= TIMEOUTS_MAX && exam->verdicts[VERDICT_PASS] == 0 &&
           !exam->has_slid;
}

static bool is_due(const SlideExam *exam, int index)
{
    const CaseResult *one = &exam->cases[index];
    return one->state != CASE_JUDGED && !exam->is_over[one->group] &&
           runner_is_ready(exam->runner) && !has_hung(exam);
}

/* Runs a case of each of the first rules, in each direction by turns, so that a fault
 * which shows only on a program's first board is seen. A command that has no submissions gives
 * nobody a mark, so there one case will do. Returns whether all gave a board. */
static bool hear_witnesses(SlideExam *exam)
{
    Witnesses *witnesses = &exam->witnesses;
    const int wanted = task_has_submissions(exam->runner->task) ? WITNESSES_MAX : 1;
    Rule last_rule = RULE_COUNT;
    bool have_answered = true;
    for (int index = 0, group = 0; group < exam->suite->group_count;
         index += exam->suite->groups[group++].count) {
        const CaseGroup *own = &exam->suite->groups[group];
        if (witnesses->count == wanted || own->kind != GROUP_OF_RULE || own->rule == last_rule ||
            (int)own->direction != (witnesses->count + 1) % DIRECTION_COUNT || !is_due(exam, index))
            continue;
        run_alone(exam, index);
        last_rule = own->rule;
        have_answered &= !is_trouble(exam->cases[index].judgement.verdict);
        if (witnesses->count == 0)
            text_add_span(&witnesses->output, output_of(exam->runner->child));
        witnesses->cases[witnesses->count] = index;
        witnesses->judgements[witnesses->count++] = exam->cases[index].judgement;
    }
    return have_answered && witnesses->count > 0;
}

static void run_batches(SlideExam *exam)
{
    int cases[BATCH_MAX];
    Judgement judgements[BATCH_MAX];
    Case *test = &exam->trial.test;
    for (int next = 0, count = 0; next < exam->suite->case_count; count = 0) {
        for (; next < exam->suite->case_count && count < BATCH_MAX; next++) {
            suite_make(exam->suite, next, test);
            if (is_due(exam, next) && test->move_count == 1 &&
                size_equal(board_size(&test->game.board), exam->suite->size))
                cases[count++] = next;
        }
        if (count < BATCH_LEAST ||
            !batch_run(exam->runner, &exam->witnesses, cases, count, judgements))
            return;
        for (int index = 0; index < count; index++) {
            exam->cases[cases[index]].state = CASE_IN_BATCH;
            exam->cases[cases[index]].judgement = judgements[index];
        }
    }
}

static void run_cases(SlideExam *exam)
{
    for (int group = 0, index = 0; group < exam->suite->group_count; group++) {
        exam->is_over[group] = true;
        for (Check check = 0; check < CHECK_COUNT; check++)
            exam->is_over[group] &= counted_group(exam, group, check) < 0;
        for (int number = 0; number < exam->suite->groups[group].count; number++)
            exam->cases[index++].group = group;
    }
    if (batch_is_possible(exam->runner) && hear_witnesses(exam))
        run_batches(exam);
    for (int index = 0; index < exam->suite->case_count; index++) {
        CaseResult *one = &exam->cases[index];
        if (!is_due(exam, index))
            continue;
        if (one->state == CASE_IN_BATCH && !is_trouble(one->judgement.verdict) &&
            !is_news(exam, one))
            count_case(exam, one);
        else
            run_alone(exam, index);
    }
}

/* ---- The whole picture */

static bool is_judged_in(const SlideExam *exam, const CaseResult *one, Direction direction)
{
    return one->state == CASE_JUDGED && exam->suite->groups[one->group].direction == direction;
}

static bool has_wrong_board(const Judgement *judgement)
{
    return judgement->mistakes[CHECK_SLIDE] != MISTAKE_NONE || judgement->right_for != 0;
}

/* no-move and wrong-direction show only over a whole direction. They replace its other mistakes. */
static void name_for_direction(SlideExam *exam, Direction direction)
{
    const CaseResult *end = exam->cases + exam->suite->case_count;
    int wrong = 0, right_for[DIRECTION_COUNT] = {0};
    Direction other = LEFT;
    bool ever_moved = false;
    for (const CaseResult *one = exam->cases; one < end; one++) {
        /* A board that came back as it was fits any direction in which it cannot slide. */
        if (!is_judged_in(exam, one, direction) || one->judgement.is_unmoved)
            continue;
        ever_moved |= one->judgement.has_board;
        wrong += has_wrong_board(&one->judgement);
        for (int index = 0; index < DIRECTION_COUNT; index++)
            right_for[index] += (int)(one->judgement.right_for >> index & 1);
    }
    for (Direction index = LEFT; index <= DOWN; index++)
        other = right_for[index] > right_for[other] ? index : other;
    exam->mistaken_for[direction] = other;
    for (CaseResult *one = exam->cases; one < end; one++) {
        Judgement *judgement = &one->judgement;
        if (!is_judged_in(exam, one, direction) || judgement->mistakes[CHECK_SLIDE] == MISTAKE_NONE)
            continue;
        MarkGroup *group = &exam->result->groups[one->group];
        if (!ever_moved)
            group->mistake = judgement->mistakes[CHECK_SLIDE] = MISTAKE_NO_MOVE;
        else if (2 * right_for[other] > wrong && judgement->right_for >> other & 1)
            group->mistake = judgement->mistakes[CHECK_SLIDE] = MISTAKE_WRONG_DIRECTION;
    }
}

static void count_mistakes(const SlideExam *exam)
{
    for (const CaseResult *one = exam->cases; one < exam->cases + exam->suite->case_count; one++) {
        Mistake last = MISTAKE_NONE;
        for (Check check = 0; check < CHECK_COUNT && one->state == CASE_JUDGED; check++) {
            const Mistake mistake = one->judgement.mistakes[check];
            /* A missing tile fails both spawn and seed, but is one mistake. */
            if (mistake != MISTAKE_NONE && mistake != last &&
                counted_group(exam, one->group, check) >= 0)
                exam->result->mistake_counts[last = mistake]++;
        }
    }
}

static void fail_groups_not_run(const SlideExam *exam)
{
    int count = 0;
    for (int index = 0; index < exam->suite->group_count; index++) {
        MarkGroup *group = &exam->result->groups[index];
        if (group->state != GROUP_UNREACHED || group->weight == 0)
            continue;
        group->state = GROUP_FAILED;
        text_add(&group->about, "Not run, because of the failures above.\n");
        count++;
    }
    if (count > 0)
        text_format(&exam->result->summary, "\nAfter %d timeouts, %d groups were not run.\n",
                    TIMEOUTS_MAX, count);
}

/* A tie goes as it does in the list of a report. */
static bool is_commoner(const int counts[MISTAKE_COUNT], Mistake mistake, Mistake other)
{
    return counts[mistake] != counts[other] ? counts[mistake] > counts[other] : mistake < other;
}

/* Shows the commonest mistake of each check. That of the slide, and the commonest of all, are made
 * small. */
static void add_examples(SlideExam *exam)
{
    const int *counts = exam->result->mistake_counts;
    const Mistake commonest = mistake_most_frequent(counts);
    Mistake shown = MISTAKE_NONE;
    for (Check check = 0; check < CHECK_COUNT; check++) {
        const CaseResult *best = NULL;
        for (const CaseResult *one = exam->cases; one < exam->cases + exam->suite->case_count;
             one++) {
            const Mistake mistake = one->judgement.mistakes[check];
            if (one->kept != NULL && mistake != MISTAKE_NONE &&
                counted_group(exam, one->group, check) >= 0 &&
                (best == NULL || is_commoner(counts, mistake, best->judgement.mistakes[check])))
                best = one;
        }
        if (best == NULL || best->judgement.mistakes[check] == shown)
            continue;
        shown = best->judgement.mistakes[check];
        exam->trial = *best->kept;
        if (shown == commonest || check == CHECK_SLIDE)
            shrink_board(&exam->trial, check, shown,
                         exam->mistaken_for[trial_direction(&exam->trial)], exam->runner);
        trial_explain(&exam->trial, check, exam->runner, exam->result)->mistake = shown;
    }
}

/* A program that slides rightly and only adds a tile is told of --check spawn instead. */
static bool may_be_whole_game(const SlideExam *exam)
{
    return !exam->has_slid && exam->has_printed && !exam->runner->task->is_kind_settled &&
           exam->result->mark.verdicts[VERDICT_PASS] < exam->suite->case_count / 4 &&
           2 * exam->result->mistake_counts[MISTAKE_TILE_GAINED] <= exam->verdicts[VERDICT_WRONG];
}

static void weigh_evidence(const SlideExam *exam)
{
    const Judgement *first = NULL;
    bool has_varied = false;
    for (const CaseResult *one = exam->cases; one < exam->cases + exam->suite->case_count; one++) {
        if (one->state != CASE_JUDGED || !one->judgement.has_board)
            continue;
        first = first != NULL ? first : &one->judgement;
        has_varied |= one->judgement.board_hash != first->board_hash;
    }
    exam->result->ignores_input = !has_varied;
    if (first == NULL)
        result_withhold(exam->result);
}

void slide_examine(Runner *runner, Result *result)
{
    const Suite *suite = &runner->task->suite;
    SlideExam exam = {runner, suite, result,
                      .cases = allocate((size_t)suite->case_count, sizeof(CaseResult)),
                      .is_over = allocate((size_t)suite->group_count, sizeof(bool))};
    machine_fix_addresses();
    run_cases(&exam);
    if (runner_is_ready(runner)) {
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            name_for_direction(&exam, direction);
        count_mistakes(&exam);
        if (has_hung(&exam))
            fail_groups_not_run(&exam);
        summary_write(result, suite, exam.directions);
        if (may_be_whole_game(&exam))
            text_add(
                &result->summary,
                "\nNo move came out right. If this is a whole game, grade it with --task game.\n"
                "If it takes other keys, such as wasd, give --keys.\n");
        add_examples(&exam);
        weigh_evidence(&exam);
    }
    for (int index = 0; index < suite->case_count; index++)
        free(exam.cases[index].kept);
    free(exam.cases);
    free(exam.is_over);
    text_free(&exam.witnesses.output);
}
