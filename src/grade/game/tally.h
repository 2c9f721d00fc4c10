/* The groups of a whole game, and the faults that play has shown in each. */
#ifndef GAME_TALLY_H
#define GAME_TALLY_H

#include "grade/game/controls.h"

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

enum { STEPS_LEAST = 50, SHOWN_LINES = 30, SHOWN_MAX = 6000 };

typedef struct {
    Verdict verdict;
    Mistake mistake;     /* if the verdict is wrong */
    Direction direction; /* of the last key, or NO_DIRECTION if play never began */
    Board before, after; /* the same, if it showed no other */
    ChildEnd end;
    int code;
    bool scrolls;          /* so the screen holds only what the last key brought */
    char shown[SHOWN_MAX]; /* the end of the screen */
} Step;

/* The faults of one kind. */
typedef struct {
    int count;
    Step example; /* the one with the fewest tiles */
} Faults;

/* A zeroed one is ready. */
typedef struct {
    int64_t keys, steps, games; /* a step is a key whose answer was judged */
    int64_t passes;             /* steps with a right board */
    Size size;
    bool is_reached[ASPECT_COUNT];
    Faults aspects[ASPECT_COUNT], mistakes[MISTAKE_COUNT], verdicts[VERDICT_COUNT];
} Tally;

/* Fills in how the game has ended, and what it shows. */
void fault_complete(Step *fault, const Console *console);

/* The aspect may be ASPECT_COUNT, for none. */
void tally_add(Tally *tally, Aspect aspect, const Step *fault);

void tally_plan(const Task *task, Result *result);

/* Fills in the result, but for its log. `controls` is NULL if none were found. */
void tally_explain(const Tally *tally, const Console *console, const Menus *menus,
                   const Controls *controls, Result *result);

#endif
