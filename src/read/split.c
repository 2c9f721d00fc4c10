#include "read/split.h"

#include "base/number.h"

static void skip_spaces(Splitter *splitter)
{
    while (splitter->at_spaces && span_first(splitter->rest) == ' ')
        splitter->rest.start++;
}

bool split_next(Splitter *splitter, Span *word)
{
    Span *rest = &splitter->rest;
    if (splitter->is_done)
        return false;
    skip_spaces(splitter);
    *word = (Span){rest->start, rest->start};
    if (splitter->keeps_quotes && is_one_of(span_first(*rest), "\"'")) {
        const char *closing = span_find((Span){rest->start + 1, rest->end}, *rest->start);
        word->end = closing < rest->end ? closing : word->end;
    }
    while (word->end < rest->end && !is_one_of(*word->end, splitter->separators) &&
           !(splitter->at_spaces && *word->end == ' '))
        word->end++;
    rest->start = word->end;
    skip_spaces(splitter);
    splitter->is_done = span_is_empty(*rest);
    splitter->ending = splitter->is_done ? '\0' : ' ';
    if (is_one_of(span_first(*rest), splitter->separators))
        splitter->ending = *rest->start++;
    return true;
}

bool split_counts_up(Span line)
{
    Splitter splitter = split_line(line, ",;\t|", true);
    uint64_t count = 0, number;
    for (Span word; split_next(&splitter, &word);) {
        word = span_trim(word, "\"");
        if ((count > 0 || !span_is_empty(word)) &&
            (!number_read(word, count, &number) || number != count++))
            return false;
    }
    return count >= 3;
}
