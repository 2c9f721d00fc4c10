/* In this list of records, each list under "state" is a board, with the score beside it:
 *
 *     {"id": 3, "steps": [{"score": 0, "state": [[2,2],[0,0]], "keys": [[0,1]]}, ...]}
 *
 * What an object is shows only at its end, since "board" may be its last key. So it is first read
 * through as if it were one board. If it is none, the walk returns to its start and searches its
 * members in turn, with a Level to hold the fields that were seen. A list is likewise measured
 * before it is read or entered. No look ahead passes 1 MiB, so memory is bounded. */
#include "read/nested.h"

#include "base/escape.h"

/* As [3, "left", [[2,0],[0,0]]], from after its first bracket. */
static bool starts_mixed_list(Span text)
{
    const char *at = text.start;
    while (at < text.end && !is_one_of(*at, "[]{"))
        at++;
    const Span before = span_trim((Span){text.start, at}, " \t");
    return at < text.end && *at != ']' && !span_is_empty(before) && before.end[-1] == ',' &&
           (is_digit(*before.start) || is_one_of(*before.start, "\"'"));
}

/* Titles start with brackets too: [INFO], [[a link]], {braces}. */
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

const char *nested_find(Span line)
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

/* Writes a jq command: the key, quoted for jq and for the shell, between these two parts. */
static void write_jq(Text *text, const char *before, const Phrase *key, const char *after)
{
    Text filter = {0};
    text_add(&filter, before);
    escape_json(&filter, span_of(key->text));
    text_add(&filter, after);
    text_add(text, "jq -c ");
    escape_shell(text, text_span(&filter));
    text_free(&filter);
}

static bool refuse_two_boards(const Phrase *first, const Phrase *second, Error *error)
{
    const bool are_numbered = is_digit(first->text[0]) && is_digit(second->text[0]);
    Text command = {0};
    if (are_numbered)
        write_jq(&command, ".. | objects | select(has(", first, ")) | [.[]]");
    else
        write_jq(&command, "del(.. | .", second, "?)");
    error_set(error, "the object has a board under %s and another under %s; %s, as with %s",
              quote(span_of(first->text)).text, quote(span_of(second->text)).text,
              are_numbered ? "make it a list" : "keep one", text_string(&command));
    text_free(&command);
    return false;
}

/* Counts a board under this key. False for the second. */
static bool hold(Level *level, const Phrase *key, Error *error)
{
    if (level->board_count++ == 0)
        level->board_key = *key;
    return level->board_count != 2 || refuse_two_boards(&level->board_key, key, error);
}

static void refuse_large_board(Json *json)
{
    json->failed =
        !error_set(json->error, "the object that has \"board\" is longer than the limit of 1 MiB; "
                                "pick that key, as with jq -c '.. | .board? | arrays'");
}

static bool is_object(const Level *level)
{
    return level != NULL && level->place == PLACE_UNDER_KEY;
}

static void note_ignored(const Nested *nested)
{
    if (*nested->ignored == 0)
        *nested->ignored = nested->json.lines->start.line;
}

static void look_at_list(Nested *nested, Level *level, const Phrase *key, Error *two_boards)
{
    const Shape shape = shape_measure(&nested->json, nested->options);
    if (shape_is_board(shape, PLACE_UNDER_KEY, nested->options))
        hold(level, key, two_boards);
    else if (nested->cure.length == 0 &&
             (shape.is_rows ? shape.size.columns : shape.scalars) == cells_wanted(nested->options))
        write_jq(&nested->cure, ".. | .", key, shape.is_rows ? "? | arrays | .[]" : "? | arrays");
}

/* Reads the object if it is one board, and otherwise enters it. */
static bool search_object(Nested *nested, Parser *parser)
{
    Json *json = &nested->json;
    Frame *frame = parser->frame;
    const JsonMark mark = json_mark(json);
    Level level = {.place = PLACE_UNDER_KEY};
    Error two_boards;
    frame->format = "json";
    json_enter(json, '{');
    for (Phrase key; json_next_member(json, &key); parser_read_member(parser, span_of(key.text)))
        if (!parser->has_board && strcmp(key.text, "board") != 0 && json_peek(json) == '[')
            look_at_list(nested, &level, &key, &two_boards);
    frame->move = direction_alone(parser->said);
    const bool is_large = json_is_too_far(json);
    if (parser->has_board || (json->failed && !is_large)) {
        if (is_large)
            refuse_large_board(json);
        json_stay(json, &mark);
        return true;
    }
    json_return(json, &mark);
    note_ignored(nested);
    if (level.board_count >= 2) {
        *json->error = two_boards;
        json->failed = true;
    }
    level.board_count = 0;
    level.fields = frame->fields;
    level.move = frame->move;
    if ((level.is_flawed = frame->is_flawed))
        level.flaw = frame->flaw;
    if (json_enter(json, '{'))
        nested->levels[json->depth - 1] = level;
    return false;
}

/* Reads the list if it is a board, and otherwise enters it. */
static bool search_list(Nested *nested, Parser *parser, Level *holder, const Phrase *key)
{
    Json *json = &nested->json;
    Frame *frame = parser->frame;
    const bool is_member = is_object(holder);
    if (is_member && strcmp(key->text, "board") == 0)
        refuse_large_board(json);
    const Shape shape = shape_measure(&nested->json, nested->options);
    if (json->failed ||
        !shape_is_board(shape, holder != NULL ? holder->place : PLACE_ALONE, nested->options)) {
        note_ignored(nested);
        const bool is_of_flat_boards =
            holder == NULL && shape_holds_flat_boards(shape, nested->options);
        if (json_enter(json, '['))
            nested->levels[json->depth - 1].place =
                is_of_flat_boards ? PLACE_AMONG_FLAT_BOARDS : PLACE_IN_LIST;
        return false;
    }
    if (is_member) {
        json->failed = !hold(holder, key, json->error);
        frame->fields = holder->fields;
        frame->move = holder->move;
        if (holder->is_flawed)
            frame_add_flaw(frame, &holder->flaw, holder->flaw.line);
    }
    parser_read_rows(parser);
    return true;
}

/* Takes one step into or past the next value, and returns whether that read a board. */
static bool search_value(Nested *nested, Frame *frame)
{
    Json *json = &nested->json;
    Level *holder = json->depth > 0 ? &nested->levels[json->depth - 1] : NULL;
    Parser parser = {
        .json = json, .options = nested->options, .frame = frame, .ignored = nested->ignored};
    Phrase key = {""};
    if (holder != NULL &&
        !(is_object(holder) ? json_next_member(json, &key) : json_next_item(json)))
        return false;
    const int first = json_peek(json);
    if (first != '{' && first != '[') {
        const Direction direction = direction_find(span_trim(json_take_scalar(json), "\"'"));
        if (!is_object(holder) && direction != NO_DIRECTION)
            *nested->said |= 1U << direction;
        return false;
    }
    frame_begin(frame, json->lines->start.line, NULL);
    const bool is_found =
        first == '{' ? search_object(nested, &parser) : search_list(nested, &parser, holder, &key);
    /* No format would write what lies around it. */
    frame->is_inner = holder != NULL;
    if (frame->is_inner)
        frame->format = NULL;
    return is_found;
}

Next nested_next(Nested *nested, Frame *frame, Error *error)
{
    Json *json = &nested->json;
    bool is_found;
    if (!nested_is_open(nested))
        *json = (Json){.lines = json->lines, .limit = INT64_MAX};
    json->error = error;
    nested->is_used = true;
    do
        is_found = search_value(nested, frame);
    while (!is_found && nested_is_open(nested));
    frame->is_json = true;
    return json->failed ? error_at(error, json->lines->start.line)
           : is_found   ? NEXT_FOUND
                        : NEXT_NONE;
}
