/* A board here is a list of rows, alone or in an object with its fields:
 *
 *     [[2, 0], [0, 4]]        {"board": [[2, 0], [0, 4]], "score": 8}
 *
 * The web game keeps {"grid": {"cells": ...}}, with a list for each column and an object for each
 * tile. Both are read by the same code, given a function that takes one cell. */
#include "read/object.h"

#include "read/cell.h"

#include <inttypes.h>

static void ignore(Parser *parser)
{
    if (*parser->ignored == 0)
        *parser->ignored = parser->json->lines->start.line;
    json_skip_value(parser->json);
}

static Tile take_cell(Json *json)
{
    Tile value = 0;
    if (is_one_of(json_peek(json), "[{")) {
        json_skip_value(json);
        JSON_REFUSE(json, "a list or object stands where a tile should; if \"board\" is a list of "
                          "boards, pick them, as with jq -c '.. | .board? | arrays | .[]'");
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
    return take_cell(parser->json);
}

/* A tile's position says again where it is, which shows whether the lists really are columns. */
static void check_position(Parser *parser, int x, int y)
{
    Json *json = parser->json;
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
    Json *json = parser->json;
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
    Json *json = parser->json;
    Frame *frame = parser->frame;
    for (int index = 0; more; more = json_next_item(json), index++) {
        const Tile value = take(parser, frame->game.board.rows, index);
        json->failed = json->failed || !frame_add_cell(frame, value, json->error);
        if (!json->failed)
            frame_check_tiles(frame, 1, parser->options, json->lines->start.line);
    }
    json->failed = json->failed || !frame_end_row(frame, json->error);
}

static void read_lists(Parser *parser, CellFunction *take)
{
    Json *json = parser->json;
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
    Json *json = parser->json;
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

static bool read_field(Fields *fields, Field field, Span value, Error *flaw)
{
    if (fields_have(fields, field))
        return error_set(flaw, "the key '%s' is given twice; keep one", field_name(field));
    if (cell_is_null(value))
        return field != FIELD_TARGET || field_read(fields, field, span_of("none"), flaw);
    return field_read_loosely(fields, field, value, flaw) ||
           error_append(flaw, ", or drop the key with jq 'del(.. | .%s?)'", field_name(field));
}

static bool is_derived(Span key)
{
    return span_is(key, "status") || span_is(key, "max") || span_is(key, "legal") ||
           span_is(key, "over") || span_is(key, "won") || span_is(key, "keepPlaying");
}

static void read_plain_member(Parser *parser, Span key)
{
    Frame *frame = parser->frame;
    const Span value = json_take_scalar(parser->json);
    const int64_t line = parser->json->lines->start.line;
    const Field field = field_find(key);
    const Direction direction = direction_find(span_trim(value, "\"'"));
    Error flaw;
    if (direction != NO_DIRECTION)
        parser->said |= 1U << direction;
    if (span_is(key, "board") && !cell_is_null(value))
        JSON_REFUSE(parser->json, "the object needs one board, as a list of rows");
    if (field == FIELD_COUNT || field == FIELD_SIZE)
        *parser->ignored = *parser->ignored != 0 ? *parser->ignored : line;
    else if (!read_field(&frame->fields, field, value, &flaw))
        frame_add_flaw(frame, &flaw, line);
}

void parser_read_member(Parser *parser, Span key)
{
    Json *json = parser->json;
    const int first = json_peek(json);
    if (first == '[' && span_is(key, "board"))
        parser_read_rows(parser);
    else if (span_is(key, "grid") && json_enter(json, '{'))
        read_web_grid(parser);
    else if (is_derived(key))
        json_skip_value(json);
    else if (first == '[' || first == '{')
        ignore(parser);
    else
        read_plain_member(parser, key);
}

void parser_read_rows(Parser *parser)
{
    read_lists(parser, take_plain_cell);
}
