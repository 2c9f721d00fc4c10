#include "base/token.h"

Token token_take(Span *rest)
{
    static const char escapes[][2][4] = {{"\\n", "\n"},  {"\\t", "\t"}, {"\\e", "\033"},
                                         {"\\\\", "\\"}, {"{{", "{"},   {"}}", "}"}};
    const bool is_special = is_one_of(*rest->start, "{}\\");
    for (size_t index = 0; is_special && index < sizeof escapes / sizeof *escapes; index++)
        if (span_skip(rest, escapes[index][0]))
            return (Token){TOKEN_TEXT, span_of(escapes[index][1])};
    const Span first = {rest->start, rest->start + 1};
    Span after = {first.end, rest->end};
    while (*first.start == '{' && is_letter(span_first(after)))
        after.start++;
    const bool is_field = *first.start == '{' && span_skip(&after, "}");
    rest->start = is_field ? after.start : first.end;
    if (is_field)
        return (Token){TOKEN_FIELD, {first.end, after.start - 1}};
    return (Token){is_special ? TOKEN_STRAY : TOKEN_TEXT, first};
}

bool token_refuse(Token token, Span rest, Error *error)
{
    return refuse(error,
                  PHRASE("the template has a stray '%c' at %s", *token.text.start,
                         quote((Span){token.text.start, rest.end}).text),
                  "write it twice to mean the character");
}
