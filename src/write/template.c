#include "write/template.h"

#include "game/fields.h"
#include "write/plain.h"

typedef enum { BOARD, GRID, CELLS, ROWS, COLS, MAX, EMPTY, LEGAL, VIEW_COUNT } View;

static const char view_names[VIEW_COUNT][6] = {"board", "grid", "cells", "rows",
                                               "cols",  "max",  "empty", "legal"};

static void add_view(Text *text, View view, const Board *board)
{
    if (view <= CELLS)
        cells_write(text, board, view == BOARD ? ',' : ' ', "/\n "[view]);
    else if (view <= COLS)
        text_add_number(text, (uint64_t)(view == ROWS ? board->rows : board->columns));
    else if (view <= EMPTY)
        text_add_number(text,
                        (uint64_t)(view == MAX ? board_max(board) : board_empty_count(board)));
    else
        legal_write(text, board, "", " ");
}

static bool refuse_name(Span name, const Extra *extras, Error *error)
{
    Guess guess = {.word = name};
    for (Field field = 0; field < FIELD_COUNT; field++)
        guess_consider(&guess, field_name(field));
    for (View view = 0; view < VIEW_COUNT; view++)
        guess_consider(&guess, view_names[view]);
    for (; extras != NULL && extras->name != NULL; extras++)
        guess_consider(&guess, extras->name);
    return error_set(
        error, "%s is not a field of a template; %s",
        quote((Span){name.start - 1, name.end + 1}).text,
        guess_cure(&guess, "", "man 5 2048 lists them, and {{ and }} stand for braces").text);
}

static bool add_field(Text *text, Span name, const Game *game, const Extra *extras, Error *error)
{
    if (field_find(name) != FIELD_COUNT) {
        field_write(text, field_find(name), game);
        return true;
    }
    for (View view = 0; view < VIEW_COUNT; view++) {
        if (span_is(name, view_names[view])) {
            add_view(text, view, &game->board);
            return true;
        }
    }
    for (const Extra *extra = extras; extra != NULL && extra->name != NULL; extra++) {
        if (span_is(name, extra->name)) {
            text_add(text, extra->value);
            return true;
        }
    }
    return refuse_name(name, extras, error);
}

static bool add_escape(Text *text, Span *rest)
{
    static const char escapes[][2][4] = {{"\\n", "\n"},  {"\\t", "\t"}, {"\\e", "\033"},
                                         {"\\\\", "\\"}, {"{{", "{"},   {"}}", "}"}};
    for (size_t index = 0; index < sizeof escapes / sizeof *escapes; index++) {
        if (span_skip(rest, escapes[index][0])) {
            text_add(text, escapes[index][1]);
            return true;
        }
    }
    return false;
}

/* Takes {name}, if that comes next. */
static bool take_name(Span *rest, Span *name)
{
    Span after = *rest;
    if (!span_skip(&after, "{"))
        return false;
    name->start = after.start;
    while (is_letter(span_first(after)))
        after.start++;
    name->end = after.start;
    if (!span_skip(&after, "}"))
        return false;
    *rest = after;
    return true;
}

bool template_expand(Text *text, const char *template, TemplateKind kind, const Game *game,
                     const Extra *extras, Error *error)
{
    const size_t start = text->length;
    for (Span rest = span_of(template), name; !span_is_empty(rest);) {
        const bool is_special = is_one_of(*rest.start, "{}\\");
        if (is_special && add_escape(text, &rest))
            continue;
        const bool is_shell_variable =
            kind == TEMPLATE_ARGUMENT && rest.start > template && rest.start[-1] == '$';
        if (!is_shell_variable && take_name(&rest, &name)) {
            if (!add_field(text, name, game, extras, error))
                return false;
        } else if (is_special && kind == TEMPLATE_LINES) {
            return error_set(
                error, "the template has a stray '%c' at %s; write it twice to mean the character",
                *rest.start, quote(rest).text);
        } else {
            text_add_byte(text, *rest.start++);
        }
    }
    if (kind == TEMPLATE_LINES && (text->length == start || text->bytes[text->length - 1] != '\n'))
        text_add_byte(text, '\n');
    return true;
}
