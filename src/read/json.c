#include "read/json.h"

#include "base/number.h"

static void refuse(Json *json, const char *expected)
{
    JSON_REFUSE(json, "expected %s at %s; check the commas, quotes and brackets", expected,
                quote(json->lines->rest).text);
}

bool json_is_too_far(const Json *json)
{
    return lines_offset(json->lines) > json->limit;
}

static void next_line(Json *json)
{
    const Next next = lines_next(json->lines, json->error);
    json->failed = next == NEXT_FAILED && !json->lines->is_cut;
    if (next == NEXT_NONE)
        JSON_REFUSE(json, "the input ends inside a list or object; it may have been cut off");
}

static bool can_go_on(Json *json)
{
    json->failed = json->failed || json_is_too_far(json);
    return !json->failed;
}

/* A tuple is taken for a list, and so is the array( ) that numpy writes around one. */
static int as_json(Span *rest)
{
    if (span_skip(rest, "array(") || span_skip(rest, "tensor("))
        rest->start--;
    return *rest->start == '(' ? '[' : *rest->start == ')' ? ']' : span_first(*rest);
}

int json_peek(Json *json)
{
    Span *rest = &json->lines->rest;
    for (; can_go_on(json); next_line(json)) {
        span_skip_blanks(rest);
        if (!span_is_empty(*rest) && (*rest->start != '#' || json->lines->is_cut))
            return as_json(rest);
    }
    return -1;
}

static bool take(Json *json, char character)
{
    const bool found = json_peek(json) == character;
    json->lines->rest.start += found;
    return found;
}

bool json_enter(Json *json, char bracket)
{
    if (!take(json, bracket))
        return false;
    json->at_first = true;
    if (++json->depth > JSON_DEPTH_MAX)
        JSON_REFUSE(json, "the JSON is nested deeper than the limit of 16");
    return !json->failed;
}

/* Python allows a comma after the last item, and numpy writes none at all. */
static bool next(Json *json, char closing)
{
    const bool parted = json->at_first || take(json, ',') || closing == ']';
    json->at_first = false;
    if (take(json, closing)) {
        json->depth--;
        return false;
    }
    if (!parted)
        refuse(json, "',' or '}'");
    return !json->failed;
}

bool json_next_item(Json *json)
{
    return next(json, ']');
}

/* Takes what follows a backslash. Only ASCII is decoded, since no other key is ours. */
static char take_escaped(Span *rest)
{
    int code = 0;
    for (size_t digit = 1; span_first(*rest) == 'u' && span_length(*rest) > 4 && digit <= 4;
         digit++)
        code = digit_value(rest->start[digit]) >= 0 ? 16 * code + digit_value(rest->start[digit])
                                                    : 0x80;
    if (code >= ' ' && code <= '~') {
        rest->start += strlen("u0020");
        return (char)code;
    }
    return (char)(is_one_of(span_first(*rest), "\"'\\/") ? *rest->start++ : '\\');
}

bool json_next_member(Json *json, Phrase *key)
{
    if (!next(json, '}'))
        return false;
    Span name = json_take_scalar(json);
    if (is_one_of(span_first(name), "\"'"))
        name = (Span){name.start + 1, name.end - 1};
    size_t length = 0;
    while (!span_is_empty(name) && length < sizeof key->text - 1)
        key->text[length++] = (char)(span_skip(&name, "\\") ? take_escaped(&name) : *name.start++);
    key->text[length] = '\0';
    if (!take(json, ':'))
        refuse(json, "':'");
    return !json->failed;
}

/* A string that runs over the cut in a long line is no key or field of ours, and is given empty. */
static Span take_string(Json *json)
{
    Span *rest = &json->lines->rest;
    const char mark = *rest->start, *start = rest->start, *at = start + 1;
    for (bool is_escaped = false; can_go_on(json); start = NULL, at = rest->start) {
        for (; at < rest->end && (is_escaped || *at != mark); at++)
            is_escaped = !is_escaped && *at == '\\';
        if (at < rest->end) {
            rest->start = at + 1;
            return start != NULL ? (Span){start, rest->start} : span_of("\"\"");
        }
        if (json->lines->is_cut)
            next_line(json);
        else
            refuse(json, "a string that ends on its line");
    }
    return span_of("");
}

Span json_take_scalar(Json *json)
{
    const int first = json_peek(json);
    Span *rest = &json->lines->rest;
    if (first == '"' || first == '\'')
        return take_string(json);
    Span word = {rest->start, rest->start};
    for (int open = 0; first >= 0 && first != '[' && word.end < rest->end &&
                       !is_one_of(*word.end, " \t,:[]{}\"'");
         word.end++)
        if ((open += (*word.end == '(') - (*word.end == ')')) < 0)
            break;
    if (span_is_empty(word))
        refuse(json, "a value");
    rest->start = word.end;
    /* numpy writes 2 as np.int64(2). */
    Span inside = word;
    return span_skip(&inside, "np.") && span_has(word, '(')
               ? span_trim((Span){span_find(word, '('), word.end}, "()")
               : word;
}

void json_skip_value(Json *json)
{
    Phrase key;
    if (json_enter(json, '[')) {
        while (json_next_item(json))
            json_skip_value(json);
    } else if (json_enter(json, '{')) {
        while (json_next_member(json, &key))
            json_skip_value(json);
    } else {
        json_take_scalar(json);
    }
}

JsonMark json_mark(Json *json)
{
    const JsonMark mark = {lines_mark(json->lines), *json};
    const int64_t limit = lines_offset(json->lines) + JSON_LENGTH_MAX;
    json->limit = limit < json->limit ? limit : json->limit;
    return mark;
}

void json_return(Json *json, const JsonMark *mark)
{
    lines_return(json->lines, mark->place);
    *json = mark->before;
}

void json_stay(Json *json, const JsonMark *mark)
{
    input_stay(json->lines->input, mark->place.line);
    json->limit = mark->before.limit;
}
