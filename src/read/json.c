/* A record is parsed into an array of nodes, in the order in which its values begin:
 *
 *     {"score": 8, "s": [[2, 0], [0, 4]]}        { 8 [ [ 2 0 [ 0 4
 *
 * The first record is the whole value. One that is too large for that, or is a list of records, is
 * entered instead: its node stays, and each of its members is a record in turn. So a value of any
 * length takes bounded memory.
 *
 * After a fault every step finds nothing, so only the outermost call need look for one. */
#include "read/json.h"

#include "base/input.h"
#include "base/number.h"

#include <string.h>

enum {
    DEPTH_MAX = 16,
    RECORD_LENGTH_MAX = 1 << 20,
    NODES_MAX = 1 << 13, /* The largest board that the web game could save has fewer nodes. */
    OBJECT_HEIGHT = 3,   /* An object's least height, which is more than any board's. */
};

/* Whether the text goes on as [3, "left", [[2,0],[0,0]]] does after its first bracket. */
static bool starts_mixed_list(Span text)
{
    const char *at = text.start;
    while (at < text.end && !is_one_of(*at, "[]{"))
        at++;
    const Span before = span_trim((Span){text.start, at}, " \t");
    return at < text.end && *at != ']' && !span_is_empty(before) && before.end[-1] == ',' &&
           (is_digit(*before.start) || is_one_of(*before.start, "\"'"));
}

/* Whether a JSON value starts here. Titles have brackets too: [INFO], [[a link]], {braces}. */
static bool starts_value(Span text)
{
    const bool is_brace = span_skip(&text, "{");
    if (!is_brace && !span_skip(&text, "["))
        return false;
    span_skip_blanks(&text);
    if (span_is_empty(text) || is_one_of(*text.start, is_brace ? "\"'" : "{"))
        return true;
    if (is_brace || !span_skip(&text, "["))
        return !is_brace && starts_mixed_list(text);
    span_skip_blanks(&text);
    return span_is_empty(text) || is_digit(*text.start) || is_one_of(*text.start, "[]{\"'-") ||
           span_skip(&text, "null") || span_skip(&text, "None") || span_skip(&text, "np.");
}

const char *json_find_start(Span line)
{
    span_skip_blanks(&line);
    if (starts_value(line))
        return line.start;
    const Span list = {span_find(line, '['), line.end};
    const Span label = span_trim((Span){line.start, list.start}, " \t");
    return !span_is_empty(label) && is_one_of(label.end[-1], "(=:,>") && starts_value(list)
               ? list.start
               : NULL;
}

static bool goes_on(Json *json)
{
    json->is_stopped |= lines_offset(json->lines) > json->limit && !json->has_failed;
    return !json->has_failed && !json->is_stopped;
}

static void fail_with(Json *json, const char *cause, const char *cure)
{
    if (goes_on(json))
        json->has_failed = !refuse(json->error, cause, cure);
}

static void expect(Json *json, const char *expected)
{
    fail_with(json, PHRASE("expected %s at %s", expected, quote(json->lines->rest).text),
              "check the commas, quotes and brackets");
}

static void next_line(Json *json)
{
    const Next next = lines_next(json->lines, json->error);
    json->has_failed = next == NEXT_FAILED && !json->lines->is_cut;
    if (next == NEXT_NONE)
        fail_with(json, "the input ends inside a list or object", "check that nothing was cut off");
}

/* The next character that is not white space, or -1. A tuple is taken for a list, and so is the
 * array( ) that numpy writes around one. */
static int peek(Json *json)
{
    Span *rest = &json->lines->rest;
    for (; goes_on(json); next_line(json)) {
        span_skip_blanks(rest);
        if (span_is_empty(*rest) || (*rest->start == '#' && !json->lines->is_cut))
            continue;
        if (span_skip(rest, "array(") || span_skip(rest, "tensor("))
            rest->start--;
        return *rest->start == '(' ? '[' : *rest->start == ')' ? ']' : span_first(*rest);
    }
    return -1;
}

static bool take(Json *json, char character)
{
    const bool found = peek(json) == character;
    json->lines->rest.start += found;
    return found;
}

/* A string that runs over the cut in a long line is no key or field of ours, and is given empty. */
static Span take_string(Json *json)
{
    Span *rest = &json->lines->rest;
    const char mark = *rest->start, *start = rest->start, *at = start + 1;
    for (bool is_escaped = false; goes_on(json); start = NULL, at = rest->start) {
        for (; at < rest->end && (is_escaped || *at != mark); at++)
            is_escaped = !is_escaped && *at == '\\';
        if (at < rest->end) {
            rest->start = at + 1;
            return start != NULL ? (Span){start, rest->start} : span_of("\"\"");
        }
        if (json->lines->is_cut)
            next_line(json);
        else
            expect(json, "a string that ends on its line");
    }
    return span_of("");
}

/* Takes a number, a word, or a string with its quotes. */
static Span take_plain(Json *json)
{
    const int first = peek(json);
    Span *rest = &json->lines->rest;
    if (first == '"' || first == '\'')
        return take_string(json);
    Span word = {rest->start, rest->start};
    for (int open = 0; first >= 0 && first != '[' && word.end < rest->end &&
                       (is_digit(*word.end) || !is_one_of(*word.end, ",] \t:[{}\"'"));
         word.end++)
        if ((open += (*word.end == '(') - (*word.end == ')')) < 0)
            break;
    if (span_is_empty(word))
        expect(json, "a value");
    rest->start = word.end;
    /* numpy writes 2 as np.int64(2). */
    Span inside = word;
    return span_skip(&inside, "np.") && span_has(word, '(')
               ? span_trim((Span){span_find(word, '('), word.end}, "()")
               : word;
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

/* Adds a node for the next value, and takes its key if it has one. */
static int add_node(Json *json, int parent)
{
    if (json->count == json->capacity) {
        json->capacity = 2 * json->capacity + 64;
        json->nodes = reallocate(json->nodes, (size_t)json->capacity * sizeof(Node));
    }
    Node *node = &json->nodes[json->count];
    *node = (Node){.parent = parent, .end = json->count + 1, .text = json->strings.length};
    text_reserve(&json->strings, 0);
    if (parent != NO_NODE && json->nodes[parent].bracket == '{') {
        Span key = take_plain(json);
        json->is_python |= span_first(key) != '"';
        if (is_one_of(span_first(key), "\"'"))
            key = (Span){key.start + 1, key.end - 1};
        for (; !span_is_empty(key); node->key_length++)
            text_add_byte(&json->strings,
                          span_skip(&key, "\\") ? take_escaped(&key) : *key.start++);
        if (!take(json, ':'))
            expect(json, "':'");
    }
    return json->count++;
}

/* Forgets this node, and all that came after it. */
static void drop_nodes(Json *json, int first)
{
    if (first < json->count)
        json->strings.length = json->nodes[first].text;
    json->count = first;
}

/* Moves to the next member of a list or object, or leaves it and returns false. Python allows a
 * comma after the last, and numpy writes none at all. */
static bool next_member(Json *json, char bracket, bool is_first)
{
    const bool is_parted = is_first || take(json, ',') || bracket == '[';
    if (take(json, bracket == '[' ? ']' : '}')) {
        json->depth--;
        return false;
    }
    if (!is_parted)
        expect(json, "',' or '}'");
    return goes_on(json);
}

static void open_bracket(Json *json, char bracket)
{
    take(json, bracket);
    if (++json->depth > DEPTH_MAX)
        fail_with(json, "the JSON is nested deeper than the limit of 16",
                  "pick the part that holds the boards with jq");
}

/* Whether a record's own board or fields may lie in this member of it. */
static bool is_essential(const Json *json, int member)
{
    const Node *node = &json->nodes[member];
    const Span key = json_key(json, member);
    return node->parent == json->record && json->nodes[json->record].bracket == '{' &&
           (node->bracket == '\0' || span_is(key, "board") || span_is(key, "grid"));
}

/* Past `room` nodes, members are parsed but not kept. What is essential gets twice as many. */
static void parse_value(Json *json, int index, int room)
{
    const int first = peek(json);
    Node *node = &json->nodes[index];
    node->line = json->lines->start.line;
    if (first != '[' && first != '{') {
        const Span word = take_plain(json);
        text_add_span(&json->strings, word);
        node->word_length = (int)span_length(word);
        return;
    }
    const char bracket = node->bracket = (char)first;
    int height = bracket == '{' ? OBJECT_HEIGHT : 1;
    room = index != json->record && is_essential(json, index) ? 2 * NODES_MAX : room;
    open_bracket(json, bracket);
    for (bool is_first = true; next_member(json, bracket, is_first); is_first = false) {
        const int member = add_node(json, index);
        parse_value(json, member, room);
        height = json->nodes[member].height < height ? height : json->nodes[member].height + 1;
        if (json->count - json->record > (is_essential(json, member) ? 2 * NODES_MAX : room)) {
            drop_nodes(json, member);
            json->is_partial = true;
        }
        /* A list of records gives each as soon as it has come. */
        json->is_stopped |=
            json->depth == 1 && bracket == '[' && height >= OBJECT_HEIGHT && !json->has_failed;
    }
    node = &json->nodes[index];
    node->height = height;
    node->end = json->count;
    node->offset = lines_offset(json->lines);
}

Next json_parse(Json *json, Error *error)
{
    json->error = error;
    json->limit = INT64_MAX;
    json->is_partial = json->is_stopped = false;
    for (; json->open != NO_NODE; json->open = json->nodes[json->open].parent) {
        const bool is_first = json->is_entered;
        json->is_entered = false;
        drop_nodes(json, json->nodes[json->open].end);
        if (next_member(json, json->nodes[json->open].bracket, is_first))
            break;
        if (json->has_failed || json->nodes[json->open].parent == NO_NODE)
            return json->has_failed ? error_at(error, json->lines->start.line) : NEXT_NONE;
    }
    const int depth = json->depth;
    json->record = add_node(json, json->open);
    const bool is_plain = !is_one_of(peek(json), "[{");
    json->start = lines_mark(json->lines);
    json->limit = is_plain ? INT64_MAX : lines_offset(json->lines) + RECORD_LENGTH_MAX;
    if (is_plain)
        json_accept(json);
    parse_value(json, json->record, NODES_MAX);
    json->depth = depth;
    return json->has_failed ? error_at(error, json->lines->start.line) : NEXT_FOUND;
}

void json_accept(Json *json)
{
    input_stay(json->lines->input, json->start.line);
}

void json_enter(Json *json)
{
    /* An object's plain members stay, as the fields of a board that it may hold. The others will be
     * parsed again, so here they become empty words. */
    Node *record = &json->nodes[json->record];
    FOR_EACH_MEMBER(member, json, json->record)
    json->nodes[member].bracket = '\0';
    record->end = record->bracket == '{' ? record->end : json->record + 1;
    lines_return(json->lines, json->start);
    json->limit = INT64_MAX;
    json->is_stopped = false;
    json->open = json->record;
    json->is_entered = true;
    open_bracket(json, record->bracket);
}

void json_begin(Json *json)
{
    drop_nodes(json, 0);
    json->open = NO_NODE;
    json->depth = 0;
    json->has_failed = json->is_entered = json->is_python = false;
}

int json_member(const Json *json, int object, const char *key)
{
    if (object == NO_NODE || json->nodes[object].bracket != '{')
        return NO_NODE;
    FOR_EACH_MEMBER(member, json, object)
    if (span_is(json_key(json, member), key))
        return member;
    return NO_NODE;
}
