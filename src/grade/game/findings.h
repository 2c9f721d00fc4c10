/* Keeps what play has shown, judges how the games ended, and fills in the result. */
#ifndef GRADE_GAME_FINDINGS_H
#define GRADE_GAME_FINDINGS_H

#include "game/board.h"
#include "grade/game/console.h"
#include "grade/game/controls.h"
#include "grade/game/words.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/task.h"
#include "play/mistake.h"

#include <stdbool.h>
#include <stdint.h>

/* The groups of a whole game. The first four are the directions. */
typedef enum {
    ASPECT_SPAWN = DIRECTION_COUNT,
    ASPECT_NO_CHANGE,
    ASPECT_GOES_ON,
    ASPECT_ENDS,
    ASPECT_SCORE,
    ASPECT_WIN,
    ASPECT_COUNT,
} Aspect;

enum { GAMES_MOST = 60, VOCABULARY_SIZE = 4096, CROWDED_MAX = 200 };

/* One key, and what came of it. */
typedef struct {
    Direction direction; /* that the key is meant for */
    Board before, after; /* the same, if it showed no other */
    Excerpt screen;
    ChildEnd end; /* this and the code are the child's, after the key */
    int code;
} GameStep;

/* The steps that went wrong in one way, with one key. */
typedef struct {
    Aspect aspect;
    Verdict verdict;
    Mistake mistake;
    int count;
    GameStep example; /* the one with the fewest tiles */
} FaultTally;

/* A word that was shown while a game went on. */
typedef struct {
    uint64_t hash;  /* 0 in an empty slot */
    bool was_roomy; /* it came at a board with so much room that no game could think it lost */
    int step;       /* the index in `crowded` of the step that first showed it, or -1 */
} KnownWord;

/* A game that came to a dead board, or to a win. */
typedef struct {
    Aspect aspect;    /* ASPECT_ENDS or ASPECT_WIN */
    bool has_stopped; /* it exited or began again */
    Verdict trouble;  /* that the keys after its end led to, or a pass */
    WordSet said;     /* at its end, and after those keys */
    GameStep step;    /* that ended it, or that led to the trouble */
} GameEnd;

/* A zeroed one is ready. */
typedef struct {
    int64_t keys, games;           /* how many were pressed, and begun */
    int judged, right;             /* steps */
    bool is_reached[ASPECT_COUNT]; /* play has put it to the test */
    bool has_failed[ASPECT_COUNT];
    int tally_count, word_count, crowded_count, end_count;
    FaultTally *tallies;
    KnownWord words[VOCABULARY_SIZE]; /* a hash table */
    GameStep crowded[CROWDED_MAX];    /* steps that showed a new word on a crowded board */
    GameEnd ends[GAMES_MOST];
} Findings;

/* Adds the groups. */
void findings_plan(const Task *task, Result *result);

/* Counts a step that went wrong. The mistake is only for the verdict wrong. */
void findings_add(Findings *findings, Aspect aspect, Verdict verdict, Mistake mistake,
                  const GameStep *step);

/* Learns the words of a step after which the game did go on. */
void findings_learn_words(Findings *findings, const WordSet *said, const GameStep *step);

/* Whether any of the words has never been shown while a game went on. */
bool has_new_word(const Findings *findings, const WordSet *said);

/* Judges the ends, and fills in the result, except for its log. Call it last, and once. */
void findings_report(Findings *findings, const Controls *controls, const Console *console,
                     Result *result);

#endif
