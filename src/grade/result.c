#include "grade/result.h"

#include <stdlib.h>

Group *result_add_group(Result *result, bool has_passed)
{
    Mark *mark = &result->mark;
    result->groups = reallocate(result->groups, ((size_t)mark->total + 1) * sizeof(Group));
    result->groups[mark->total] = (Group){.has_passed = has_passed};
    mark->earned += has_passed;
    return &result->groups[mark->total++];
}

void result_free(Result *result)
{
    for (int index = 0; index < result->mark.total; index++)
        text_free(&result->groups[index].output);
    free(result->groups);
    text_free(&result->accounts[false]);
    text_free(&result->accounts[true]);
    text_free(&result->members);
    text_free(&result->log);
}

void mark_conclude(Mark *mark, const int mistakes[MISTAKE_COUNT])
{
    int counts[MISTAKE_COUNT];
    memcpy(counts, mistakes, sizeof counts);
    while (mark->verdict < VERDICT_PASS && mark->verdicts[mark->verdict] == 0)
        mark->verdict++;
    for (Mistake most; (most = mistake_most_frequent(counts)) != MISTAKE_NONE; counts[most] = 0)
        mark->mistakes[mark->mistake_count++] = most;
}
