/* First every case is run and judged by itself. Then each direction is looked at as a whole: if the
 * answers for "up" are all right for "down", they are not gaps and lost tiles but one
 * wrong-direction. Last, a case with the most frequent mistake is run again with fewer and smaller
 * tiles, to leave the student a board such as a lone 2 2 4. */
#include "grade/slide/exam.h"

#include <stdlib.h>

enum { TIMEOUTS_MAX = 3 };

/* What is kept of each case until its whole direction has been seen. */
typedef struct {
    int group;
    Verdict verdict;
    Mistake mistake;
    bool has_board, is_unmoved;
    unsigned right_for;
    Trial *kept; /* the case itself, if it may be wanted as the example */
} Note;

typedef struct {
    Runner *runner;
    Mark *mark;
    Findings *findings;
    int count;
    Note *notes;  /* one for each case; a case that was not run is a pass with no board */
    int timeouts; /* while shrinking */
    int mistaken_for[DIRECTION_COUNT];
    bool has_kept[DIRECTION_COUNT][MISTAKE_COUNT][1 << DIRECTION_COUNT];
    Trial trial;
} Exam;

static bool has_given_up(const Exam *exam)
{
    const Mark *mark = exam->mark;
    return mark->verdicts[VERDICT_NOT_RUN] > 0 ||
           (mark->verdicts[VERDICT_CRASH] > 0 && exam->runner->state == RUNNER_KILLED) ||
           (mark->verdicts[VERDICT_TIMEOUT] >= TIMEOUTS_MAX && mark->verdicts[VERDICT_PASS] == 0);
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

static bool run_cases(Exam *exam, bool shrinks)
{
    Findings *findings = exam->findings;
    Mark *mark = exam->mark;
    Trial *trial = &exam->trial;
    int timed_out_group = -1;
    for (int index = 0; index < exam->count; index++) {
        suite_make(&exam->runner->task->suite, index, &trial->test);
        const int group = trial->test.group;
        Note *note = &exam->notes[index];
        *note = (Note){.group = group, .verdict = VERDICT_PASS};
        if (findings->groups[group].state == GROUP_ABSENT)
            findings->groups[group].state = has_given_up(exam) ? GROUP_NOT_REACHED : GROUP_PASSED;
        if (has_given_up(exam) || group == timed_out_group)
            continue;
        if (!trial_run(trial, exam->runner))
            return false;
        *note = (Note){group,
                       trial->verdict,
                       trial->mistake,
                       trial->answer.has_board,
                       trial->is_unmoved,
                       trial->right_for,
                       shrinks ? keep(exam, trial) : NULL};
        if (mark->verdicts[trial->verdict]++ == 0)
            findings->firsts[trial->verdict] = *trial;
        findings->directions[trial->verdict] |= 1U << group_direction(group);
        timed_out_group = trial->verdict == VERDICT_TIMEOUT ? group : timed_out_group;
    }
    return true;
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
    Findings *findings = exam->findings;
    int counts[MISTAKE_COUNT] = {0};
    for (const Note *note = exam->notes; note < exam->notes + exam->count; note++) {
        counts[note->mistake]++;
        if (note->verdict != VERDICT_PASS && findings->groups[note->group].state == GROUP_PASSED) {
            findings->groups[note->group].state = GROUP_FAILED;
            findings->groups[note->group].verdict = note->verdict;
            findings->groups[note->group].mistake = note->mistake;
        }
    }
    mark_conclude(exam->mark, counts);
}

static bool shows_mistake(const Exam *exam, const Trial *trial)
{
    const Mistake mistake = exam->mark->mistakes[0];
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
        exam->findings->wrong = *trial;
}

/* Empties ever shorter stretches of cells, until no one tile can go. It leaves at least one. */
static void remove_tiles(Exam *exam)
{
    const Case *best = &exam->findings->wrong.test;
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
    const Case *best = &exam->findings->wrong.test;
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

static void examine(Runner *runner, Result *result)
{
    const Task *task = runner->task;
    Findings *findings = allocate(1, sizeof *findings);
    Exam exam = {.runner = runner,
                 .mark = &result->mark,
                 .findings = findings,
                 .count = suite_size(&task->suite)};
    exam.notes = allocate((size_t)exam.count, sizeof *exam.notes);
    if (run_cases(&exam, task->wants_example)) {
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            name_for_direction(&exam, direction);
        add_up(&exam);
    }
    if (task->wants_example && result->mark.mistake_count > 0) {
        const Note *note = exam.notes;
        while (note->kept == NULL || note->mistake != result->mark.mistakes[0])
            note++;
        findings->wrong = *note->kept;
        remove_tiles(&exam);
        lower_tiles(&exam);
    }
    findings_explain(findings, runner, result);
    for (int index = 0; index < exam.count; index++)
        free(exam.notes[index].kept);
    free(exam.notes);
    free(findings);
}

const TaskKind slide_task = {
    .name = "slide",
    .examine = examine,
    .input = "{grid}\\n{key}",
    .timeout = 2000,
    .timeout_hint = "Does it loop at the end of its input?",
    .ticks = "cases run",
};
