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

/* The groups that a whole game is marked on. The values before these are the four directions. */
typedef enum {
    ASPECT_SPAWN = DIRECTION_COUNT,
    ASPECT_NO_CHANGE,
    ASPECT_GOES_ON,
    ASPECT_ENDS,
    ASPECT_SCORE,
    ASPECT_WIN,
    ASPECT_COUNT,
} Aspect;

enum {
    GAMES_MOST = 60,          /* No more games than this are played for one mark. */
    VOCABULARY_SIZE = 4096,   /* The slots for words, of which half may be used. */
    FIRST_SHOWINGS_MAX = 200, /* The most steps that are kept as possible early ends. */
};

/* One key, and what came of it. */
typedef struct {
    Direction direction; /* The direction that the key is meant for. */
    Board before, after; /* These are equal if the program showed no board. */
    Excerpt screen;      /* What the program showed after the key. */
    ChildEnd end;        /* Whether the program still ran after the key, or how it ended. */
    int code;            /* Its exit status or signal, if it ended. */
} GameStep;

/* The steps that went wrong in one way, with one key. */
typedef struct {
    Aspect aspect;
    Verdict verdict;
    Mistake mistake;
    int count;
    GameStep example; /* The step with the fewest tiles. */
} FaultTally;

/* A word that was shown while a game went on. */
typedef struct {
    uint64_t hash;  /* This is 0 in an empty slot. */
    bool was_roomy; /* The word has come with a board too empty for any game to think it lost. */
    int count;      /* How many steps have shown it. */
    int step; /* The index in `first_showings` of the step that first showed the word, or -1. */
} KnownWord;

/* A game that came to a dead board, or to a win. Each key was then pressed once more. */
typedef struct {
    Aspect aspect;     /* ASPECT_ENDS or ASPECT_WIN. */
    bool has_stopped;  /* The program exited, or began a new game. */
    Verdict trouble;   /* The crash, hang or flood that those keys led to, or VERDICT_PASS. */
    WordSet announced; /* The words of the step that ended it. */
    WordSet said;      /* The words that were shown at the end, and after those keys. */
    GameStep step;     /* The step that ended the game, or that led to the trouble. */
} GameEnd;

/* All that play has shown. Start with a zeroed one. */
typedef struct {
    int64_t keys, games;           /* How many keys were pressed, and how many games begun. */
    int64_t keys_with_enter;       /* How many of those keys were typed in line mode. */
    int learned;                   /* How many steps' words have been learned. */
    int judged, right;             /* How many steps were judged, and how many were right. */
    bool is_reached[ASPECT_COUNT]; /* Play has put this aspect to the test. */
    bool has_failed[ASPECT_COUNT];
    int tally_count, word_count, first_showing_count, end_count;
    FaultTally *tallies;
    KnownWord words[VOCABULARY_SIZE];            /* A hash table with linear probing. */
    GameStep first_showings[FIRST_SHOWINGS_MAX]; /* The steps that showed a new word. */
    GameEnd ends[GAMES_MOST];
} Findings;

/* Adds to the result a group for each aspect that the task asks for. */
void findings_plan(const Task *task, Result *result);

/* Counts a step that went wrong. The mistake is ignored unless the verdict is VERDICT_WRONG. */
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
