/* Errors as values: the line, the cause and the cure. The caller knows the file and prints them. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/text.h"

typedef struct {
    int64_t line; /* 0 if there is none */
    char text[400];
} Error;

/* What came of asking for the next of something. */
typedef enum { NEXT_FAILED = -1, NEXT_NONE, NEXT_FOUND } Next;

/* Makes an error that has no line yet. Returns false, so that a caller can return it. */
bool error_set(Error *error, const char *format, ...) LIKE_PRINTF(2);

/* Adds to the text, and keeps the line. Returns false. */
bool error_append(Error *error, const char *format, ...) LIKE_PRINTF(2);

/* Gives the error its line, for a caller that knows it. Returns NEXT_FAILED. */
static inline Next error_at(Error *error, int64_t line)
{
    error->line = line;
    return NEXT_FAILED;
}

/* A piece of a message, returned by value so that it can be made among printf's arguments. */
typedef struct {
    char text[80];
} Phrase;

/* The word in quotes, cut short if it is long. */
Phrase quote(Span word);

/* The search for the name that a mistyped word was meant to be. Start with only `word` set. */
typedef struct {
    Span word;
    const char *name;
    int distance;
} Guess;

void guess_consider(Guess *guess, const char *name);

/* "did you mean 'PREFIXname'?", or `otherwise` if no name came close. */
Phrase guess_cure(const Guess *guess, const char *prefix, const char *otherwise);

#endif
