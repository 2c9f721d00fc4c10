/* Finds the name that a mistyped word was meant to be, for a message that asks "did you mean". */
#ifndef BASE_GUESS_H
#define BASE_GUESS_H

#include "base/error.h"
#include "base/span.h"

/* Start with only `word` set, and offer it each name with guess_consider. */
typedef struct {
    Span word;        /* The word that was typed. */
    const char *name; /* The closest name so far, or NULL. */
    int distance;     /* How many edits lie between the word and that name. */
} Guess;

void guess_consider(Guess *guess, const char *name);

/* "did you mean 'PREFIXname'?", or `otherwise` if no name came close. */
Phrase guess_cure(const Guess *guess, const char *prefix, const char *otherwise);

#endif
