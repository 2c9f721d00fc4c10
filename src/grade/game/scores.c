#include "grade/game/scores.h"

#include "base/number.h"

static bool has_score(const Scores *scores, uint64_t number)
{
    for (int index = 0; index < scores->count; index++)
        if (scores->numbers[index] == number)
            return true;
    return false;
}

/* The screen is read from its end, because a game that scrolls has its latest score there. 1,024
 * counts both as one number and as two. */
Scores scores_shown(Span screen)
{
    Scores scores = {0};
    uint64_t number;
    for (const char *at = screen.end; at-- > screen.start;)
        for (int way = 0; way < 2 && (at == screen.start || !is_digit(at[-1])); way++)
            if ((way == 0 ? number_take(&(Span){at, screen.end}, INT32_MAX, &number)
                          : number_take_grouped(&(Span){at, screen.end}, ",", &number)) &&
                scores.count < SCORES_MAX && !has_score(&scores, number))
                scores.numbers[scores.count++] = number;
    return scores;
}

Scores scores_follow(const Scores *scores, uint64_t points, Span screen)
{
    const Scores shown = scores_shown(screen);
    Scores kept = {0};
    for (int index = 0; index < scores->count; index++)
        if (has_score(&shown, scores->numbers[index] + points))
            kept.numbers[kept.count++] = scores->numbers[index] + points;
    return kept;
}
