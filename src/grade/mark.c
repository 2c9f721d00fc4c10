/* First every case is run and judged by itself. Then each direction is looked at as a whole: if the
 * answers for "up" are all right for "down", they are not gaps and lost tiles but one
 * wrong-direction. Last, a case with the most frequent mistake is run again with fewer and fewer
 * tiles, to leave the student a board such as a lone 2 2 4. */
#include "grade/mark.h"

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
    const Runner *runner;
    Result *result;
    int count;
    Note *notes; /* one for each case; a case that was not run is a pass with no board */
    int mistaken_for[DIRECTION_COUNT];
    bool has_kept[DIRECTION_COUNT][MISTAKE_COUNT][1 << DIRECTION_COUNT];
    Trial trial;
} Exam;

static bool has_given_up(const Mark *mark)
{
    return mark->verdicts[VERDICT_NOT_RUN] > 0 ||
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

static bool run_cases(Exam *exam, bool shrinks, int ticks)
{
    Result *result = exam->result;
    Mark *mark = &result->mark;
    Trial *trial = &exam->trial;
    int timed_out_group = -1;
    for (int index = 0; index < exam->count; index++) {
        suite_make(&exam->runner->task->suite, index, &trial->test);
        const int group = trial->test.group;
        Note *note = &exam->notes[index];
        *note = (Note){.group = group, .verdict = VERDICT_PASS};
        if (mark->groups[group].state == GROUP_ABSENT)
            mark->groups[group].state = has_given_up(mark) ? GROUP_NOT_REACHED : GROUP_PASSED;
        if (has_given_up(mark) || group == timed_out_group)
            continue;
        if (!runner_try(exam->runner, trial))
            return false;
        *note = (Note){group,
                       trial->verdict,
                       trial->mistake,
                       trial->answer.has_board,
                       trial->is_unmoved,
                       trial->right_for,
                       shrinks ? keep(exam, trial) : NULL};
        mark->verdicts[trial->verdict]++;
        timed_out_group = trial->verdict == VERDICT_TIMEOUT ? group : timed_out_group;
        if (trial->verdict != VERDICT_WRONG && trial->verdict < result->trouble.verdict)
            result->trouble = *trial;
        if (ticks >= 0)
            file_write(ticks, &(char){TICK}, 1);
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
    Mark *mark = &exam->result->mark;
    int counts[MISTAKE_COUNT] = {0};
    for (const Note *note = exam->notes; note < exam->notes + exam->count; note++) {
        counts[note->mistake]++;
        if (note->verdict != VERDICT_PASS && mark->groups[note->group].state == GROUP_PASSED) {
            mark->groups[note->group].state = GROUP_FAILED;
            mark->groups[note->group].verdict = note->verdict;
            mark->groups[note->group].mistake = note->mistake;
        }
    }
    for (int group = 0; group < GROUP_COUNT; group++) {
        mark->total += mark->groups[group].state != GROUP_ABSENT;
        mark->earned += mark->groups[group].state == GROUP_PASSED;
    }
    while (mark->verdict < VERDICT_PASS && mark->verdicts[mark->verdict] == 0)
        mark->verdict++;
    for (Mistake most; (most = mistake_most_frequent(counts)) != MISTAKE_NONE; counts[most] = 0)
        mark->mistakes[mark->mistake_count++] = most;
}

static bool shows_mistake(const Exam *exam, const Trial *trial)
{
    const Mistake mistake = exam->result->mark.mistakes[0];
    if (trial->verdict != VERDICT_WRONG)
        return false;
    if (mistake == MISTAKE_WRONG_DIRECTION)
        return trial->right_for >> exam->mistaken_for[group_direction(trial->test.group)] & 1;
    return mistake == MISTAKE_NO_MOVE ? trial->is_unmoved : trial->mistake == mistake;
}

/* Empties ever shorter stretches of cells, until no one tile can go. It leaves at least one. */
static bool shrink(Exam *exam)
{
    Trial *best = &exam->result->wrong, *trial = &exam->trial;
    const Board *board = &best->test.game.board;
    const int cells = board_cell_count(board);
    int timeouts = 0;
    for (int stretch = cells / 2; stretch > 0;) {
        const int tiles_before = board_tile_count(board);
        for (int start = 0; start < cells && timeouts < TIMEOUTS_MAX; start += stretch) {
            trial->test = best->test;
            for (int cell = start; cell < start + stretch && cell < cells; cell++)
                trial->test.game.board.cells[cell] = 0;
            const int tiles = board_tile_count(&trial->test.game.board);
            if (tiles == 0 || tiles == board_tile_count(board))
                continue;
            if (!runner_try(exam->runner, trial))
                return false;
            timeouts += trial->verdict == VERDICT_TIMEOUT;
            if (shows_mistake(exam, trial))
                *best = *trial;
        }
        if (stretch > 1 || board_tile_count(board) == tiles_before)
            stretch /= 2;
    }
    return true;
}

bool mark_submission(Result *result, const Runner *runner, bool shrinks, int ticks)
{
    Exam exam = {.runner = runner, .result = result, .count = suite_size(&runner->task->suite)};
    exam.notes = allocate((size_t)exam.count, sizeof *exam.notes);
    result->mark = (Mark){0};
    result->trouble.verdict = VERDICT_PASS;
    bool ran = run_cases(&exam, shrinks, ticks);
    if (ran) {
        for (Direction direction = LEFT; direction <= DOWN; direction++)
            name_for_direction(&exam, direction);
        add_up(&exam);
    }
    if (ran && shrinks && result->mark.mistake_count > 0) {
        const Note *note = exam.notes;
        while (note->kept == NULL || note->mistake != result->mark.mistakes[0])
            note++;
        result->wrong = *note->kept;
        ran = shrink(&exam);
    }
    for (int index = 0; index < exam.count; index++)
        free(exam.notes[index].kept);
    free(exam.notes);
    return ran;
}
