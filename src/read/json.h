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

/* A node is one value. The nodes of the values that it holds come directly after it. */
typedef struct {
    char bracket; /* This is [ or {, or NUL for a plain value. */
    /* This is 0 for a plain value, 1 for a list of those, 2 for a list of such lists. */
    int height;
    int parent, end; /* The node that holds this one, and the first node past its members. */
    size_t text;     /* Where its key, and then its word, lie in `strings`. */
    int key_length, word_length;
    int64_t line, offset; /* The line that it starts on, and the offset that it ends at. */
} Node;

typedef struct {
    Lines *lines;
    Node *nodes;
    int count, capacity; /* The nodes in use, and the nodes allocated. */
    Text strings;        /* The keys and words of the nodes. */
    int record;          /* The node of the record, which is the value that was parsed last. */
    int open;        /* The innermost list or object being taken a member at a time, or NO_NODE. */
    int depth;       /* How many brackets are open. */
    bool is_partial; /* The record has too many values, and only the first have nodes. */
    bool is_stopped; /* The record was not parsed to its end. */
    bool is_entered; /* Nothing has been taken from `open` yet. */
    LineMark start;  /* Where the record starts. */
    int64_t limit;   /* The offset that the record must end by. */
    bool is_python;  /* Some key is not in double quotes. */
    bool has_failed; /* Parsing has failed, and `error` says why. */
    Error *error;
} Json;

/* Where a list or object starts in the line, after any "name =", "label:" or "array(". Or NULL. */
const char *json_find_start(Span line);

/* Forgets the last value. */
void json_begin(Json *json);

/* Parses the value that comes next in the line or, if one is open, its next member. NEXT_NONE ends
 * the outermost value. */
Next json_parse(Json *json, Error *error);

/* Call one of these after each record. json_accept goes on after the record, and json_enter goes
 * back to take it a member at a time. */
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
