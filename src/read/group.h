/* Cuts a group of rows into boards, and refuses a group that could be cut in two ways. */
#ifndef READ_GROUP_H
#define READ_GROUP_H

#include "read/stack.h"

typedef struct {
    bool is_closed;   /* no row can be added until all are taken */
    bool has_yielded; /* a board has been taken from it */
    Fields trailer;   /* of the last board; none are given if there is no trailer */
    Stack stack;
} Group;

void group_empty(Group *group, const ReadOptions *options);

/* For a row that is not like those in the group: closes the group if they are whole boards, and
 * otherwise refuses the row. */
bool group_close_at(Group *group, const Row *row, Error *error);

/* Takes the first board of a group that is closed or full, as a frame that is not yet finished. */
Next group_take(Group *group, Frame *frame, Error *error);

#endif
