/* Walks a JSON value, or the Python or numpy one like it, across lines, and keeps none of it. */
#ifndef READ_JSON_H
#define READ_JSON_H

#include "read/lines.h"

enum { JSON_DEPTH_MAX = 16 };

/* After a fault every call finds nothing, so a caller need only look at `failed` when done. */
typedef struct {
    Lines *lines;
    Error *error;
    size_t length;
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

/* Moves to the next value of an object, or leaves it and returns false. The key is cut short if
 * it is long. */
bool json_next_member(Json *json, Phrase *key);

/* Takes a number, a word, or a string with its quotes; valid until the next call. */
Span json_take_scalar(Json *json);

void json_skip_value(Json *json);

#endif
