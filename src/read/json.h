/* Walks a JSON value, or the Python or numpy one like it, across lines, and keeps none of it. */
#ifndef READ_JSON_H
#define READ_JSON_H

#include "read/lines.h"

enum { JSON_DEPTH_MAX = 16, JSON_LENGTH_MAX = 1 << 20 };

/* After a fault every call finds nothing, so a caller need only look at `failed` when done. */
typedef struct {
    Lines *lines;
    Error *error;
    int64_t limit; /* the offset that a look ahead must not pass */
    int depth;
    bool failed;
    bool at_first; /* nothing has been taken from the innermost list or object */
} Json;

/* Fails the walk with a message as for printf, unless it has failed already. */
#define JSON_REFUSE(json, ...) \
    ((json)->failed = (json)->failed || !error_set((json)->error, __VA_ARGS__))

/* The next character that is not white space, or -1. */
int json_peek(Json *json);

/* Enters the list or object that this bracket opens, if it comes next. */
bool json_enter(Json *json, char bracket);

/* Moves to the next item of a list, or leaves it and returns false. */
bool json_next_item(Json *json);

/* Moves to the next value of an object, or leaves it and returns false. The key has its escapes
 * decoded, and is cut short if it is long. */
bool json_next_member(Json *json, Phrase *key);

/* Takes a number, a word, or a string with its quotes; valid until the next call. */
Span json_take_scalar(Json *json);

void json_skip_value(Json *json);

/* A place to come back to. Until then, the walk fails if it goes JSON_LENGTH_MAX further. */
typedef struct {
    LineMark place;
    Json before;
} JsonMark;

JsonMark json_mark(Json *json);

/* Whether the walk has gone too far from its mark. */
bool json_is_too_far(const Json *json);

/* Goes back to the mark and forgets any fault since, or stays and forgets the mark. */
void json_return(Json *json, const JsonMark *mark);
void json_stay(Json *json, const JsonMark *mark);

#endif
