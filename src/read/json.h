/* Parses JSON, or a Python or numpy value that is like it, one record at a time. */
#ifndef READ_JSON_H
#define READ_JSON_H

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"
#include "read/lines.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { NO_NODE = -1 };

/* One value. Those that it holds come directly after it. */
typedef struct {
    char bracket;    /* [ or {, or NUL for a plain value */
    int height;      /* 0 if it is plain, 1 for a list of those, 2 for a list of such lists */
    int parent, end; /* the node that holds it, and the first that it does not hold */
    size_t text;     /* where its key, and then its word, lie among the strings */
    int key_length, word_length;
    int64_t line, offset; /* where it starts, and where it ends */
} Node;

typedef struct {
    Lines *lines;
    Node *nodes;
    int count, capacity; /* of the nodes */
    Text strings;        /* the keys and words of the nodes */
    int record;          /* the node that was parsed last, with all that it holds */
    int open;        /* the innermost list or object that is taken a member at a time, or NO_NODE */
    int depth;       /* of the brackets that are open */
    bool is_partial; /* the record has too many values, and only the first have nodes */
    bool is_stopped; /* it was not even parsed to its end */
    bool is_entered; /* nothing has been taken from `open` yet */
    LineMark start;  /* of the record */
    int64_t limit;   /* the offset that it must end by */
    bool is_python;  /* Some key of it is not in double quotes. */
    bool has_failed; /* `error` says why */
    Error *error;
} Json;

/* Where a list or object starts in the line, after any "name =", "label:" or "array(". Or NULL. */
const char *json_find_start(Span line);

/* Forgets the last value. */
void json_begin(Json *json);

/* Parses the value that comes next in the line or, if one is open, its next member. NEXT_NONE ends
 * the outermost value. */
Next json_parse(Json *json, Error *error);

/* One of these two follows each record: go on after it, or go back and take it a member at a time.
 */
void json_accept(Json *json);
void json_enter(Json *json);

static inline Span json_key(const Json *json, int node)
{
    const char *start = json->strings.bytes + json->nodes[node].text;
    return (Span){start, start + json->nodes[node].key_length};
}

/* A number, a word, or a string with its quotes; empty for a list or an object. */
static inline Span json_word(const Json *json, int node)
{
    const char *start = json_key(json, node).end;
    return (Span){start, start + json->nodes[node].word_length};
}

#define FOR_EACH_MEMBER(member, json, holder)                              \
    for (int(member) = (holder) + 1; (member) < (json)->nodes[holder].end; \
         (member) = (json)->nodes[member].end)

/* The first member of an object that has this key, or NO_NODE. */
int json_member(const Json *json, int object, const char *key);

#endif
