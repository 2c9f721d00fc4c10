/* Every way that the cells of a short line can be empty or equal, sorted by the rule it tests. */
#ifndef SLIDE_PATTERN_H
#define SLIDE_PATTERN_H

#include "grade/slide/cases.h"

enum { PATTERN_LENGTH = 4, PATTERNS_MAX = 16 };

/* From the wall outwards: 0 for an empty cell, and the same label for equal tiles. */
typedef struct {
    int labels[PATTERN_LENGTH];
} Pattern;

/* Lists the rule's patterns for a lane of this length, and returns how many there are. */
int patterns_list(Rule rule, int length, Pattern patterns[PATTERNS_MAX]);

/* Gives each label a rank. Successive turns go through every tile from 2 to 512. */
void pattern_choose_ranks(Rule rule, int turn, int ranks[PATTERN_LENGTH + 1]);

#endif
