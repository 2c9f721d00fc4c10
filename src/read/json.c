#include "read/json.h"

static void refuse(Json *json, const char *expected)
{
    JSON_REFUSE(json, "expected %s at %s; check the commas, quotes and brackets", expected,
                quote(json->lines->rest).text);
}

int json_peek(Json *json)
{
    Span *rest = &json->lines->rest;
    while (!json->failed) {
        span_skip_blanks(rest);
        if (!span_is_empty(*rest) && *rest->start != '#')
            return span_first(*rest);
        const Next next = lines_next(json->lines, json->error);
        json->length += span_length(*rest) + 1;
        json->failed = next == NEXT_FAILED;
        if (next == NEXT_NONE)
            JSON_REFUSE(json, "the input ends inside a list or object; it may have been cut off");
        if (json->length > LINE_LENGTH_MAX)
            JSON_REFUSE(json, "the JSON value is longer than the limit of 1 MiB");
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

bool json_next_member(Json *json, Phrase *key)
{
    if (!next(json, '}'))
        return false;
    const Span name = span_trim(json_take_scalar(json), "\"'");
    const size_t length =
        span_length(name) < sizeof key->text ? span_length(name) : sizeof key->text - 1;
    memcpy(key->text, name.start, length);
    key->text[length] = '\0';
    if (!take(json, ':'))
        refuse(json, "':'");
    return !json->failed;
}

Span json_take_scalar(Json *json)
{
    const int first = json_peek(json);
    Span *rest = &json->lines->rest;
    const char *end = rest->start;
    if (first == '"' || first == '\'') {
        for (end++; end < rest->end && *end != first; end++)
            end += *end == '\\' && end + 1 < rest->end;
        end = end < rest->end ? end + 1 : rest->start;
    } else {
        while (first >= 0 && end < rest->end && !is_one_of(*end, " \t,:[]{}\"'"))
            end++;
    }
    const Span scalar = {rest->start, end};
    if (span_is_empty(scalar))
        refuse(json, "a value");
    rest->start = end;
    return scalar;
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
