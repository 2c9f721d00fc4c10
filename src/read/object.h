/* The board that one JSON list or object is by itself, and the fields beside it. */
#ifndef READ_OBJECT_H
#define READ_OBJECT_H

#include "read/frame.h"
#include "read/json.h"

/* Where a board that is being read goes. */
typedef struct {
    Json *json;
    const ReadOptions *options;
    Frame *frame;
    int64_t *ignored; /* set to the line of a key that is not ours, if it is 0 */
    bool has_board;
    unsigned said; /* a bit for each direction that is a string of the object */
} Parser;

/* Reads a list of rows, or a flat list of cells. */
void parser_read_rows(Parser *parser);

/* Reads the value of a member of an object: its board, a field, or something to ignore. */
void parser_read_member(Parser *parser, Span key);

#endif
