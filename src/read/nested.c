/* A board here is a list of rows, alone or in an object with its fields:
 *
 *     [[2, 0], [0, 4]]        {"board": [[2, 0], [0, 4]], "score": 8}
 *
 * The web game keeps {"grid": {"cells": ...}}, with a list for each column and an object for each
 * tile. Both are read by the same code, given a function that takes one cell. */
#include "read/nested.h"

#include "read/cell.h"
#include "read/json.h"

#include <inttypes.h>

typedef struct {
    Json json;
    const ReadOptions *options;
    Frame *frame;
    int64_t *ignored;
    bool has_board;
} Parser;

/* Titles start with brackets too: [INFO], [[a link]], {braces}. */
static bool starts_value(Span text)
{
    const bool is_object = span_skip(&text, "{");
    if (!is_object && !span_skip(&text, "["))
        return false;
    span_skip_blanks(&text);
    if (span_is_empty(text) || is_one_of(*text.start, is_object ? "\"'" : "{"))
        return true;
    if (is_object || !span_skip(&text, "["))
        return false;
    span_skip_blanks(&text);
    return span_is_empty(text) || is_digit(*text.start) || is_one_of(*text.start, "[]\"'-") ||
           span_skip(&text, "null") || span_skip(&text, "None");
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

static void ignore(Parser *parser)
{
    if (*parser->ignored == 0)
        *parser->ignored = parser->json.lines->number;
    json_skip_value(&parser->json);
}

static Tile take_cell(Json *json)
{
    Tile value = 0;
    if (is_one_of(json_peek(json), "[{")) {
        json_skip_value(json);
        JSON_REFUSE(json, "a list or object stands where a tile should; to split a list of boards, "
                          "use jq -c '.[]'");
    }
    const Span word = json_take_scalar(json);
    const NumberKind kind =
        json->failed || cell_is_null(word) ? NUMBER_WHOLE : cell_read(word, &value);
    if (kind != NUMBER_WHOLE)
        json->failed = !cell_refuse(word, kind, json->error);
    return value;
}

/* Takes the cell that is item `y` of list `x`. */
typedef Tile CellFunction(Parser *parser, int x, int y);

static Tile take_plain_cell(Parser *parser, int x, int y)
{
    (void)x;
    (void)y;
    return take_cell(&parser->json);
}

/* A tile's position says again where it is, which shows whether the lists really are columns. */
static void check_position(Parser *parser, int x, int y)
{
    Json *json = &parser->json;
    for (Phrase key; json_next_member(json, &key);) {
        const bool is_x = strcmp(key.text, "x") == 0;
        if (!is_x && strcmp(key.text, "y") != 0) {
            ignore(parser);
            continue;
        }
        const Tile given = take_cell(json);
        if (given != (is_x ? x : y))
            JSON_REFUSE(json,
                        "the tile in cells[%d][%d] has %s=%" PRId64
                        "; the web game's cells are [x][y], a list for each column",
                        x, y, key.text, given);
    }
}

static Tile take_web_cell(Parser *parser, int x, int y)
{
    Json *json = &parser->json;
    if (!json_enter(json, '{')) {
        if (!cell_is_null(json_take_scalar(json)))
            JSON_REFUSE(json, "a cell of the web game is null or {position, value}; put plain rows "
                              "under the key \"board\"");
        return 0;
    }
    Tile value = 0;
    for (Phrase key; json_next_member(json, &key);) {
        if (strcmp(key.text, "value") == 0)
            value = take_cell(json);
        else if (strcmp(key.text, "position") == 0 && json_enter(json, '{'))
            check_position(parser, x, y);
        else
            ignore(parser);
    }
    if (value == 0)
        JSON_REFUSE(json, "the tile in cells[%d][%d] has no value", x, y);
    return value;
}

/* Reads from its first item, if `more`, to the end of a list that has been entered. */
static void read_row(Parser *parser, CellFunction *take, bool more)
{
    Json *json = &parser->json;
    Frame *frame = parser->frame;
    for (int index = 0; more; more = json_next_item(json), index++) {
        const Tile value = take(parser, frame->game.board.rows, index);
        json->failed = json->failed || !frame_add_cell(frame, value, json->error);
        if (!json->failed)
            frame_check_tiles(frame, 1, parser->options, json->lines->number);
    }
    json->failed = json->failed || !frame_end_row(frame, json->error);
}

static void read_lists(Parser *parser, CellFunction *take)
{
    Json *json = &parser->json;
    if (parser->has_board || !json_enter(json, '['))
        JSON_REFUSE(json, "the object needs one board, as a list of rows");
    parser->has_board = true;
    bool more = json_next_item(json);
    const bool is_flat = more && json_peek(json) != '[';
    if (is_flat)
        read_row(parser, take, true);
    for (; more && !is_flat; more = json_next_item(json)) {
        if (json_enter(json, '['))
            read_row(parser, take, json_next_item(json));
        else
            JSON_REFUSE(json, "%s stands where a row should; check the brackets",
                        quote(json->lines->rest).text);
    }
    parser->frame->any_shape = !is_flat;
    parser->frame->end = lines_offset(json->lines);
}

static void read_web_grid(Parser *parser)
{
    Json *json = &parser->json;
    Board *board = &parser->frame->game.board;
    Tile size = 0;
    bool has_cells = false;
    for (Phrase key; json_next_member(json, &key);) {
        if (strcmp(key.text, "cells") == 0) {
            read_lists(parser, take_web_cell);
            has_cells = true;
        } else if (strcmp(key.text, "size") == 0 && is_digit(json_peek(json))) {
            size = take_cell(json);
        } else {
            ignore(parser);
        }
    }
    if (json->failed || !has_cells)
        return;
    parser->frame->format = "web";
    if (board->rows != board->columns || (size != 0 && size != board->rows)) {
        JSON_REFUSE(
            json, "the web game's grid has %d lists of %d cells, which is not a square of its size",
            board->rows, board->columns);
        return;
    }
    for (int x = 0; x < board->rows; x++) {
        for (int y = 0; y < x; y++) {
            const Tile tile = board->cells[x * board->rows + y];
            board->cells[x * board->rows + y] = board->cells[y * board->rows + x];
            board->cells[y * board->rows + x] = tile;
        }
    }
}

static bool read_field(Json *json, Fields *fields, Field field, Error *flaw)
{
    if (fields_have(fields, field) || is_one_of(json_peek(json), "[{")) {
        json_skip_value(json);
        return error_set(flaw,
                         "the key '%s' needs one plain value; rename it if it means something else",
                         field_name(field));
    }
    Span value = json_take_scalar(json);
    if (json->failed || (cell_is_null(value) && field != FIELD_TARGET))
        return true;
    value = cell_is_null(value) ? span_of("none") : span_trim(value, "\"'");
    /* Tools write 20 as 20.0. A seed that went through floating point may have lost its digits. */
    char digits[NUMBER_LENGTH_MAX];
    int64_t number;
    if (field != FIELD_SEED && number_read_decimal(value, 0, &number) == NUMBER_WHOLE &&
        number >= 0)
        value = (Span){digits, put_number(digits, (uint64_t)number)};
    return field_read(fields, field, value, flaw);
}

static bool is_derived(Span key)
{
    return span_is(key, "status") || span_is(key, "max") || span_is(key, "legal") ||
           span_is(key, "over") || span_is(key, "won") || span_is(key, "keepPlaying");
}

static void read_object(Parser *parser)
{
    Json *json = &parser->json;
    Error flaw;
    parser->frame->format = "json";
    for (Phrase text; json_next_member(json, &text);) {
        const Span key = span_of(text.text);
        const Field field = field_find(key);
        if (span_is(key, "board"))
            read_lists(parser, take_plain_cell);
        else if (span_is(key, "grid") && json_enter(json, '{'))
            read_web_grid(parser);
        else if (is_derived(key))
            json_skip_value(json);
        else if (field == FIELD_COUNT || field == FIELD_SIZE)
            ignore(parser);
        else if (!read_field(json, &parser->frame->fields, field, &flaw))
            frame_add_flaw(parser->frame, &flaw, json->lines->number);
    }
    if (!parser->has_board)
        JSON_REFUSE(json, "the object has no \"board\"; put the rows under that key");
}

bool nested_read(Lines *lines, const ReadOptions *options, Frame *frame, int64_t *ignored,
                 Error *error)
{
    Parser parser = {
        .json = {.lines = lines, .error = error, .length = span_length(lines->rest)},
        .options = options,
        .frame = frame,
    };
    parser.ignored = ignored;
    if (json_enter(&parser.json, '{'))
        read_object(&parser);
    else
        read_lists(&parser, take_plain_cell);
    return !parser.json.failed;
}
