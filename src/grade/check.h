/* What a program can be required to get right. All but the first are words of --check. */
#ifndef GRADE_CHECK_H
#define GRADE_CHECK_H

typedef enum {
    CHECK_SLIDE, /* It is always required. */
    CHECK_SPAWN,
    CHECK_SEED,
    CHECK_SCORE,
    CHECK_STATUS,
    CHECK_EXIT,
    CHECK_TOKENS, /* It is about the form of an answer, and so has no groups of its own. */
    CHECK_COUNT
} Check;

static inline const char *check_name(Check check)
{
    static const char names[CHECK_COUNT][7] = {"slide",  "spawn", "seed",  "score",
                                               "status", "exit",  "tokens"};
    return names[check];
}

#endif
