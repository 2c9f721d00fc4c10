/* Errors as values. The code that finds an error describes it. Its caller knows the name of the
 * file, and prints it. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include "base/span.h"
#include "base/text.h"

#include <stdbool.h>
#include <stdint.h>

enum { PHRASE_SIZE = 320 };

typedef struct {
    int64_t line;            /* The line of the input, or 0 if there is none. */
    char cause[PHRASE_SIZE]; /* What is wrong. */
    char cure[PHRASE_SIZE];  /* What the user can do about it. */
} Error;

/* What came of asking for the next of something. */
typedef enum { NEXT_FAILED = -1, NEXT_NONE, NEXT_FOUND } Next;

/* Makes an error that has no line yet. Returns false, so that a caller can return it. */
bool refuse(Error *error, const char *cause, const char *cure);

/* These amend an error, for a caller that knows more. They keep its line, and return false. */
bool error_prefix(Error *error, const char *prefix);
bool error_set_cure(Error *error, const char *cure);
bool error_add_cure(Error *error, const char *cure);

/* Gives the error its line. Returns NEXT_FAILED. */
static inline Next error_at(Error *error, int64_t line)
{
    error->line = line;
    return NEXT_FAILED;
}

/* A piece of a message, returned by value so that it can be made among a call's arguments. */
typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

Phrase phrase(const char *format, ...) LIKE_PRINTF(1);

/* As phrase, but gives a string, which lasts to the end of the statement. */
#define PHRASE(...) phrase(__VA_ARGS__).text

/* The word in quotes, cut short if it is long. */
Phrase quote(Span word);

#endif
