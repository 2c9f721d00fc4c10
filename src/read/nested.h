/* Finds the boards inside JSON. */
#ifndef READ_NESTED_H
#define READ_NESTED_H

#include "base/error.h"
#include "read/caption.h"
#include "read/frame.h"
#include "read/json.h"
#include "read/options.h"

#include <stdbool.h>

typedef struct {
    const ReadOptions *options;
    Json json;
    int next;              /* The node to look at next. */
    bool has_flat_rows;    /* Each row of the outermost list is a whole board. */
    Phrase flat_list_cure; /* A jq command for the first key that seems to hold flat boards. */
} Nested;

/* Begins the value that comes next in the line. */
void nested_begin(Nested *nested);

/* Goes on to the value's next board. A direction that is a string in a list is added to the
 * caption. */
Next nested_find(Nested *nested, Caption *caption, Error *error);

/* Takes the board that nested_find found, and adds what its object says to `beside`. */
Next nested_take(Nested *nested, Frame *frame, Caption *beside, Error *error);

#endif
