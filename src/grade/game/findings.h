/* The groups of a whole game, the faults that play shows in each, and how a student is told. */
#ifndef GAME_FINDINGS_H
#define GAME_FINDINGS_H

#include "grade/game/discover.h"

/* The first four are the directions. */
typedef enum {
    ASPECT_SPAWN = DIRECTION_COUNT,
    ASPECT_NO_CHANGE,
    ASPECT_GOES_ON,
    ASPECT_ENDS,
    ASPECT_SCORE,
    ASPECT_WIN,
    ASPECT_COUNT,
} Aspect;

/* One key, and what came of it. A zeroed one is ready. */
typedef struct {
    Direction direction;
    Board before, after; /* the same, if it showed no other */
    Text screen;
    ChildEnd end; /* of the program by then */
    int code;
} Step;

void step_copy(Step *copy, const Step *step);

/* The steps that went wrong in one way, for one key. */
typedef struct {
    Aspect aspect;
    Verdict verdict;
    Mistake mistake;
    int count;
    Step example; /* the one with the fewest tiles */
} Finding;

/* A zeroed one is ready. */
typedef struct {
    int64_t keys, games;
    int judged, right; /* steps */
    bool is_reached[ASPECT_COUNT], has_failed[ASPECT_COUNT];
    int count;
    Finding *list;
} Findings;

void findings_plan(const Task *task, Result *result);

/* The mistake is only for the verdict wrong. */
void findings_add(Findings *findings, Aspect aspect, Verdict verdict, Mistake mistake,
                  const Step *step);

/* Fills in the result, but for its log. */
void findings_report(Findings *findings, const Controls *controls, const Console *console,
                     Result *result);

void findings_free(Findings *findings);

#endif
