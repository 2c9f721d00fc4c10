/* The built-in test cases. Each is made on demand, the same on every run and machine. */
#ifndef GRADE_SLIDE_CASES_H
#define GRADE_SLIDE_CASES_H

#include "base/error.h"
#include "game/board.h"
#include "game/game.h"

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

/* A group is a rule in one direction. */
enum { GROUP_COUNT = RULE_COUNT * DIRECTION_COUNT };

static inline int group_of(Rule rule, Direction direction)
{
    return (int)rule * DIRECTION_COUNT + (int)direction;
}

static inline Rule group_rule(int group)
{
    return (Rule)(group / DIRECTION_COUNT);
}

static inline Direction group_direction(int group)
{
    return (Direction)(group % DIRECTION_COUNT);
}

typedef struct {
    int rows, columns;      /* of every board */
    uint64_t seed;          /* of the random cases */
    int sizes[GROUP_COUNT]; /* how many cases each group has; some have none */
} Suite;

typedef struct {
    int group;  /* as group_of gives it */
    int number; /* within its group, from 0 */
    Game game;  /* with its board, and a seed of its own */
} Case;

const char *rule_name(Rule rule);

/* Such as merge-left. */
Phrase group_name(int group);

/* What the rule's cases test, for a student. */
const char *rule_summary(Rule rule);

/* Works out how many cases each group has, with so many random ones in all. */
void suite_plan(Suite *suite, int rows, int columns, int random_count, uint64_t seed);

/* How many cases there are. */
int suite_size(const Suite *suite);

/* Makes one case, from 0. They come in the order of their groups. */
void suite_make(const Suite *suite, int index, Case *test);

#endif
