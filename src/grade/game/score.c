#include "grade/game/score.h"

#include "base/number.h"
#include "grade/lens.h"

static bool has(const Scores *scores, int64_t number)
{
    for (int index = 0; index < scores->count; index++)
        if (scores->numbers[index] == number)
            return true;
    return false;
}

static void add(Scores *scores, uint64_t number)
{
    if (scores->count < SCORES_MAX && !has(scores, (int64_t)number))
        scores->numbers[scores->count++] = (int64_t)number;
}

/* From the end, where a screen that scrolls has its latest. 1,024 may be one number or two. */
void scores_begin(Scores *scores, Span text)
{
    uint64_t number;
    scores->count = 0;
    for (const char *at = text.end; at-- > text.start;) {
        if (at > text.start && is_digit(at[-1]))
            continue;
        if (number_take(&(Span){at, text.end}, INT32_MAX, &number))
            add(scores, number);
        if (take_grouped_number(&(Span){at, text.end}, &number) && number <= INT32_MAX)
            add(scores, number);
    }
}

bool scores_follow(Scores *scores, Span text, int64_t points)
{
    const Scores before = *scores;
    Scores shown;
    scores_begin(&shown, text);
    scores->count = 0;
    for (int index = 0; index < before.count; index++)
        if (has(&shown, before.numbers[index] + points))
            add(scores, (uint64_t)(before.numbers[index] + points));
    return scores->count > 0;
}
