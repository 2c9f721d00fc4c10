/* Advice for text that is not read as its writer may have meant. */
#ifndef READ_ADVICE_H
#define READ_ADVICE_H

#include "read/frame.h"

/* The options that would read lines like this one, if it holds a board among other words or has a
 * direction word in it: "--from '{skip} {cells} {move}'". Otherwise the text is empty. */
typedef struct {
    char text[160];
} Advice;

Advice advice_for_line(Span line, const ReadOptions *options);

/* If there is any advice, makes it the error's cure. */
void advice_give(const Advice *advice, Error *error);

/* Refuses a row that counts 0, 1, 2 and so on, as pandas writes above a table. */
bool advice_check_header(Span line, int count, const ReadOptions *options, Error *error);

/* Whether a comment or text is nearly a trailer, as "# Score = 120" is. Sets the warning if so. */
bool advice_on_trailer(Span text, bool is_comment, Error *warning);

#endif
