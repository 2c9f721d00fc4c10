/* A suite is all the test cases of a task, in the groups that marks are given for. A case is a
 * start and its moves, whether it is built in, random or the teacher's. */
#ifndef GRADE_SLIDE_SUITE_H
#define GRADE_SLIDE_SUITE_H

#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "grade/check.h"
#include "grade/slide/cases.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int group;  /* Its group's index in the suite. */
    int number; /* Its place in that group, from 0. */
    Game game;  /* The start. It always has a seed. */
    int move_count;
    const Direction *moves;
} Case;

/* One of the teacher's cases, as it is kept. */
typedef struct {
    Game game;
    int move_count;
    Direction *moves;
} StoredCase;

typedef enum {
    GROUP_OF_RULE,    /* The built-in cases of one rule in one direction. Their slides earn it. */
    GROUP_OF_CHECK,   /* One check in one direction. It is judged on the cases of the rules. */
    GROUP_OF_TEACHER, /* The games of one log. They must get all that is checked right. */
} GroupKind;

typedef struct {
    GroupKind kind;
    Text name;
    Rule rule;           /* for GROUP_OF_RULE */
    Check check;         /* for GROUP_OF_CHECK */
    Direction direction; /* for both of those */
    int count;           /* of its own cases */
    StoredCase *cases;   /* for GROUP_OF_TEACHER */
} CaseGroup;

/* Start with the first three set, and the rest zero. */
typedef struct {
    Size size;       /* of the built-in boards */
    uint64_t seed;   /* of the random boards */
    bool has_scores; /* The program is told the score, so a case need not start from 0. */
    int group_count, case_count;
    CaseGroup *groups;
} Suite;

/* Adds the groups of the rules, with so many random cases in all, and then those of the checks. */
void suite_add_built_in(Suite *suite, int random_count, const bool checks[CHECK_COUNT]);

/* Adds a group for the teacher's cases. */
void suite_add_group(Suite *suite, Span name);

/* Adds a case to the last group. */
void suite_add_case(Suite *suite, const Game *start, const Direction *moves, int move_count);

/* Makes one case, from 0. They come in the order of their groups. */
void suite_make(const Suite *suite, int index, Case *test);

/* The index of the group that this check of a case counts for, or -1 if there is none. */
int suite_group_for(const Suite *suite, int case_group, Check check);

void suite_free(Suite *suite);

/* Gives the game after the first so many moves of the case, and returns whether any changed it. */
bool case_play(const Case *test, int move_count, bool adds_tiles, Game *game);

#endif
