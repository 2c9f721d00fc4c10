/* A batch has the time of one case. It is run twice, in different orders, so that no case passes by
 * what an earlier one left behind.
 *
 * The output is cut up by counting lines. A case alone has a head, its own lines and a foot, and a
 * batch has the same head and foot around the lines of each case. So the two counts tell how many
 * lines a case has. If some cases have a line more, such as "You win", only lines with digits are
 * counted. The right cut is the one at which the witnesses come out as they did alone. */
#include "grade/slide/batch.h"

#include "base/span.h"
#include "grade/check.h"
#include "grade/run/child.h"
#include "grade/slide/suite.h"
#include "grade/task.h"
#include "play/mistake.h"

#include <string.h>

enum { HEAD_LINES_MAX = 40, ENTRIES_MAX = WITNESSES_MAX + BATCH_MAX };

typedef struct {
    Runner *runner;
    const Witnesses *witnesses;
    int count;              /* of entries: the witnesses, and then the cases that are asked about */
    int cases[ENTRIES_MAX]; /* Each entry's index in the suite. */
    int order[ENTRIES_MAX]; /* The entries as they come in the input. */
    Span head, foot;        /* of the output */
    Span answers[ENTRIES_MAX]; /* Each entry's own lines. */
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

static void cut_output(Batch *batch, int head_lines, int case_lines, bool counts_all)
{
    batch->foot = output_of(batch->runner->child);
    batch->head = take_lines(&batch->foot, head_lines, counts_all);
    for (int place = 0; place < batch->count; place++)
        batch->answers[batch->order[place]] = take_lines(&batch->foot, case_lines, counts_all);
}

/* Judges an entry on what it would have printed alone. */
static Judgement judge_entry(Batch *batch, int entry)
{
    const Task *task = batch->runner->task;
    Text alone = {0};
    text_add_span(&alone, batch->head);
    text_add_span(&alone, batch->answers[entry]);
    text_add_span(&alone, batch->foot);
    suite_make(&task->suite, batch->cases[entry], &batch->trial.test);
    trial_judge(&batch->trial, task, text_span(&alone), CHILD_EXITED, 0);
    text_free(&alone);
    return batch->trial.judgement;
}

/* The names of the mistakes may differ, since a random tile can change them. */
static bool agree(const Judgement *first, const Judgement *second)
{
    for (Check check = 0; check < CHECK_COUNT; check++)
        if ((first->mistakes[check] == MISTAKE_NONE) != (second->mistakes[check] == MISTAKE_NONE))
            return false;
    return first->verdict == second->verdict;
}

static bool witnesses_agree(Batch *batch)
{
    for (int entry = 0; entry < batch->witnesses->count; entry++) {
        const Judgement judgement = judge_entry(batch, entry);
        if (!agree(&judgement, &batch->witnesses->judgements[entry]))
            return false;
    }
    return true;
}

static bool find_cut(Batch *batch, bool counts_all)
{
    const int lines = count_lines(text_span(&batch->witnesses->output), counts_all);
    const int more = count_lines(output_of(batch->runner->child), counts_all) - lines;
    if (more <= 0 || more % (batch->count - 1) != 0)
        return false;
    const int case_lines = more / (batch->count - 1);
    for (int head = 0; head <= lines - case_lines && head <= HEAD_LINES_MAX; head++) {
        cut_output(batch, head, case_lines, counts_all);
        if (witnesses_agree(batch))
            return true;
    }
    return false;
}

/* Starts the program on the entries in their order. Returns whether its output could be cut up. */
static bool run_round(Batch *batch)
{
    Runner *runner = batch->runner;
    Case *test = &batch->trial.test;
    Text input = {0};
    for (int place = 0; place < batch->count; place++) {
        suite_make(&runner->task->suite, batch->cases[batch->order[place]], test);
        task_input(runner->task, question_of(test), &runner->places, &input, NULL);
    }
    const Span all = text_span(&input);
    const bool is_ready = runner_run(runner, question_of(test), &all);
    text_free(&input);
    return is_ready && runner->child->end == CHILD_EXITED && runner->child->code == 0 &&
           (find_cut(batch, true) || find_cut(batch, false));
}

/* A case needs its own start if it has its own command, files or exit status. A program in C starts
 * so quickly that it gets one anyway. */
bool batch_is_possible(const Runner *runner)
{
    const Task *task = runner->task;
    for (char *const *word = task->command; *word != NULL; word++)
        if (task_word_varies(*word))
            return false;
    return !task_uses_scratch(task) && !task->checks[CHECK_EXIT] && !runner->program.is_c;
}

bool batch_run(Runner *runner, const Witnesses *witnesses, const int *cases, int count,
               Judgement *judgements)
{
    enum { STRIDE = 1033 }; /* a prime above ENTRIES_MAX, so that it comes to every entry once */
    Batch batch = {runner, witnesses, .count = witnesses->count + count};
    memcpy(batch.cases, witnesses->cases, (size_t)witnesses->count * sizeof *cases);
    memcpy(batch.cases + witnesses->count, cases, (size_t)count * sizeof *cases);
    for (int round = 0; round < 2; round++) {
        for (int place = 0; place < batch.count; place++)
            batch.order[place] = round == 0 ? batch.count - 1 - place
                                            : (batch.count / 2 + place * STRIDE) % batch.count;
        if (!run_round(&batch))
            return false;
        for (int index = 0; index < count; index++) {
            const Judgement judgement = judge_entry(&batch, witnesses->count + index);
            if (round == 0)
                judgements[index] = judgement;
            else if (!agree(&judgement, &judgements[index]))
                return false;
        }
    }
    return true;
}
