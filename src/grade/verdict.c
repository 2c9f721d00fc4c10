#include "grade/verdict.h"

static const struct {
    char name[11], sentence[64];
} table[VERDICT_COUNT] = {
    [VERDICT_NOT_RUN] = {"not-run", "The program could not be built or started."},
    [VERDICT_WRONG] = {"wrong", ""},
    [VERDICT_TIMEOUT] = {"timeout", "The program did not answer in time."},
    [VERDICT_FLOOD] = {"flood", "The program printed more than 1 MiB."},
    [VERDICT_CRASH] = {"crash", "The program ended in an error."},
    [VERDICT_UNREADABLE] = {"unreadable", "The output has no board in a form that can be taken."},
    [VERDICT_NO_OUTPUT] = {"no-output", "The program ended without an answer."},
    [VERDICT_PASS] = {"pass", ""},
};

const char *verdict_name(Verdict verdict)
{
    return table[verdict].name;
}

const char *verdict_sentence(Verdict verdict)
{
    return table[verdict].sentence;
}

Verdict verdict_of_end(ChildEnd end, int code)
{
    static const Verdict verdicts[] = {
        [CHILD_NOT_STARTED] = VERDICT_NOT_RUN, [CHILD_RUNNING] = VERDICT_PASS,
        [CHILD_EXITED] = VERDICT_CRASH,        [CHILD_SIGNALLED] = VERDICT_CRASH,
        [CHILD_TIMED_OUT] = VERDICT_TIMEOUT,   [CHILD_FLOODED] = VERDICT_FLOOD,
    };
    return end == CHILD_EXITED && code == 0 ? VERDICT_PASS : verdicts[end];
}
