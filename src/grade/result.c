/* Every task comes to the same thing. It adds its groups, counts each case, step or game for one of
 * them, and keeps a fault as an example of each thing that went wrong. A group earns its points if
 * all that was counted for it passed. */
#include "grade/result.h"

#include "base/escape.h"
#include "grade/detail.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    char name[11], sentence[64];
} verdicts[VERDICT_COUNT] = {
    [VERDICT_NOT_RUN] = {"not-run", "The program never ran."},
    [VERDICT_WRONG] = {"wrong", ""},
    [VERDICT_TIMEOUT] = {"timeout", "The program did not answer in time."},
    [VERDICT_FLOOD] = {"flood", "The program printed more than 1 MiB."},
    [VERDICT_CRASH] = {"crash", "The program ended in an error."},
    [VERDICT_UNREADABLE] = {"unreadable", "The output has no board in the required form."},
    [VERDICT_NO_OUTPUT] = {"no-output", "The program ended without an answer."},
    [VERDICT_PASS] = {"pass", ""},
    [VERDICT_UNGRADED] = {"ungraded", "The grader could not mark this, so a person must."},
};

const char *verdict_name(Verdict verdict)
{
    return verdicts[verdict].name;
}

const char *verdict_sentence(Verdict verdict)
{
    return verdicts[verdict].sentence;
}

const char *obstacle_name(Obstacle obstacle)
{
    static const char names[][17] = {"no-tool", "several-programs", "no-board", "no-keys"};
    return names[obstacle];
}

void verdict_explain_end(const Task *task, Verdict verdict, ChildEnd end, int code, Text *text)
{
    static const char *const timeout_hints[TASK_KIND_COUNT] = {
        [TASK_SLIDE] = " Does it loop at the end of its input?",
        [TASK_GAME] = "",
        [TASK_BOT] = " An answer is a whole line that ends in a move, such as left.",
    };
    if (verdict == VERDICT_TIMEOUT)
        text_format(text, "  It had %g s.%s\n", (double)task->timeout / 1000,
                    timeout_hints[task->kind]);
    else if (end == CHILD_SIGNALLED)
        text_format(text, "  It was killed by signal %d (%s).\n", code, child_signal_name(code));
    else if (verdict == VERDICT_CRASH)
        text_format(text, "  Its exit status was %d.\n", code);
}
Verdict verdict_of_end(ChildEnd end, int code)
{
    static const Verdict deserved[] = {
        [CHILD_NOT_STARTED] = VERDICT_NOT_RUN, [CHILD_RUNNING] = VERDICT_PASS,
        [CHILD_EXITED] = VERDICT_CRASH,        [CHILD_SIGNALLED] = VERDICT_CRASH,
        [CHILD_TIMED_OUT] = VERDICT_TIMEOUT,   [CHILD_FLOODED] = VERDICT_FLOOD,
    };
    return end == CHILD_EXITED && code == 0 ? VERDICT_PASS : deserved[end];
}

MarkGroup *result_add_group(Result *result, const Task *task, const char *name)
{
    result->groups =
        reallocate(result->groups, ((size_t)result->group_count + 1) * sizeof(MarkGroup));
    MarkGroup *group = &result->groups[result->group_count++];
    *group = (MarkGroup){allocate(strlen(name) + 1, 1), task_weight(task, name),
                         .verdict = VERDICT_PASS};
    memcpy(group->name, name, strlen(name) + 1);
    return group;
}

Fault *result_add_fault(Result *result, Verdict verdict, Mistake mistake, int group)
{
    result->faults = reallocate(result->faults, ((size_t)result->fault_count + 1) * sizeof(Fault));
    Fault *fault = &result->faults[result->fault_count++];
    *fault = (Fault){verdict, mistake, .group = group, .direction = NO_DIRECTION};
    return fault;
}

void result_count(Result *result, int group, Verdict verdict, Mistake mistake)
{
    if (result->groups[group].weight == 0)
        return;
    result->mark.verdicts[verdict]++;
    result->mistake_counts[mistake]++;
    result_judge_group(result, group, verdict, mistake);
}

void result_judge_group(Result *result, int group, Verdict verdict, Mistake mistake)
{
    MarkGroup *counted = &result->groups[group];
    if (counted->state == GROUP_FAILED)
        return;
    counted->state = verdict == VERDICT_PASS ? GROUP_PASSED : GROUP_FAILED;
    counted->verdict = verdict;
    counted->mistake = mistake;
}

static void forget_faults(Result *result)
{
    while (result->fault_count > 0)
        text_free(&result->faults[--result->fault_count].detail);
}

void result_void(Result *result, Verdict verdict, Obstacle obstacle, Span reason)
{
    forget_faults(result);
    memset(result->mistake_counts, 0, sizeof result->mistake_counts);
    const int count = result->mark.verdicts[verdict];
    result->mark = (Mark){.obstacle = obstacle};
    result->mark.verdicts[verdict] = count > 0 ? count : 1;
    result->summary.length = 0;
    for (MarkGroup *group = result->groups; group < result->groups + result->group_count; group++) {
        group->state = GROUP_FAILED;
        group->verdict = verdict;
    }
    Text *detail = &result_add_fault(result, verdict, MISTAKE_NONE, 0)->detail;
    const Span sentence = span_cut(&reason, '\n');
    const Phrase error = first_error(reason);
    result->reason.length = 0;
    text_add_span(&result->reason, sentence);
    if (error.text[0] != '\0' && verdict != VERDICT_UNGRADED)
        text_format(&result->reason, " %s", error.text);
    text_add(detail, "  ");
    escape_terminal(detail, sentence);
    text_add_byte(detail, '\n');
    detail_of_lines(detail, reason, false);
}

void result_withhold(Result *result)
{
    const Fault *first =
        result->fault_count > 0 ? result->faults : &(Fault){.verdict = VERDICT_NO_OUTPUT};
    text_add(&result->reason,
             first->sentence != NULL ? first->sentence : verdict_sentence(first->verdict));
    if (first->error.text[0] != '\0')
        text_format(&result->reason, " %s", first->error.text);
}

void result_conclude(Result *result)
{
    Mark *mark = &result->mark;
    mark->is_given = result->reason.length == 0;
    int *counts = result->mistake_counts;
    for (int group = 0; group < result->group_count; group++) {
        const MarkGroup *own = &result->groups[group];
        mark->earned += own->state == GROUP_PASSED ? own->weight : 0;
        mark->total += own->state != GROUP_UNREACHED ? own->weight : 0;
        if (own->weight > 1)
            result->unit = (Phrase){"points"};
    }
    const Verdict last = mark->verdicts[VERDICT_UNGRADED] > 0 ? VERDICT_UNGRADED : VERDICT_PASS;
    while (mark->verdict < last && mark->verdicts[mark->verdict] == 0)
        mark->verdict++;
    for (Mistake most; (most = mistake_most_frequent(counts)) != MISTAKE_NONE; counts[most] = 0)
        mark->mistakes[mark->mistake_count++] = most;
}

const Fault *result_example(const Result *result, Verdict verdict, Mistake mistake)
{
    const Fault *found = NULL;
    for (int index = 0; index < result->fault_count && result->mark.verdicts[verdict] > 0;
         index++) {
        const Fault *fault = &result->faults[index];
        if (fault->verdict == verdict && fault->mistake == mistake &&
            (found == NULL || (found->is_of_teacher && !fault->is_of_teacher)))
            found = fault;
    }
    return found;
}

void result_free(Result *result)
{
    forget_faults(result);
    for (int index = 0; index < result->group_count; index++) {
        free(result->groups[index].name);
        text_free(&result->groups[index].about);
    }
    free(result->groups);
    free(result->faults);
    text_free(&result->reason);
    text_free(&result->summary);
    text_free(&result->program);
    text_free(&result->origin);
    text_free(&result->members);
    text_free(&result->log);
}

Board slid_board(const Board *board, Direction direction)
{
    Board slid = *board;
    board_slide(&slid, direction);
    return slid;
}

void fault_set_move(Fault *fault, const Board *before, Direction direction, const Board *after)
{
    fault->direction = direction;
    fault->before = *before;
    fault->expected = slid_board(before, direction);
    fault->after = *after;
}
