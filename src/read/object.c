/* The line is compared with what write/json.c writes, from left to right, and no nodes are made:
 *
 *     {"board":[[2,0],[0,4]],"score":0,"moves":0,"seed":"7", ... ,"max":4,"legal":["left","up"]}
 *
 * Nothing is explained here. At the first difference the line is left to the general parser. */
#include "read/object.h"

#include "base/error.h"
#include "base/number.h"
#include "base/span.h"
#include "game/board.h"
#include "game/fields.h"
#include "read/words.h"

#include <string.h>

/* As span_skip, but the compiler compares a literal a word at a time. */
static inline bool skip(Span *rest, const char *literal)
{
    const size_t length = strlen(literal);
    if (span_length(*rest) < length || memcmp(rest->start, literal, length) != 0)
        return false;
    rest->start += length;
    return true;
}

/* Takes a number, a word or a string that has only the characters that we write. The value is
 * given without its quotes. */
static bool take_value(Span *rest, Span *value)
{
    const bool is_string = skip(rest, "\"");
    const char *at = rest->start;
    while (at < rest->end && ((*at >= 'a' && *at <= 'z') || is_digit(*at) || *at == '.' ||
                              *at == '-' || *at == '@' || (is_string && *at == ' ')))
        at++;
    *value = (Span){rest->start, at};
    rest->start = at;
    return is_string ? skip(rest, "\"") : !span_is_empty(*value);
}

static bool take_rows(Span *rest, Frame *frame, Error *error)
{
    do {
        Tile *cells = frame_row(frame);
        const int room = BOARD_MAX_CELLS - board_cell_count(&frame->game.board);
        const int count = cells_take_plain(rest, ',', cells, room);
        if (count == 0 || !frame_add_row(frame, count, error))
            return false;
    } while (skip(rest, "],["));
    return skip(rest, "]]");
}

static inline bool take_field(Span *rest, const char *key, Field field, Fields *fields,
                              Error *error)
{
    Span value;
    if (!skip(rest, key))
        return false;
    if (skip(rest, "null"))
        return field != FIELD_TARGET || field_read(fields, field, span_of("none"), error);
    return take_value(rest, &value) && field_read(fields, field, value, error);
}

static bool take_fields(Span *rest, Fields *fields, Error *error)
{
    return take_field(rest, ",\"score\":", FIELD_SCORE, fields, error) &&
           take_field(rest, ",\"moves\":", FIELD_MOVES, fields, error) &&
           take_field(rest, ",\"seed\":", FIELD_SEED, fields, error) &&
           take_field(rest, ",\"target\":", FIELD_TARGET, fields, error) &&
           take_field(rest, ",\"four\":", FIELD_FOUR, fields, error) &&
           take_field(rest, ",\"spawn\":", FIELD_SPAWN, fields, error);
}

static bool take_legal(Span *rest)
{
    Span unused;
    if (skip(rest, "]"))
        return true;
    while (take_value(rest, &unused))
        if (!skip(rest, ","))
            return skip(rest, "]");
    return false;
}

static bool take_last(Span *rest, const ReadOptions *options, Frame *frame, Error *error)
{
    Span move, unused;
    frame->last_move = NO_DIRECTION;
    return skip(rest, "null") ||
           (skip(rest, "{\"move\":") && take_value(rest, &move) && skip(rest, ",\"points\":") &&
            take_value(rest, &unused) && skip(rest, ",\"tile\":") && take_value(rest, &unused) &&
            skip(rest, "}") && move_read(move, options, &frame->last_move, error));
}

/* Takes one of the members that follow the fields. */
static bool take_member(Span *rest, const ReadOptions *options, Frame *frame, Error *error)
{
    Span value;
    int64_t unused;
    if (skip(rest, ",\"status\":") || skip(rest, ",\"max\":"))
        return take_value(rest, &value);
    if (skip(rest, ",\"legal\":["))
        return take_legal(rest);
    if (skip(rest, ",\"last\":"))
        return take_last(rest, options, frame, error);
    return skip(rest, ",\"chance\":") && is_digit(span_first(*rest)) && take_value(rest, &value) &&
           number_read_decimal(value, 0, &unused) != NUMBER_NONE;
}

bool object_read(const Lines *lines, const ReadOptions *options, Frame *frame)
{
    Span rest = lines->rest;
    Error unused;
    frame_begin(frame, lines->start.line, "json");
    frame->is_json = true;
    frame->is_move_named = options->needs_moves;
    if (options->leniency.ignores_fields || !skip(&rest, "{\"board\":[[") ||
        !take_rows(&rest, frame, &unused))
        return false;
    frame->end = lines->end - (int64_t)span_length(rest);
    if (!take_fields(&rest, &frame->fields, &unused))
        return false;
    while (!span_is(rest, "}"))
        if (!take_member(&rest, options, frame, &unused))
            return false;
    return frame_check_tiles(frame, options, &unused) &&
           frame_finish(frame, true, options, &unused);
}
