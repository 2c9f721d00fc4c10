/* Searches a JSON value of any length for boards, and gives them one at a time. */
#ifndef READ_NESTED_H
#define READ_NESTED_H

#include "read/object.h"
#include "read/shape.h"

/* A list or an object that is being searched. All but `place` is for an object. */
typedef struct {
    ListPlace place;  /* of the values in it */
    int board_count;  /* of the lists under its keys that are boards */
    Phrase board_key; /* of the first */
    Fields fields;
    Direction move;
    bool is_flawed; /* a field is bad, which matters only if it holds a board */
    Error flaw;
} Level;

typedef struct {
    Json json;
    bool is_used; /* on any value so far */
    Text cure;    /* the jq command for the first key that seems to hold flat boards, or empty */
    const ReadOptions *options;
    int64_t *ignored; /* set to the first line with anything that no board holds, if it is 0 */
    unsigned *said;   /* gets a bit for each direction that is a string in a list */
    Level levels[JSON_DEPTH_MAX];
} Nested;

/* Where a list or object starts in the line, after any "name =", "label:" or "array(". Or NULL. */
const char *nested_find(Span line);

/* Whether a value has been entered and not yet left. */
static inline bool nested_is_open(const Nested *nested)
{
    return nested->json.depth > 0 && !nested->json.failed;
}

/* Reads on to the next board in the open value, or else in the one that starts the current line.
 * The frame is not yet finished. */
Next nested_next(Nested *nested, Frame *frame, Error *error);

#endif
