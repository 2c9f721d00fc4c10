/* First every case is judged by itself. Then each direction is looked at as a whole: if the
 * answers for "up" are all right for "down", they are not gaps and lost tiles but one
 * wrong-direction. Last, a case with the most frequent mistake is run again with fewer and smaller
 * tiles, to leave the student a board such as a lone 2 2 4. */
#include "grade/slide/exam.h"

#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "grade/run/child.h"
#include "grade/slide/cases.h"
#include "grade/slide/trial.h"
#include "play/mistake.h"

#include <stdlib.h>
#include <string.h>

enum { TIMEOUTS_MAX = 3, BATCH_LEAST = 8, BATCH_MAX = 1024, HEAD_LINES_MAX = 40 };

/* What is kept of each trial until its whole direction has been seen. */
typedef struct {
    int group;
    bool was_run;
    bool passed_in_batch; /* so it may not need a start of its own */
    Verdict verdict;      /* this and the next four are the trial's */
    Mistake mistake;
    bool has_board, is_unmoved;
    unsigned right_for;
    Trial *kept; /* the whole trial, if it may be wanted as the example */
} CaseResult;

typedef struct {
    Runner *runner;
    Result *result;
    int count;         /* of cases */
    CaseResult *cases; /* one for each */
    Trial trial;       /* the one at hand */

    int verdicts[VERDICT_COUNT];        /* how many cases got each so far */
    unsigned directions[VERDICT_COUNT]; /* a bit for each direction of those cases */
    int mistaken_for[DIRECTION_COUNT];  /* the direction that each one's answers fit best */

    /* Whether a trial is kept with this direction, mistake and `right_for`. */
    bool has_kept[DIRECTION_COUNT][MISTAKE_COUNT][1 << DIRECTION_COUNT];

    int batch_end;         /* the first case after the last batch */
    bool batch_has_faults; /* some case did not pass in that batch */
    bool batches_fail;     /* the program does not answer case after case as it does alone */

    Mistake commonest;
    Trial example; /* of that mistake */
    int timeouts;  /* while the example is being made smaller */
} SlideExam;

/* ---- Many cases in one start
 *
 * A start may cost far more than all of a program's answers. So after a case has passed alone,
 * those that follow are put to one start, as a batch, in the time for one case. A batch can only
 * spare a right answer its own start, and never fails a case. It is run twice, in different orders,
 * so that no case passes by what an earlier one left behind. If it finds any fault, the first case
 * of each group is run alone too. Should that fail though it passed in the batch, no batch counts.
 *
 * The output is cut up by counting lines. A case alone has a head, its own lines and a foot, and a
 * batch has the same head and foot around the lines of each case. So the two counts tell how many
 * lines a case has. If some cases have a line more, such as "You win", only lines with digits are
 * counted. */

typedef struct {
    const SlideExam *exam;
    int first, count;     /* its cases, by their places in the suite */
    int order[BATCH_MAX]; /* of the cases in the input, counted from `first` */
    Span output;
    bool counts_all; /* every line is counted, and not only those with digits */
    Trial trial;
} Batch;

static bool is_counted(Span line, bool counts_all)
{
    while (!counts_all && !span_is_empty(line) && !is_digit(*line.start))
        line.start++;
    return counts_all || !span_is_empty(line);
}

static int count_lines(Span text, bool counts_all)
{
    int count = 0;
    while (!span_is_empty(text))
        count += is_counted(span_cut(&text, '\n'), counts_all);
    return count;
}

/* Takes so many lines, and those after them that are not counted. */
static Span take_lines(Span *rest, int count, bool counts_all)
{
    const char *start = rest->start;
    for (Span after = *rest;
         !span_is_empty(after) && (count -= is_counted(span_cut(&after, '\n'), counts_all)) >= 0;)
        *rest = after;
    return (Span){start, rest->start};
}

/* Judges each case on what it would have printed alone. Returns how many passed. */
static int judge_cases(Batch *batch, int head_lines, int case_lines, bool *has_passed)
{
    const Task *task = batch->exam->runner->task;
    Span rest = batch->output, foot = rest;
    const Span head = take_lines(&rest, head_lines, batch->counts_all);
    Text alone = {0};
    int passed = 0;
    take_lines(&foot, head_lines + batch->count * case_lines, batch->counts_all);
    for (int place = 0; place < batch->count; place++, alone.length = 0) {
        const int index = batch->order[place];
        text_add_span(&alone, head);
        text_add_span(&alone, take_lines(&rest, case_lines, batch->counts_all));
        text_add_span(&alone, foot);
        suite_make(&task->suite, batch->first + index, &batch->trial.test);
        trial_judge(&batch->trial, task, text_span(&alone), CHILD_EXITED, 0);
        passed += has_passed[index] = batch->trial.verdict == VERDICT_PASS;
        batch->exam->cases[batch->first + index].is_unmoved = batch->trial.is_unmoved;
    }
    text_free(&alone);
    return passed;
}

/* Returns whether the output can be cut so that over a quarter of the cases pass. A program that
 * only repeats its first answer gets fewer right. `single` is its output for one case alone. */
static bool judge_batch(Batch *batch, Span single, bool *has_passed)
{
    for (int way = 0; way < 2; way++) {
        batch->counts_all = way == 0;
        const int lines = count_lines(single, batch->counts_all);
        const int more = count_lines(batch->output, batch->counts_all) - lines;
        if (more <= 0 || more % (batch->count - 1) != 0)
            continue;
        const int case_lines = more / (batch->count - 1);
        for (int head = 0; head <= lines - case_lines && head <= HEAD_LINES_MAX; head++)
            if (4 * judge_cases(batch, head, case_lines, has_passed) > batch->count)
                return true;
    }
    return false;
}

/* Returns whether the program exited with 0. */
static bool run_batch(Batch *batch)
{
    Runner *runner = batch->exam->runner;
    Case *test = &batch->trial.test;
    Text input = {0};
    for (int place = 0; place < batch->count; place++) {
        suite_make(&runner->task->suite, batch->first + batch->order[place], test);
        task_input(runner->task, question_of(test), &runner->places, &input, NULL);
    }
    const Span all = text_span(&input);
    const bool is_ready = runner_run(runner, question_of(test), &all);
    batch->output = output_of(runner->child);
    text_free(&input);
    return is_ready && runner->child->end == CHILD_EXITED && runner->child->code == 0;
}

/* Each case needs its own start if it has its own command, files or exit status. */
static bool can_share_start(const Task *task)
{
    for (char *const *word = task->command; *word != NULL; word++)
        if (task_word_varies(*word))
            return false;
    return !task_uses_scratch(task) && !task->checks[CHECK_EXIT];
}

/* Call it while the runner's child has the output of a case that passed alone. */
static void try_batch(SlideExam *exam, int first)
{
    enum { STRIDE = 1031 }; /* a prime above BATCH_MAX, so that it comes to every case once */
    const int count = exam->count - first < BATCH_MAX ? exam->count - first : BATCH_MAX;
    if (exam->batches_fail || first < exam->batch_end || count < BATCH_LEAST ||
        !can_share_start(exam->runner->task))
        return;
    Batch batch = {exam, first, .count = count};
    bool has_passed[2][BATCH_MAX] = {0};
    Text single = {0};
    text_add_span(&single, output_of(exam->runner->child));
    for (int round = 0; round < 2 && !exam->batches_fail; round++) {
        for (int place = 0; place < count; place++)
            batch.order[place] =
                round == 0 ? count - 1 - place : (count / 2 + place * STRIDE) % count;
        exam->batches_fail =
            !run_batch(&batch) || !judge_batch(&batch, text_span(&single), has_passed[round]);
    }
    exam->batch_end = first + count;
    exam->batch_has_faults = false;
    for (int index = 0; index < count; index++) {
        exam->cases[first + index].passed_in_batch = has_passed[0][index] && has_passed[1][index];
        exam->batch_has_faults |= !exam->cases[first + index].passed_in_batch;
    }
    text_free(&single);
}

/* ---- Running the cases */

/* The index of a group in the result, which has only those that have cases. */
static int place_of(const SlideExam *exam, int group)
{
    int place = 0;
    while (group-- > 0)
        place += exam->runner->task->suite.sizes[group] > 0;
    return place;
}

void slide_plan(const Task *task, Result *result)
{
    for (int group = 0; group < GROUP_COUNT; group++)
        if (task->suite.sizes[group] > 0)
            text_format(&result_add_group(result, group_name(group).text)->about,
                        "Tests that %s.\n", rule_summary(group_rule(group)));
}

/* A second run need not give the same answer, so the first wrong case of each kind is kept. */
static Trial *keep(SlideExam *exam, const Trial *trial)
{
    bool *has_kept =
        &exam->has_kept[group_direction(trial->test.group)][trial->mistake][trial->right_for];
    if (trial->verdict != VERDICT_WRONG || *has_kept || !exam->runner->task->wants_example)
        return NULL;
    *has_kept = true;
    return memcpy(reallocate(NULL, sizeof *trial), trial, sizeof *trial);
}

/* Runs the exam's trial, which is the case of this index, in a start of its own. */
static void run_alone(SlideExam *exam, int index)
{
    Trial *trial = &exam->trial;
    const int group = trial->test.group;
    if (!trial_run(trial, exam->runner))
        return;
    if (trial->verdict == VERDICT_PASS)
        try_batch(exam, index + 1);
    else if (exam->cases[index].passed_in_batch)
        exam->batches_fail = true;
    exam->cases[index] = (CaseResult){.group = group,
                                      .was_run = true,
                                      .verdict = trial->verdict,
                                      .mistake = trial->mistake,
                                      .has_board = trial->answer.has_board,
                                      .is_unmoved = trial->is_unmoved,
                                      .right_for = trial->right_for,
                                      .kept = keep(exam, trial)};
    if (exam->verdicts[trial->verdict]++ == 0 && trial->verdict != VERDICT_PASS &&
        trial->verdict != VERDICT_WRONG)
        trial_explain(
            trial, exam->runner,
            result_add_fault(exam->result, trial->verdict, MISTAKE_NONE, place_of(exam, group)));
    exam->directions[trial->verdict] |= 1U << group_direction(group);
}

/* A timeout ends its group. A few end the exam, unless some case has passed. */
static void run_cases(SlideExam *exam)
{
    const Case *test = &exam->trial.test;
    int timed_out_group = -1;
    for (int index = 0;
         index < exam->count && runner_is_ready(exam->runner) &&
         (exam->verdicts[VERDICT_TIMEOUT] < TIMEOUTS_MAX || exam->verdicts[VERDICT_PASS] > 0);
         index++) {
        CaseResult *own = &exam->cases[index];
        suite_make(&exam->runner->task->suite, index, &exam->trial.test);
        if (test->group == timed_out_group)
            continue;
        if (own->passed_in_batch && !exam->batches_fail &&
            (!exam->batch_has_faults || test->number > 0)) {
            *own = (CaseResult){test->group, .was_run = true, .verdict = VERDICT_PASS,
                                .has_board = true, .is_unmoved = own->is_unmoved};
            exam->verdicts[VERDICT_PASS]++;
        } else {
            run_alone(exam, index);
        }
        timed_out_group = own->verdict == VERDICT_TIMEOUT ? test->group : timed_out_group;
    }
}

/* ---- The whole picture */

static bool has_wrong_board(const CaseResult *one)
{
    return one->verdict == VERDICT_WRONG &&
           (mistake_stage(one->mistake) == STAGE_SLIDE || one->right_for != 0);
}

/* no-move and wrong-direction show only over a whole direction. They replace its other mistakes. */
static void name_for_direction(SlideExam *exam, Direction direction)
{
    int wrong = 0, right_for[DIRECTION_COUNT] = {0}, *other = &exam->mistaken_for[direction];
    bool ever_moved = false;
    for (const CaseResult *one = exam->cases; one < exam->cases + exam->count; one++) {
        if (group_direction(one->group) != direction)
            continue;
        ever_moved |= one->has_board && !one->is_unmoved;
        /* A board that came back as it was fits any direction in which it cannot slide. */
        if (one->is_unmoved)
            continue;
        wrong += has_wrong_board(one);
        for (int index = 0; index < DIRECTION_COUNT; index++)
            right_for[index] += (int)(one->right_for >> index & 1);
    }
    for (int index = 0; index < DIRECTION_COUNT; index++)
        *other = right_for[index] > right_for[*other] ? index : *other;
    for (CaseResult *one = exam->cases; one < exam->cases + exam->count; one++) {
        if (group_direction(one->group) != direction || !has_wrong_board(one))
            continue;
        if (!ever_moved)
            one->mistake = MISTAKE_NO_MOVE;
        else if (2 * right_for[*other] > wrong && one->right_for >> *other & 1)
            one->mistake = MISTAKE_WRONG_DIRECTION;
    }
}

static void add_up(const SlideExam *exam)
{
    Result *result = exam->result;
    int skipped = 0;
    for (const CaseResult *one = exam->cases; one < exam->cases + exam->count; one++)
        if (one->was_run)
            result_count(result, place_of(exam, one->group), one->verdict, one->mistake);
    for (MarkGroup *group = result->groups; group < result->groups + result->group_count; group++) {
        if (group->state != GROUP_UNREACHED)
            continue;
        group->state = GROUP_FAILED;
        text_add(&group->about, "Not run, because of the failures above.\n");
        skipped++;
    }
    if (skipped > 0)
        text_format(&result->summary, "\nAfter %d timeouts, %d groups were not run.\n",
                    TIMEOUTS_MAX, skipped);
}

static void add_failed_groups(const SlideExam *exam, Direction direction)
{
    Text rules = {0};
    bool any_passed = false;
    for (Rule rule = 0; rule < RULE_COUNT; rule++) {
        const int group = group_of(rule, direction);
        if (exam->runner->task->suite.sizes[group] == 0)
            continue;
        if (exam->result->groups[place_of(exam, group)].state == GROUP_PASSED)
            any_passed = true;
        else
            text_format(&rules, "%s%s", rules.length > 0 ? ", " : "", rule_name(rule));
    }
    if (rules.length > 0)
        text_format(&exam->result->summary, "  %-6s %s\n", direction_name(direction),
                    any_passed ? text_string(&rules) : "every rule");
    text_free(&rules);
}

/* Lists the groups that failed, unless all did. If cases failed in several ways it counts each, so
 * that one does not hide another. */
static void summarise(const SlideExam *exam)
{
    const Result *result = exam->result;
    Text *text = &exam->result->summary;
    int passed = 0, kinds = 0;
    for (int group = 0; group < result->group_count; group++)
        passed += result->groups[group].state == GROUP_PASSED;
    if (passed > 0 && passed < result->group_count) {
        text_add(text, "\nFailed:\n");
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            add_failed_groups(exam, direction);
    }
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++)
        kinds += exam->verdicts[verdict] > 0;
    if (kinds > 1)
        text_add(text, "\nCases that failed:\n");
    for (Verdict verdict = 0; kinds > 1 && verdict < VERDICT_PASS; verdict++) {
        if (exam->verdicts[verdict] == 0)
            continue;
        text_format(text, "%5d %s:", exam->verdicts[verdict], verdict_name(verdict));
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            if (exam->directions[verdict] >> direction & 1)
                text_format(text, " %s", direction_name(direction));
        text_add_byte(text, '\n');
    }
}

/* ---- A small example */

static bool shows_mistake(const SlideExam *exam, const Trial *trial)
{
    const Mistake mistake = exam->commonest;
    if (trial->verdict != VERDICT_WRONG)
        return false;
    if (mistake == MISTAKE_WRONG_DIRECTION)
        return trial->right_for >> exam->mistaken_for[group_direction(trial->test.group)] & 1;
    return mistake == MISTAKE_NO_MOVE ? trial->is_unmoved : trial->mistake == mistake;
}

/* Runs the exam's trial, which is a changed copy of the example, and makes it the example if it has
 * the same mistake. */
static void try_smaller(SlideExam *exam)
{
    Trial *trial = &exam->trial;
    if (exam->timeouts >= TIMEOUTS_MAX || !trial_run(trial, exam->runner))
        return;
    exam->timeouts += trial->verdict == VERDICT_TIMEOUT;
    if (shows_mistake(exam, trial))
        exam->example = *trial;
}

/* Empties ever shorter stretches of cells, until no one tile can go. It leaves at least one. */
static void remove_tiles(SlideExam *exam)
{
    const Case *best = &exam->example.test;
    const Board *board = &best->game.board;
    Board *smaller = &exam->trial.test.game.board;
    const int cells = board_cell_count(board);
    for (int stretch = cells / 2; stretch > 0;) {
        const int tiles_before = board_tile_count(board);
        for (int start = 0; start < cells; start += stretch) {
            exam->trial.test = *best;
            for (int cell = start; cell < start + stretch && cell < cells; cell++)
                smaller->cells[cell] = 0;
            if (board_tile_count(smaller) > 0 &&
                board_tile_count(smaller) < board_tile_count(board))
                try_smaller(exam);
        }
        if (stretch > 1 || board_tile_count(board) == tiles_before)
            stretch /= 2;
    }
}

static bool has_tile(const Board *board, Tile tile)
{
    for (int cell = 0; cell < board_cell_count(board); cell++)
        if (board->cells[cell] == tile)
            return true;
    return false;
}

/* Halves all tiles above a value that no tile has, for as long as the mistake stays. So equal tiles
 * stay equal, and others stay apart. */
static void lower_tiles(SlideExam *exam)
{
    const Case *best = &exam->example.test;
    const Board *board = &best->game.board;
    Board *smaller = &exam->trial.test.game.board;
    for (Tile unused = 2; unused < board_max(board);) {
        const Tile max_before = board_max(board);
        exam->trial.test = *best;
        for (int cell = 0; cell < board_cell_count(board); cell++)
            smaller->cells[cell] /= smaller->cells[cell] > unused ? 2 : 1;
        if (!has_tile(board, unused))
            try_smaller(exam);
        unused *= board_max(board) == max_before ? 2 : 1;
    }
}

static void add_example(SlideExam *exam)
{
    const CaseResult *one = exam->cases;
    while (one->kept == NULL || one->mistake != exam->commonest)
        one++;
    exam->example = *one->kept;
    remove_tiles(exam);
    lower_tiles(exam);
    trial_explain(
        &exam->example, exam->runner,
        result_add_fault(exam->result, VERDICT_WRONG, exam->commonest, place_of(exam, one->group)));
}

void slide_examine(Runner *runner, Result *result)
{
    SlideExam exam = {
        .runner = runner, .result = result, .count = suite_size(&runner->task->suite)};
    exam.cases = allocate((size_t)exam.count, sizeof *exam.cases);
    run_cases(&exam);
    if (runner_is_ready(runner)) {
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            name_for_direction(&exam, direction);
        add_up(&exam);
        summarise(&exam);
    }
    exam.commonest = mistake_most_frequent(result->mistake_counts);
    if (runner->task->wants_example && exam.commonest != MISTAKE_NONE)
        add_example(&exam);
    for (int index = 0; index < exam.count; index++)
        free(exam.cases[index].kept);
    free(exam.cases);
}
