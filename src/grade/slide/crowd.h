/* Boards for the faults that depend on the rest of the board, as when a program tests a row while
 * it slides a column. In these a rule's patterns lie across a line that is full or empty, beside a
 * lane that is empty or still, or next to equal tiles in another lane. */
#ifndef SLIDE_CROWD_H
#define SLIDE_CROWD_H

#include "grade/slide/cases.h"

enum { CROWD_SIDE = 4 };

/* Four lanes, each from the wall outwards, in exponents with a dot for an empty cell. */
typedef struct {
    Rule rule;
    char lanes[CROWD_SIDE][CROWD_SIDE + 1];
} Crowd;

int crowd_count(Rule rule);

/* The rule's board of this number, from 0. */
const Crowd *crowd_find(Rule rule, int number);

#endif
