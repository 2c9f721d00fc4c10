/* Judges how games end, in any language: by whether they stop, and by the words that they show. */
#ifndef GAME_ENDING_H
#define GAME_ENDING_H

#include "grade/game/findings.h"

enum { SAID_MAX = 512, VOCABULARY_SIZE = 4096 };

/* Hashes of the words that some turns showed. A zeroed one is empty. */
typedef struct {
    int count;
    uint64_t words[SAID_MAX];
} Said;

/* Adds those of the last turn, even if they were wiped at once. */
void said_add(Said *said, const Console *console);

/* A game that came to a dead board, or to a win. */
typedef struct {
    Aspect aspect;
    bool has_stopped;
    Verdict trouble; /* that the keys after its end led to, or a pass */
    Said said;       /* at its end, and after those keys */
    Step step;       /* that ended it, or that led to the trouble */
} End;

/* A word that was shown while a game went on. */
typedef struct {
    uint64_t hash;
    bool was_roomy; /* at some board with so much room that no game could have thought it lost */
    int step;       /* where it first was, among `crowded`, or -1 */
} KnownWord;

/* A zeroed one is ready. */
typedef struct {
    int word_count, crowded_count, end_count;
    KnownWord words[VOCABULARY_SIZE];
    Step *crowded;
    End *ends;
} Endings;

/* Learns the words of a step after which the game did go on. */
void endings_hear(Endings *endings, const Said *said, const Step *step);

/* Whether any of the words has never been shown while a game went on. */
bool endings_find_news(const Endings *endings, const Said *said);

/* Returns a zeroed end, to be filled in. */
End *endings_add(Endings *endings);

/* Call it last, when the most words are known. */
void endings_judge(const Endings *endings, Findings *findings);

void endings_free(Endings *endings);

#endif
