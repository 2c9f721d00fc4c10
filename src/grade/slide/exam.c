/* First every case is judged by itself. Then each direction is looked at as a whole: if the
 * answers for "up" are all right for "down", they are not gaps and lost tiles but one
 * wrong-direction. Last, a case with the most frequent mistake is run again with fewer and smaller
 * tiles, to leave the student a board such as a lone 2 2 4. */
#include "grade/slide/batch.h"
#include "grade/slide/explain.h"

#include <stdlib.h>

enum { TIMEOUTS_MAX = 3 };

/* What is kept of each case until its whole direction has been seen. */
typedef struct {
    int group;
    bool was_run;
    Verdict verdict;
    Mistake mistake;
    bool has_board, is_unmoved;
    unsigned right_for;
    Trial *kept; /* the case itself, if it may be wanted as the example */
} Note;

typedef struct {
    Runner *runner;
    Result *result;
    int count;
    Note *notes;                        /* one for each case */
    int verdicts[VERDICT_COUNT];        /* how many cases got each so far */
    unsigned directions[VERDICT_COUNT]; /* a bit for each direction of those cases */
    int mistaken_for[DIRECTION_COUNT];  /* the direction that each one's answers fit best */
    bool has_kept[DIRECTION_COUNT][MISTAKE_COUNT][1 << DIRECTION_COUNT];
    Trial trial;
    Mistake commonest;
    Trial example; /* of that */
    int timeouts;  /* while it is being made smaller */
} Exam;

/* The result has only those groups that have cases. */
static int place_of(const Exam *exam, int group)
{
    int place = 0;
    while (group-- > 0)
        place += exam->runner->task->suite.sizes[group] > 0;
    return place;
}

static void plan(const Task *task, Result *result)
{
    for (int group = 0; group < GROUP_COUNT; group++)
        if (task->suite.sizes[group] > 0)
            text_format(&result_add_group(result, group_name(group).text)->about,
                        "Tests that %s.\n", rule_summary(group_rule(group)));
}

static bool has_given_up(const Exam *exam)
{
    return exam->verdicts[VERDICT_TIMEOUT] >= TIMEOUTS_MAX && exam->verdicts[VERDICT_PASS] == 0;
}

/* A second run need not give the same answer, so the first wrong case of each kind is kept. */
static Trial *keep(Exam *exam, const Trial *trial)
{
    bool *has_kept =
        &exam->has_kept[group_direction(trial->test.group)][trial->mistake][trial->right_for];
    if (trial->verdict != VERDICT_WRONG || *has_kept)
        return NULL;
    *has_kept = true;
    return memcpy(reallocate(NULL, sizeof *trial), trial, sizeof *trial);
}

static void run_cases(Exam *exam)
{
    const Task *task = exam->runner->task;
    Trial *trial = &exam->trial;
    int timed_out_group = -1;
    Batch batch = {0};
    for (int index = 0; index < exam->count && !has_given_up(exam); index++) {
        suite_make(&task->suite, index, &trial->test);
        const int group = trial->test.group;
        if (group == timed_out_group)
            continue;
        if (batch_spares(&batch, index, &trial->test)) {
            exam->notes[index] = (Note){group, true, VERDICT_PASS, .has_board = true,
                                        .is_unmoved = batch.is_unmoved[index - batch.first]};
            exam->verdicts[VERDICT_PASS]++;
            continue;
        }
        if (!trial_run(trial, exam->runner))
            return;
        batch_follow(&batch, exam->runner, index, trial->verdict == VERDICT_PASS);
        exam->notes[index] = (Note){group,
                                    true,
                                    trial->verdict,
                                    trial->mistake,
                                    trial->answer.has_board,
                                    trial->is_unmoved,
                                    trial->right_for,
                                    task->wants_example ? keep(exam, trial) : NULL};
        if (exam->verdicts[trial->verdict]++ == 0 && trial->verdict != VERDICT_PASS &&
            trial->verdict != VERDICT_WRONG)
            explain_trial(exam->result, exam->runner, trial, MISTAKE_NONE, place_of(exam, group));
        exam->directions[trial->verdict] |= 1U << group_direction(group);
        timed_out_group = trial->verdict == VERDICT_TIMEOUT ? group : timed_out_group;
    }
}

static bool has_wrong_board(const Note *note)
{
    return note->verdict == VERDICT_WRONG &&
           (mistake_stage(note->mistake) == STAGE_SLIDE || note->right_for != 0);
}

/* Two mistakes show only over a whole direction, and then they explain its other ones. */
static void name_for_direction(Exam *exam, Direction direction)
{
    int wrong = 0, right_for[DIRECTION_COUNT] = {0}, *other = &exam->mistaken_for[direction];
    bool ever_moved = false;
    for (const Note *note = exam->notes; note < exam->notes + exam->count; note++) {
        if (group_direction(note->group) != direction)
            continue;
        ever_moved |= note->has_board && !note->is_unmoved;
        /* A board that came back as it was fits any direction in which it cannot slide. */
        if (note->is_unmoved)
            continue;
        wrong += has_wrong_board(note);
        for (int index = 0; index < DIRECTION_COUNT; index++)
            right_for[index] += (int)(note->right_for >> index & 1);
    }
    for (int index = 0; index < DIRECTION_COUNT; index++)
        *other = right_for[index] > right_for[*other] ? index : *other;
    for (Note *note = exam->notes; note < exam->notes + exam->count; note++) {
        if (group_direction(note->group) != direction || !has_wrong_board(note))
            continue;
        if (!ever_moved)
            note->mistake = MISTAKE_NO_MOVE;
        else if (2 * right_for[*other] > wrong && note->right_for >> *other & 1)
            note->mistake = MISTAKE_WRONG_DIRECTION;
    }
}

static void add_up(const Exam *exam)
{
    Result *result = exam->result;
    int skipped = 0;
    for (const Note *note = exam->notes; note < exam->notes + exam->count; note++)
        if (note->was_run)
            result_count(result, place_of(exam, note->group), note->verdict, note->mistake);
    for (Group *group = result->groups; group < result->groups + result->group_count; group++) {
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

static void add_failed_groups(const Exam *exam, Direction direction)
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

/* A list of every group would say less than the mark does. The cases are counted so that one kind
 * of failure does not hide another. */
static void summarise(const Exam *exam)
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
    text_repeat(text, "\nCases that failed:\n", kinds > 1);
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

static bool shows_mistake(const Exam *exam, const Trial *trial)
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
static void try_smaller(Exam *exam)
{
    Trial *trial = &exam->trial;
    if (exam->timeouts >= TIMEOUTS_MAX || !trial_run(trial, exam->runner))
        return;
    exam->timeouts += trial->verdict == VERDICT_TIMEOUT;
    if (shows_mistake(exam, trial))
        exam->example = *trial;
}

/* Empties ever shorter stretches of cells, until no one tile can go. It leaves at least one. */
static void remove_tiles(Exam *exam)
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
static void lower_tiles(Exam *exam)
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

static void add_example(Exam *exam)
{
    const Note *note = exam->notes;
    while (note->kept == NULL || note->mistake != exam->commonest)
        note++;
    exam->example = *note->kept;
    remove_tiles(exam);
    lower_tiles(exam);
    explain_trial(exam->result, exam->runner, &exam->example, exam->commonest,
                  place_of(exam, note->group));
}

static void examine(Runner *runner, Result *result)
{
    Exam exam = {.runner = runner, .result = result, .count = suite_size(&runner->task->suite)};
    exam.notes = allocate((size_t)exam.count, sizeof *exam.notes);
    run_cases(&exam);
    if (runner_is_ready(runner)) {
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            name_for_direction(&exam, direction);
        add_up(&exam);
        summarise(&exam);
    }
    exam.commonest = mistake_most_frequent(result->mistakes);
    if (runner->task->wants_example && exam.commonest != MISTAKE_NONE)
        add_example(&exam);
    for (int index = 0; index < exam.count; index++)
        free(exam.notes[index].kept);
    free(exam.notes);
}

const TaskKind slide_task = {
    .name = "slide",
    .plan = plan,
    .examine = examine,
    .input = "{grid}\\n{key}",
    .timeout = 2000,
    .timeout_hint = "Does it loop at the end of its input?",
    .ticks = "cases run",
};
