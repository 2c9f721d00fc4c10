/* The one splitter of a line into words. A word ends at each separator and, if `at_spaces`, at a
 * run of spaces. With the separator "," the line
 *
 *     2, 4  "8",,
 *
 * is five words: 2, 4, "8" and two blank ones. Without `at_spaces`, a word keeps its spaces. */
#ifndef READ_SPLIT_H
#define READ_SPLIT_H

#include "base/span.h"

typedef struct {
    Span rest;
    const char *separators;
    bool at_spaces;
    bool keeps_quotes; /* nothing ends a word inside the quotes that it starts with */
    bool is_done;      /* the last word has been taken */
    char ending; /* what ended the word that was taken: a separator, a space, or 0 for the last */
} Splitter;

static inline Splitter split_line(Span line, const char *separators, bool at_spaces)
{
    return (Splitter){.rest = line, .separators = separators, .at_spaces = at_spaces};
}

/* Takes the next word. Even an empty line has one. */
bool split_next(Splitter *splitter, Span *word);

/* Whether the words of the line are 0, 1, 2 and so on, perhaps after a blank one. */
bool split_counts_up(Span line);

#endif
