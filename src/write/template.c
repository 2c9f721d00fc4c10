#include "write/template.h"

#include "base/token.h"
#include "game/fields.h"
#include "write/plain.h"

typedef enum { BOARD, GRID, CELLS, ROWS, COLS, MAX, EMPTY, LEGAL, VIEW_COUNT } View;

static const char view_names[VIEW_COUNT][6] = {"board", "grid", "cells", "rows",
                                               "cols",  "max",  "empty", "legal"};

static void add_view(Text *text, View view, const Board *board)
{
    switch (view) {
    case BOARD:
        cells_write(text, board, ',', '/');
        break;
    case GRID:
    case CELLS:
        cells_write(text, board, ' ', view == GRID ? '\n' : ' ');
        break;
    case ROWS:
    case COLS:
        text_add_number(text, (uint64_t)(view == ROWS ? board->rows : board->columns));
        break;
    case MAX:
    case EMPTY:
        text_add_number(text,
                        (uint64_t)(view == MAX ? board_max(board) : board_empty_count(board)));
        break;
    default:
        legal_write(text, board, "", " ");
    }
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

bool template_expand(Text *text, const char *template, TemplateKind kind, const Game *game,
                     const Extra *extras, Error *error)
{
    const size_t start = text->length;
    for (Span rest = span_of(template); !span_is_empty(rest);) {
        const char *at = rest.start;
        const Token token = token_take(&rest);
        const bool is_shell_variable = kind == TEMPLATE_ARGUMENT && at > template && at[-1] == '$';
        if (token.kind == TOKEN_STRAY && kind == TEMPLATE_LINES)
            return token_refuse(token, rest, error);
        if (token.kind != TOKEN_FIELD)
            text_add_span(text, token.text);
        else if (is_shell_variable)
            text_add_span(text, (Span){at, rest.start = at + 1});
        else if (!add_field(text, token.text, game, extras, error))
            return false;
    }
    if (kind == TEMPLATE_LINES && (text->length == start || text->bytes[text->length - 1] != '\n'))
        text_add_byte(text, '\n');
    return true;
}
