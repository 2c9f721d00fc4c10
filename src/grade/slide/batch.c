/* A batch can only spare a right answer its own start, and never fails a case. All of it must be
 * done in the time for one case. It is run twice, in different orders, so that no case passes by
 * what an earlier one left behind. If it finds any fault, the first case of each group is run alone
 * too, and should that fail where it passed in the batch, the batch counts no more.
 *
 * The output is cut up by counting lines. A case alone has a head, its own lines and a foot, and a
 * batch has the same head and foot around the lines of each case. So the two counts tell how many
 * lines a case has. Where some cases have a line more, such as "You win", only lines with digits
 * are counted. */
#include "grade/slide/batch.h"

#include "grade/slide/trial.h"

#include <stdlib.h>

enum { HEAD_MAX = 40, FEWEST_CASES = 8 };

typedef struct {
    const Task *task;
    Batch *batch;
    int order[BATCH_MAX]; /* of the cases in the input */
    Span output;
    bool counts_all; /* lines, and not only those with digits */
    Trial trial;
} Round;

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
static int judge_cases(Round *round, int head_lines, int case_lines, bool *has_passed)
{
    Batch *batch = round->batch;
    Span rest = round->output, foot = rest;
    const Span head = take_lines(&rest, head_lines, round->counts_all);
    Text alone = {0};
    int passed = 0;
    take_lines(&foot, head_lines + batch->count * case_lines, round->counts_all);
    for (int place = 0; place < batch->count; place++, alone.length = 0) {
        const int index = round->order[place];
        text_add_span(&alone, head);
        text_add_span(&alone, take_lines(&rest, case_lines, round->counts_all));
        text_add_span(&alone, foot);
        suite_make(&round->task->suite, batch->first + index, &round->trial.test);
        passed += has_passed[index] = trial_passes(&round->trial, round->task, text_span(&alone));
        batch->is_unmoved[index] = round->trial.is_unmoved;
    }
    text_free(&alone);
    return passed;
}

/* Returns whether the output could be cut so that over a quarter of the cases passed. A program
 * that only repeats its first answer gets fewer right. */
static bool judge_output(Round *round, Span single)
{
    Batch *batch = round->batch;
    bool has_passed[BATCH_MAX];
    for (int way = 0; way < 2; way++) {
        round->counts_all = way == 0;
        const int lines = count_lines(single, round->counts_all);
        const int more = count_lines(round->output, round->counts_all) - lines;
        const int case_lines =
            more > 0 && more % (batch->count - 1) == 0 ? more / (batch->count - 1) : INT_MAX;
        for (int head = 0; head <= lines - case_lines && head <= HEAD_MAX; head++) {
            if (4 * judge_cases(round, head, case_lines, has_passed) <= batch->count)
                continue;
            for (int index = 0; index < batch->count; index++)
                batch->has_passed[index] &= has_passed[index];
            return true;
        }
    }
    return false;
}

static bool play_round(Round *round, Runner *runner, Span single)
{
    const Child *child = runner->child;
    Case *test = &round->trial.test;
    Text input = {0};
    for (int place = 0; place < round->batch->count; place++) {
        suite_make(&round->task->suite, round->batch->first + round->order[place], test);
        runner_input(runner, question_of(test), &input);
    }
    const Span all = text_span(&input);
    const bool has_ended = runner_run(runner, question_of(test), &all) &&
                           child->end == CHILD_EXITED && child->code == 0;
    round->output = (Span){child->output, child->output + child->output_length};
    text_free(&input);
    return has_ended && judge_output(round, single);
}

/* Each case needs its own start if it has its own command, files or exit status. */
static bool can_share_start(const Task *task)
{
    for (char *const *word = task->command; *word != NULL; word++)
        if (task_word_varies(*word))
            return false;
    return !task_uses_scratch(task) && !task->checks[CHECK_EXIT];
}

static void try_cases(Batch *batch, Runner *runner, int first)
{
    enum { STRIDE = 1031 }; /* a prime above BATCH_MAX, so that it comes to every case once */
    const Task *task = runner->task;
    const int left = suite_size(&task->suite) - first;
    if (batch->has_failed || first < batch->first + batch->count || left < FEWEST_CASES ||
        !can_share_start(task))
        return;
    const int count = left < BATCH_MAX ? left : BATCH_MAX;
    Round *round = allocate(1, sizeof *round);
    Text single = {0};
    text_add_span(&single, (Span){runner->child->output,
                                  runner->child->output + runner->child->output_length});
    round->task = task;
    round->batch = batch;
    batch->first = first;
    batch->count = count;
    memset(batch->has_passed, true, sizeof batch->has_passed);
    for (int turn = 0; turn < 2 && !batch->has_failed; turn++) {
        for (int place = 0; place < count; place++)
            round->order[place] =
                turn == 0 ? count - 1 - place : (count / 2 + place * STRIDE) % count;
        batch->has_failed = !play_round(round, runner, text_span(&single));
    }
    batch->count = batch->has_failed ? 0 : count;
    batch->has_faults = memchr(batch->has_passed, false, (size_t)count) != NULL;
    text_free(&single);
    free(round);
}

static bool is_passed(const Batch *batch, int index)
{
    return index >= batch->first && index < batch->first + batch->count &&
           batch->has_passed[index - batch->first];
}

bool batch_spares(const Batch *batch, int index, const Case *test)
{
    return is_passed(batch, index) && (!batch->has_faults || test->number > 0);
}

void batch_follow(Batch *batch, Runner *runner, int index, bool has_passed)
{
    if (has_passed)
        try_cases(batch, runner, index + 1);
    else if (is_passed(batch, index))
        *batch = (Batch){.has_failed = true};
}
