/* The boards of the built-in test cases. Each is made on demand, the same on every run and
 * machine. */
#ifndef GRADE_SLIDE_CASES_H
#define GRADE_SLIDE_CASES_H

#include "game/board.h"

#include <stdint.h>

/* What a case tests. cases.c has a name and a summary for each. */
typedef enum {
    RULE_SLIDE,
    RULE_APART,
    RULE_MERGE,
    RULE_GAP,
    RULE_TRIPLE,
    RULE_PAIRS,
    RULE_CHAIN,
    RULE_SPARSE,
    RULE_STILL,
    RULE_LAST_MERGE,
    RULE_DEAD,
    RULE_WIN,
    RULE_RANDOM,
    RULE_COUNT,
} Rule;

const char *rule_name(Rule rule);

/* What the rule's cases test, for a student. */
const char *rule_summary(Rule rule);

/* How many cases the rule has in this direction. RULE_RANDOM has none until they are asked for. */
int rule_case_count(Rule rule, Direction direction, Size size);

/* Fills an empty board with the case of this number, from 0. Only RULE_RANDOM uses the seed. */
void rule_make_board(Rule rule, Direction direction, int number, uint64_t seed, Board *board);

#endif
