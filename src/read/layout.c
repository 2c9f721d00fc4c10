#include "read/layout.h"

#include "base/guess.h"
#include "base/token.h"
#include "game/fields.h"
#include "read/words.h"

#include <string.h>

static bool part_is_board(Part part)
{
    return part.kind == PART_BOARD || part.kind == PART_CELLS || part.kind == PART_EXPONENTS ||
           part.kind == PART_GRID;
}

static const char part_names[PART_FIELD][10] = {
    [PART_BOARD] = "board", [PART_CELLS] = "cells", [PART_EXPONENTS] = "exponents",
    [PART_GRID] = "grid",   [PART_ROWS] = "rows",   [PART_COLS] = "cols",
    [PART_MOVE] = "move",   [PART_SKIP] = "skip",   [PART_REST] = "rest",
};

/* Takes one character of the set, if that comes next. */
static bool take_one_of(Span *rest, const char *set)
{
    Span after = *rest;
    const Token token = span_is_empty(after) ? (Token){.kind = TOKEN_STRAY} : token_take(&after);
    if (token.kind != TOKEN_TEXT || !is_one_of(*token.text.start, set))
        return false;
    *rest = after;
    return true;
}

static bool take_all_of(Span *rest, const char *set)
{
    const char *start = rest->start;
    while (take_one_of(rest, set))
        continue;
    return rest->start != start;
}

Span layout_begin(const char *template)
{
    Span rest = span_of(template);
    take_all_of(&rest, " \n");
    return rest;
}

Part layout_take(Span *rest)
{
    const bool has_spaces = take_all_of(rest, " ");
    const bool ends_line = take_all_of(rest, " \n");
    if (span_is_empty(*rest) || ends_line)
        return (Part){.kind = span_is_empty(*rest) ? PART_END : PART_LINE_END};
    if (take_one_of(rest, ANY_SEPARATOR) || has_spaces) {
        take_all_of(rest, " ");
        return (Part){.kind = PART_GAP};
    }
    const Token token = token_take(rest);
    if (token.kind != TOKEN_FIELD)
        return (Part){PART_CHARACTER, token.text};
    for (PartKind kind = 0; kind < PART_FIELD; kind++)
        if (span_is(token.text, part_names[kind]))
            return (Part){kind, token.text};
    return (Part){field_find(token.text) != FIELD_COUNT ? PART_FIELD : PART_UNKNOWN, token.text};
}

static bool has_part(const char *template, unsigned kinds)
{
    Span rest = span_of(template != NULL ? template : "");
    for (Part part; (part = layout_take(&rest)).kind != PART_END;)
        if (kinds >> part.kind & 1)
            return true;
    return false;
}

bool layout_has_board(const char *template)
{
    return has_part(template,
                    1U << PART_BOARD | 1U << PART_CELLS | 1U << PART_EXPONENTS | 1U << PART_GRID);
}

bool layout_has_move(const char *template)
{
    return has_part(template, 1U << PART_MOVE);
}

static bool refuse_name(Span name, Error *error)
{
    Guess guess = {.word = name};
    for (PartKind kind = 0; kind < PART_FIELD; kind++)
        guess_consider(&guess, part_names[kind]);
    for (Field field = 0; field < FIELD_COUNT; field++)
        guess_consider(&guess, field_name(field));
    return refuse(
        error,
        PHRASE("%s is not a field that can be read",
               quote((Span){name.start - 1, name.end + 1}).text),
        guess_cure(&guess, "",
                   "{skip} passes over a word, and '2048 help templates' lists the others")
            .text);
}

/* `seen` has a bit for each thing that an earlier part has read. */
static bool check_part(Part part, Part next, unsigned *seen, Error *error)
{
    const unsigned board = 1U << PART_CELLS;
    const Field field = part.kind == PART_FIELD ? field_find(part.text) : FIELD_COUNT;
    const unsigned bit = part_is_board(part)       ? board
                         : part.kind == PART_FIELD ? 1U << (PART_FIELD + (int)field)
                                                   : 1U << part.kind;
    if (part.kind == PART_UNKNOWN)
        return refuse_name(part.text, error);
    if (part.kind > PART_FIELD)
        return true;
    if (part.kind == PART_REST && next.kind != PART_LINE_END && next.kind != PART_END)
        return refuse(error, "{rest} takes all that is left of the line",
                      "put it last, or before \\n");
    if (next.kind <= PART_FIELD)
        return refuse(error, "two fields touch", "put a space or another separator between them");
    if ((part.kind == PART_ROWS || part.kind == PART_COLS || field == FIELD_SIZE) &&
        (*seen & board))
        return refuse(error, "the size must come before the cells",
                      "write {skip} for it, and give --size");
    if (part.kind != PART_SKIP && part.kind != PART_REST && (*seen & bit))
        return refuse(error,
                      PHRASE("a record has one %.*s",
                             (int)(bit == board ? strlen("board") : span_length(part.text)),
                             bit == board ? "board" : part.text.start),
                      "pass over the other with {skip} or {rest}");
    *seen |= bit;
    return true;
}

bool layout_check(const char *template, Error *error)
{
    for (Span rest = span_of(template); !span_is_empty(rest);) {
        const Token token = token_take(&rest);
        if (token.kind == TOKEN_STRAY)
            return token_refuse(token, rest, error);
    }
    Span rest = layout_begin(template);
    unsigned seen = 0;
    for (Part part = layout_take(&rest), next; part.kind != PART_END; part = next)
        if (!check_part(part, next = layout_take(&rest), &seen, error))
            return false;
    if (layout_has_board(template))
        return true;
    if (!layout_has_move(template))
        return refuse(error, "the template reads no board",
                      "give it {cells}, {exponents} or {grid}");
    return !has_part(template, 1U << PART_ROWS | 1U << PART_COLS | 1U << PART_FIELD) ||
           refuse(error, "a list of moves has no board for other fields to go with",
                  "write {skip} for them");
}
