/* Looks through the nodes of each record, in order, for boards. A board is
 *
 *     {"board": [[2, 0], [0, 4]], "score": 8}       an object that has that key,
 *     {"grid": {"cells": [[...], [...]]}}           the web game's, with a list for each column,
 *     {"id": 3, "state": [[2, 2], [0, 0]]}          or any list that has the shape of one.
 *
 * Its fields are the plain members of the object that it is, or that directly holds it. */
#include "read/nested.h"

#include "base/escape.h"
#include "base/number.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/fields.h"
#include "read/lines.h"
#include "read/words.h"

#include <inttypes.h>

static bool is_list(const Json *json, int node)
{
    return node != NO_NODE && json->nodes[node].bracket == '[';
}

static bool is_object(const Json *json, int node)
{
    return node != NO_NODE && json->nodes[node].bracket == '{';
}

static bool is_null(Span word)
{
    return span_is(word, "null") || span_is(word, "None");
}

static int count_members(const Json *json, int holder)
{
    int count = 0;
    FOR_EACH_MEMBER(member, json, holder)
    count++;
    return count;
}

static int web_cells(const Json *json, int object)
{
    return json_member(json, json_member(json, object, "grid"), "cells");
}

/* The member that makes an object one board, though it may be faulty; or NO_NODE. */
static int own_board(const Json *json, int object)
{
    const int board = json_member(json, object, "board");
    const bool has_board =
        board != NO_NODE && !is_object(json, board) && !is_null(json_word(json, board));
    return has_board ? board : web_cells(json, object);
}

/* What a list of lists looks like. */
typedef struct {
    Size size;      /* How many lists it holds, and how long the last is. */
    bool is_ragged; /* The inner lists differ in length. */
    bool is_mixed;  /* The outer list also holds plain values. */
    bool has_text;  /* The inner lists hold a word or a string. */
    Tally tally;    /* A count of what the inner lists hold. */
} Shape;

static Shape measure(const Nested *nested, int list)
{
    const Json *json = &nested->json;
    Shape shape = {.tally = tally_for(nested->options)};
    Tile unused;
    FOR_EACH_MEMBER(row, json, list)
    {
        shape.is_mixed |= !is_list(json, row);
        if (!is_list(json, row))
            continue;
        const int count = count_members(json, row);
        shape.is_ragged |= shape.size.rows++ > 0 && count != shape.size.columns;
        shape.size.columns = count;
        FOR_EACH_MEMBER(cell, json, row)
        {
            const Span word = json_word(json, cell);
            shape.has_text |= tally_add(&shape.tally, word, &unused) == NUMBER_NONE ||
                              is_one_of(span_first(word), "\"'");
        }
    }
    return shape;
}

/* Whether a list that stands alone has a flat board in each row, and cannot be one board itself. */
static bool has_flat_rows(Shape shape, const ReadOptions *options)
{
    const int rows = options->size.rows;
    return shape.size.columns == cells_wanted(options) && !tally_is_figures(shape.tally) &&
           (rows > 1 || (rows == 0 && shape.size.rows > BOARD_MAX_SIDE));
}

/* The deeper a list lies, the more it must look like a board to be taken for one. */
static bool is_board_list(const Nested *nested, int list)
{
    const Json *json = &nested->json;
    const int holder = json->nodes[list].parent;
    if (!is_list(json, list) || json->nodes[list].height > 2)
        return false;
    const Shape shape = measure(nested, list);
    const Size size = shape.size, wanted = nested->options->size;
    if (tally_is_figures(shape.tally))
        return false;
    if (holder == NO_NODE || nested->has_flat_rows)
        return holder != NO_NODE || !nested->has_flat_rows;
    /* Where most are tiles, a word is a fault in a board, which must not make it go missing. */
    if (shape.is_mixed || size.rows < 2 || (shape.has_text && !tally_is_tiles(shape.tally)))
        return false;
    if (is_list(json, holder))
        return shape.is_ragged || size.columns >= 2;
    return !shape.is_ragged &&
           (wanted.rows != 0 ? size_equal(size, wanted) : size.rows == size.columns);
}

/* A jq command: the node's key, quoted for jq and for the shell, between these two parts. */
static Phrase jq_command(const char *before, Span key, const char *after)
{
    Text filter = {0}, command = {0};
    text_add(&filter, before);
    escape_json(&filter, key);
    text_add(&filter, after);
    escape_shell(&command, text_span(&filter));
    const Phrase whole = phrase("jq -c %s", text_string(&command));
    text_free(&filter);
    text_free(&command);
    return whole;
}

static void note_flat_lists(Nested *nested, int list)
{
    const Json *json = &nested->json;
    if (nested->flat_list_cure.text[0] != '\0' || !is_list(json, list) ||
        json->nodes[list].height > 2 || !is_object(json, json->nodes[list].parent))
        return;
    const bool is_rows = is_list(json, list + 1 < json->nodes[list].end ? list + 1 : NO_NODE);
    if (count_members(json, is_rows ? list + 1 : list) == cells_wanted(nested->options))
        nested->flat_list_cure =
            jq_command(".. | .", json_key(json, list), is_rows ? "? | arrays | .[]" : "? | arrays");
}

void nested_begin(Nested *nested)
{
    json_begin(&nested->json);
    nested->next = 0;
    nested->has_flat_rows = false;
}

/* Whether a record that is too long to parse is a row of tiles. Any other list is allowed to be
 * that long. */
static bool is_endless_row(const Nested *nested, int record)
{
    const Json *json = &nested->json;
    const int holder = json->nodes[record].parent;
    Tally tally = tally_for(nested->options);
    Tile unused;
    if (!json->is_stopped || !json->is_partial || !is_list(json, record) ||
        json->nodes[record].height != 1 || is_object(json, holder))
        return false;
    FOR_EACH_MEMBER(cell, json, record)
    tally_add(&tally, json_word(json, cell), &unused);
    return tally.tiles == tally.numbers + tally.words;
}

/* Parses the next record that is worth looking through, and enters any that is too large. */
static Next parse_record(Nested *nested, Error *error)
{
    Json *json = &nested->json;
    Next next;
    for (; (next = json_parse(json, error)) == NEXT_FOUND; json_enter(json)) {
        const int record = nested->next = json->record;
        if (record == 0 && is_list(json, record) && json->nodes[record].height <= 2)
            nested->has_flat_rows = has_flat_rows(measure(nested, record), nested->options);
        const bool is_board =
            own_board(json, record) != NO_NODE || (record == 0 && is_board_list(nested, record));
        const bool is_late = is_list(json, record) && span_is(json_key(json, record), "board");
        if (is_late || (is_board && json->is_stopped && is_object(json, record))) {
            refuse(error, "the object that has \"board\" is longer than the limit of 1 MiB",
                   "pick that key, as with jq -c '.. | .board? | arrays'");
            next = error_at(error, json->lines->start.line);
        }
        if (is_endless_row(nested, record)) {
            refuse(error, "the row has more cells than the limit of 32",
                   "check that its brackets are closed");
            next = error_at(error, json->nodes[record].line);
        }
        if (next == NEXT_FAILED || !(json->is_stopped || (json->is_partial && !is_board)))
            break;
    }
    if (next != NEXT_NONE)
        json_accept(json);
    return next;
}

Next nested_find(Nested *nested, Caption *caption, Error *error)
{
    const Json *json = &nested->json;
    for (;; nested->next++) {
        if (nested->next == json->count) {
            const Next next =
                json->count > 0 && json->open == NO_NODE ? NEXT_NONE : parse_record(nested, error);
            if (next != NEXT_FOUND)
                return next;
        }
        const int node = nested->next;
        if (own_board(json, node) != NO_NODE || is_board_list(nested, node))
            return NEXT_FOUND;
        note_flat_lists(nested, node);
        if (is_list(json, json->nodes[node].parent) &&
            is_one_of(span_first(json_word(json, node)), "\"'"))
            caption_add_member(caption, span_of(""), json_word(json, node));
    }
}

/* As refuse, at the line of this node. */
static bool refuse_node(const Json *json, int node, const char *cause, const char *cure,
                        Error *error)
{
    refuse(error, cause, cure);
    error->line = json->nodes[node].line;
    return false;
}

static bool read_number(const Json *json, int node, Tile *value, Error *error)
{
    if (json->nodes[node].bracket != '\0')
        return refuse_node(json, node, "a list or object stands where a tile should",
                           "if \"board\" is a list of boards, pick them, as with jq -c '.. | "
                           ".board? | arrays | .[]'",
                           error);
    const Span word = json_word(json, node);
    const NumberKind kind = cell_read(word, value);
    if (kind == NUMBER_WHOLE)
        return true;
    cell_refuse(word, kind, error);
    error->line = json->nodes[node].line;
    return false;
}

/* A tile's position says again where it is, which shows whether the lists really are columns. */
static bool read_web_cell(const Json *json, int node, int x, int y, Tile *value, Error *error)
{
    *value = 0;
    if (!is_object(json, node))
        return is_null(json_word(json, node)) ||
               refuse_node(json, node, "a cell of the web game is null or {position, value}",
                           "put plain rows under the key \"board\"", error);
    for (int axis = 0; axis < 2; axis++) {
        const char *name = axis == 0 ? "x" : "y";
        const int member = json_member(json, json_member(json, node, "position"), name);
        Tile given;
        if (member != NO_NODE && !read_number(json, member, &given, error))
            return false;
        if (member != NO_NODE && given != (axis == 0 ? x : y))
            return refuse_node(
                json, member,
                PHRASE("the tile in cells[%d][%d] has %s=%" PRId64, x, y, name, given),
                "write the cells as the web game does, with a list for each column", error);
    }
    const int member = json_member(json, node, "value");
    return (member == NO_NODE || read_number(json, member, value, error)) &&
           (*value != 0 ||
            refuse_node(json, node, PHRASE("the tile in cells[%d][%d] has no value", x, y),
                        "give it one, or write null for an empty cell", error));
}

static bool read_row(const Json *json, int row, bool is_web, Frame *frame, Error *error)
{
    int count = 0;
    if (!is_list(json, row))
        return refuse_node(json, row,
                           PHRASE("%s stands where a row should", quote(json_word(json, row)).text),
                           "check the brackets", error);
    FOR_EACH_MEMBER(node, json, row)
    {
        Tile *cell = frame_row(frame) + count;
        if (!frame_check_room(frame, count, error) ||
            !(is_web ? read_web_cell(json, node, frame->game.board.rows, count, cell, error)
                     : read_number(json, node, cell, error))) {
            note_first(&error->line, json->nodes[node].line);
            return false;
        }
        count++;
    }
    if (frame_add_row(frame, count, error))
        return true;
    error->line = json->nodes[row].line;
    return false;
}

/* Turns the web game's columns into rows. */
static bool transpose(const Json *json, int grid, Board *board, Error *error)
{
    const int member = json_member(json, grid, "size");
    Tile side = board->rows;
    if (member != NO_NODE)
        cell_read(json_word(json, member), &side);
    if (board->rows != board->columns || (side != board->rows && side != 0))
        return refuse_node(
            json, grid,
            PHRASE(
                "the web game's grid has %d lists of %d cells, which is not a square of its size",
                board->rows, board->columns),
            "check that nothing was cut off", error);
    for (int x = 0; x < board->rows; x++) {
        for (int y = 0; y < x; y++) {
            const Tile tile = board->cells[x * board->rows + y];
            board->cells[x * board->rows + y] = board->cells[y * board->rows + x];
            board->cells[y * board->rows + x] = tile;
        }
    }
    return true;
}

static bool read_field(Fields *fields, Field field, Span value, Error *error)
{
    if (fields_have(fields, field))
        return refuse(error, PHRASE("the key '%s' is given twice", field_name(field)), "keep one");
    if (is_null(value))
        return field != FIELD_TARGET || field_read(fields, field, span_of("none"), error);
    return field_read_loosely(fields, field, value, error) ||
           error_add_cure(error,
                          PHRASE("or drop the key with jq 'del(.. | .%s?)'", field_name(field)));
}

static bool refuse_second_board(const Json *json, int first, int second, Error *error)
{
    const Span keys[] = {json_key(json, first), json_key(json, second)};
    const bool are_numbered = is_digit(span_first(keys[0])) && is_digit(span_first(keys[1]));
    return refuse_node(
        json, second,
        PHRASE("the object has a board under %s and another under %s", quote(keys[0]).text,
               quote(keys[1]).text),
        are_numbered ? PHRASE("make it a list, as with %s",
                              jq_command(".. | objects | select(has(", keys[0], ")) | [.[]]").text)
                     : PHRASE("keep one, as with %s", jq_command("del(.. | .", keys[1], "?)").text),
        error);
}

/* A score that is no whole number is left to the caption, so only a result that holds it fails. */
static bool is_score(Span word)
{
    int64_t score = -1;
    return is_null(word) ||
           (number_read_decimal(span_trim(word, "\"'"), 0, &score) == NUMBER_WHOLE && score >= 0);
}

/* Whether the member is the "last" of our own JSON: null, or the step that made the board. */
static bool is_last_step(const Json *json, int member)
{
    return span_is(json_key(json, member), "last") &&
           (is_null(json_word(json, member)) ||
            (count_members(json, member) == 3 && json_member(json, member, "move") != NO_NODE &&
             json_member(json, member, "points") != NO_NODE &&
             json_member(json, member, "tile") != NO_NODE));
}

static bool is_chance(Span key, Span word)
{
    int64_t unused;
    return span_is(key, "chance") && number_read_decimal(word, 0, &unused) != NUMBER_NONE;
}

/* The node is the value of a "move", or NO_NODE if there is no such key. */
static bool read_move(const Nested *nested, int node, Direction *move, Error *error)
{
    const Json *json = &nested->json;
    *move = NO_DIRECTION;
    if (node == NO_NODE ||
        move_read(span_trim(json_word(json, node), "\"'"), nested->options, move, error))
        return true;
    error->line = json->nodes[node].line;
    return false;
}

/* Adds the plain members of an object that lies beside a board, or around it. Its "score" may be
 * that of something else, so the tiles must bear it out. */
static void add_neighbour(const Json *json, int object, Caption *beside)
{
    Caption neighbour;
    caption_clear(&neighbour);
    FOR_EACH_MEMBER(member, json, object)
    caption_add_member(&neighbour, json_key(json, member), json_word(json, member));
    neighbour.directions = 0;
    for (Figure *figure = neighbour.figures; figure < neighbour.figures + neighbour.count; figure++)
        if (figure->label.kind > LABEL_ABOUT_SCORE)
            figure->label.kind = LABEL_ABOUT_SCORE;
    caption_move(&neighbour, beside);
}

/* Adds the objects around and inside the board's object, where a score may be, as in {"game":
 * {"grid": ...}, "score": 8} or {"grid": ..., "stats": {"score": 8}}. */
static void add_neighbours(const Json *json, int object, Caption *beside)
{
    const int holder = json->nodes[object].parent;
    if (is_object(json, holder) && holder >= json->record)
        add_neighbour(json, holder, beside);
    FOR_EACH_MEMBER(member, json, object)
    if (is_object(json, member) && !is_last_step(json, member))
        add_neighbour(json, member, beside);
}

/* Reads the members of the object beside `rows`, the one that holds the board. */
static bool read_members(const Nested *nested, int object, int rows, Frame *frame, Caption *beside,
                         Error *error)
{
    const Json *json = &nested->json;
    const bool is_own = nested->next == object;
    /* These are worked out afresh when the board is written. */
    const char *derived =
        is_object(json, rows) ? "status over won keepPlaying" : "status max legal";
    FOR_EACH_MEMBER(member, json, object)
    {
        const Span key = json_key(json, member), word = json_word(json, member);
        const Field field = field_find(key);
        if (member == rows || span_is_among(key, derived) || is_chance(key, word))
            continue;
        const bool is_played = nested->options->needs_moves && span_is(key, "move");
        if (is_played && frame->move != NO_DIRECTION)
            return refuse_node(json, member, "the key 'move' is given twice", "keep one", error);
        if (is_played || is_last_step(json, member)) {
            if (!(is_played ? read_move(nested, member, &frame->move, error)
                            : read_move(nested, json_member(json, member, "move"),
                                        &frame->last_move, error)))
                return false;
            continue;
        }
        if (is_own ? span_is(key, "board") && is_list(json, member) : is_board_list(nested, member))
            return refuse_second_board(json, member < rows ? member : rows,
                                       member < rows ? rows : member, error);
        if (field == FIELD_COUNT || field == FIELD_SIZE || span_is_empty(word) ||
            (field == FIELD_SCORE &&
             (nested->options->leniency.ignores_fields || !is_score(word)))) {
            /* No format would write it back. */
            frame->format = NULL;
            caption_add_member(beside, key, word);
            if (nested->options->keys != NULL && span_is_among(key, "move action"))
                caption_add_direction(beside,
                                      keys_find(nested->options->keys, span_trim(word, "\"'")));
        } else if (!nested->options->leniency.ignores_fields &&
                   !read_field(&frame->fields, field, word, error)) {
            error->line = json->nodes[member].line;
            return false;
        }
    }
    if (!fields_have(&frame->fields, FIELD_SCORE) && nested->options->scores != SCORES_IGNORED)
        add_neighbours(json, object, beside);
    return true;
}

/* Whether the node, and all that it holds, is spelled as our own formats would spell it. */
static bool is_spelled_plainly(const Json *json, int list, bool is_web)
{
    for (int node = list + 1; node < json->nodes[list].end; node++) {
        const Span word = json_word(json, node);
        uint64_t unused;
        const bool is_plain = is_web ? span_is_among(json_key(json, node), "position value x y") ||
                                           json->nodes[node].key_length == 0
                                     : is_list(json, node) || number_read(word, INT64_MAX, &unused);
        if (!is_plain)
            return false;
    }
    return !json->is_python;
}

static bool read_board(const Nested *nested, Frame *frame, Caption *beside, Error *error)
{
    const Json *json = &nested->json;
    const int node = nested->next, holder = json->nodes[node].parent;
    const int object = is_object(json, node) ? node : is_object(json, holder) ? holder : NO_NODE;
    const int list = object == node ? own_board(json, node) : node;
    const bool is_web = object == node && list == web_cells(json, node);
    frame_begin(frame, json->nodes[node].line,
                node != 0 || object == NO_NODE || json->is_partial ? NULL
                : is_web                                           ? "web"
                                                                   : "json");
    frame->is_json = true;
    frame->is_inner = node != 0;
    frame->is_move_named = nested->options->needs_moves;
    frame->end = json->nodes[list].offset;
    if (!is_list(json, list))
        return refuse_node(json, list, "the object needs one board, as a list of rows",
                           "write it as \"board\": [[2,0],[0,4]]", error);
    const bool is_flat = list + 1 < json->nodes[list].end && !is_list(json, list + 1);
    if (frame->format != NULL && (is_flat || !is_spelled_plainly(json, list, is_web)))
        frame->format = NULL;
    if (is_flat && !read_row(json, list, is_web, frame, error))
        return false;
    FOR_EACH_MEMBER(row, json, list)
    if (!is_flat && !read_row(json, row, is_web, frame, error))
        return false;
    const int grid = json->nodes[list].parent;
    return frame_check_tiles(frame, nested->options, error) &&
           (!is_web || transpose(json, grid, &frame->game.board, error)) &&
           (object == NO_NODE ||
            read_members(nested, object, is_web ? grid : list, frame, beside, error)) &&
           frame_finish(frame, !is_flat, nested->options, error);
}

Next nested_take(Nested *nested, Frame *frame, Caption *beside, Error *error)
{
    Json *json = &nested->json;
    const Node *node = &json->nodes[nested->next];
    const bool is_read = read_board(nested, frame, beside, error);
    /* An object that was entered keeps its board, so that a second can be refused. */
    if (is_read && node->bracket == '[' && node->parent == json->open &&
        is_object(json, json->open))
        json->nodes[json->open].end = node->end;
    nested->next = node->end;
    return is_read ? NEXT_FOUND
                   : frame_refuse(frame, error->line != 0 ? error->line : frame->line, error);
}
