#include "grade/slide/pattern.h"

#include <stddef.h>

/* A merge beside a tile of its own new value. Here each label is the double of the one before. */
static const Pattern chains[] = {
    {{1, 1, 0, 2}}, {{1, 1, 2, 0}}, {{1, 0, 1, 2}}, {{1, 1, 2, 3}},
    {{2, 1, 1, 0}}, {{2, 0, 1, 1}}, {{3, 2, 1, 1}}, {{0, 2, 1, 1}},
};

static Rule rule_of(const Pattern *pattern)
{
    int merges = 0, seen = 0, open = 0, open_at = 0, merged = 0;
    Rule rule = RULE_SLIDE;
    for (int at = 0; at < PATTERN_LENGTH; at++) {
        const int label = pattern->labels[at];
        if (label == 0)
            continue;
        if (label == open) {
            rule = ++merges == 2 ? RULE_PAIRS : at - open_at > 1 ? RULE_GAP : RULE_MERGE;
            merged = label;
            open = 0;
            continue;
        }
        if (label == merged)
            rule = RULE_TRIPLE;
        else if (label <= seen && merges == 0)
            rule = RULE_APART;
        seen = label > seen ? label : seen;
        open = label;
        open_at = at;
        merged = 0;
    }
    return rule;
}

/* Reads a number as a pattern, in base 5. Each pattern has one spelling: with its labels in order
 * of first use, and nothing past the end of the lane. */
static bool spell(Pattern *pattern, int number, int length)
{
    int seen = 0;
    for (int at = 0; at < PATTERN_LENGTH; at++, number /= PATTERN_LENGTH + 1) {
        const int label = pattern->labels[at] = number % (PATTERN_LENGTH + 1);
        if (label > seen + 1 || (label != 0 && at >= length))
            return false;
        seen = label > seen ? label : seen;
    }
    return true;
}

int patterns_list(Rule rule, int length, Pattern patterns[PATTERNS_MAX])
{
    int count = 0;
    for (size_t index = 0; rule == RULE_CHAIN && index < sizeof chains / sizeof *chains; index++)
        if (length >= PATTERN_LENGTH || chains[index].labels[PATTERN_LENGTH - 1] == 0)
            patterns[count++] = chains[index];
    for (int number = 1; number < 5 * 5 * 5 * 5; number++) {
        Pattern pattern;
        if (spell(&pattern, number, length) && rule_of(&pattern) == rule)
            patterns[count++] = pattern;
    }
    return count;
}

void pattern_choose_ranks(Rule rule, int turn, int ranks[PATTERN_LENGTH + 1])
{
    ranks[0] = 0;
    for (int label = 1; label <= PATTERN_LENGTH; label++) {
        /* Elsewhere labels are two ranks apart, so that no merge makes a neighbour's value. */
        const int odd = 1 + 2 * ((turn / 2 + label) % 5), even = 2 + 2 * ((turn / 2 + label) % 4);
        ranks[label] = rule == RULE_CHAIN ? turn % 6 + label : turn % 2 == 0 ? odd : even;
    }
}
