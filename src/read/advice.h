/* Watches the rows and text that the reader takes, to give its errors a cure that fits the input,
 * and to warn of text that was probably meant to be read. */
#ifndef READ_ADVICE_H
#define READ_ADVICE_H

#include "read/scanner.h"

/* The option that would read lines like some line, such as "--from '{skip} {cells} {move}'". It is
 * empty unless that line holds a board among other words, or has one direction word. */
typedef struct {
    char text[160];
} Advice;

typedef struct {
    const ReadOptions *options;
    bool has_warned, has_advised;
    bool has_start;        /* a line of text starts as a log does */
    bool starts_with_zero; /* the last row does */
    Advice for_rows;       /* of the group that is being gathered */
    Advice for_text;       /* of the first text that has any */
} Adviser;

void adviser_open(Adviser *adviser, const ReadOptions *options);

/* For each row of a group, counted from 0. Refuses a first one that is a header: 0,1,2... */
bool adviser_see_row(Adviser *adviser, const Piece *piece, int index, Error *error);

/* For text before the first board, and for text or a comment that comes after rows. */
void adviser_see_title(Adviser *adviser, const Piece *piece);
void adviser_see_footer(Adviser *adviser, const Piece *piece);

/* Gives the error for this row a better cure, if there is one. Returns false. */
bool adviser_cure_row(Adviser *adviser, const Piece *piece, Error *error);

/* If there is any advice, makes it the error's cure. */
void adviser_give(Adviser *adviser, const Advice *advice, Error *error);

#endif
