#include "grade/slide/crowd.h"

#include <stddef.h>

/* A lane that is not of the board's rule only slides, so a failure still belongs to that rule. */
static const Crowd crowds[] = {
    {RULE_APART, {".131", ".141", ".313", ".121"}},
    {RULE_APART, {"1.31", "1.21", "1.41", "3.13"}},
    {RULE_APART, {"....", "24.2", "41.4", "4..1"}},
    {RULE_APART, {"313.", "15..", "351.", "535."}},
    {RULE_GAP, {".1.1", ".1.1", ".3.3", ".2.2"}},
    {RULE_GAP, {"2.2.", "1.3.", "4...", "1.1."}},
    {RULE_TRIPLE, {".111", ".111", ".333", ".222"}},
    {RULE_TRIPLE, {"2.22", "2.22", "1.11", "3.33"}},
    {RULE_TRIPLE, {"....", "11.1", "44.4", ".4.1"}},
    {RULE_TRIPLE, {"333.", ".31.", "142.", "111."}},
    {RULE_PAIRS, {"....", "1133", "3142", "2244"}},
    {RULE_PAIRS, {"3311", "1144", "4411", "4422"}},
    {RULE_CHAIN, {".112", ".223", ".112", ".334"}},
    {RULE_CHAIN, {"1.12", "2.23", "3.34", "3.34"}},
    {RULE_CHAIN, {"....", "22.3", "11.2", "32.2"}},
    {RULE_CHAIN, {"223.", "2.1.", "413.", "112."}},
};

const Crowd *crowd_find(Rule rule, int number)
{
    for (size_t index = 0; index < sizeof crowds / sizeof *crowds; index++)
        if (crowds[index].rule == rule && number-- == 0)
            return &crowds[index];
    return NULL;
}

int crowd_count(Rule rule)
{
    int count = 0;
    while (crowd_find(rule, count) != NULL)
        count++;
    return count;
}
