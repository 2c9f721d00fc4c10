#include "write/template.h"

#include "base/guess.h"
#include "base/span.h"
#include "base/token.h"
#include "game/board.h"
#include "game/fields.h"
#include "write/plain.h"

#include <string.h>

static void add_board(Text *text, const Subject *subject)
{
    cells_write(text, &subject->game->board, ',', '/');
}

static void add_grid(Text *text, const Subject *subject)
{
    cells_write(text, &subject->game->board, ' ', '\n');
}

static void add_cells(Text *text, const Subject *subject)
{
    cells_write(text, &subject->game->board, ' ', ' ');
}

static void add_exponents(Text *text, const Subject *subject)
{
    Board ranks;
    board_copy(&ranks, &subject->game->board);
    for (int cell = 0; cell < board_cell_count(&ranks); cell++)
        ranks.cells[cell] = tile_rank(ranks.cells[cell]);
    cells_write(text, &ranks, ' ', ' ');
}

static void add_rows(Text *text, const Subject *subject)
{
    text_add_number(text, (uint64_t)subject->game->board.rows);
}

static void add_columns(Text *text, const Subject *subject)
{
    text_add_number(text, (uint64_t)subject->game->board.columns);
}

static void add_max(Text *text, const Subject *subject)
{
    text_add_number(text, (uint64_t)board_max(&subject->game->board));
}

static void add_empty(Text *text, const Subject *subject)
{
    text_add_number(text, (uint64_t)board_empty_count(&subject->game->board));
}

static void add_legal(Text *text, const Subject *subject)
{
    legal_write(text, &subject->game->board, "", " ");
}

static void add_move(Text *text, const Subject *subject)
{
    if (subject->move->direction != NO_DIRECTION)
        text_add(text, direction_name(subject->move->direction));
}

static void add_points(Text *text, const Subject *subject)
{
    if (subject->move->role == MOVE_PLAYED)
        text_add_number(text, (uint64_t)subject->move->points);
}

static void add_tile(Text *text, const Subject *subject)
{
    if (subject->move->role == MOVE_PLAYED)
        text_add_span(text, text_span(&subject->move->tile));
}

static void add_chance(Text *text, const Subject *subject)
{
    if (subject->move->chance > 0)
        text_format(text, "%.6g", subject->move->chance);
}

static void add_before(Text *text, const Subject *subject)
{
    if (subject->move->role == MOVE_PLAYED)
        cells_write(text, &subject->move->before, ',', '/');
}

/* The fields that are worked out, and not kept in a game. */
typedef struct {
    char name[10], help[69];
    bool is_of_move; /* it needs the last move */
    void (*add)(Text *text, const Subject *subject);
} DerivedField;

static const DerivedField views[] = {
    {"board", "the board as one word: 2,0/4,8", false, add_board},
    {"grid", "the rows, each on a line", false, add_grid},
    {"cells", "all cells on one line", false, add_cells},
    {"exponents", "the same, with 1 for a 2, 2 for a 4, and so on", false, add_exponents},
    {"rows", "how many rows there are", false, add_rows},
    {"cols", "how many columns", false, add_columns},
    {"max", "the largest tile", false, add_max},
    {"empty", "how many cells are empty", false, add_empty},
    {"legal", "the directions that slide a tile", false, add_legal},
    {"move", "the move that led here; in hint, the best; in show, the input's", true, add_move},
    {"points", "what that move scored", true, add_points},
    {"tile", "its new tile, as 2@r1c3", true, add_tile},
    {"before", "the board that it was played on", true, add_before},
    {"chance", "under move --all, how likely this board is after that move", true, add_chance},
};
enum { VIEW_COUNT = sizeof views / sizeof *views };

static const DerivedField *find_view(Span name)
{
    for (const DerivedField *view = views; view < views + VIEW_COUNT; view++)
        if (span_is(name, view->name))
            return view;
    return NULL;
}

static bool refuse_name(Span name, const Subject *subject, Error *error)
{
    Guess guess = {.word = name};
    for (Field field = 0; field < FIELD_COUNT; field++)
        guess_consider(&guess, field_name(field));
    for (const DerivedField *view = views; view < views + VIEW_COUNT; view++)
        if (!view->is_of_move || subject->move != NULL)
            guess_consider(&guess, view->name);
    for (const Extra *extra = subject->extras; extra != NULL && extra->name != NULL; extra++)
        guess_consider(&guess, extra->name);
    if (subject->extras != NULL && span_is(name, "move"))
        guess.name = "dir";
    return refuse(
        error,
        PHRASE("%s is not a field of this template",
               quote((Span){name.start - 1, name.end + 1}).text),
        guess_cure(&guess, "", "'2048 help templates' lists them, and {{ and }} stand for braces")
            .text);
}

static bool add_field(Text *text, Span name, const Subject *subject, Error *error)
{
    const DerivedField *view = find_view(name);
    const Field field = view == NULL ? field_find(name) : FIELD_COUNT;
    const Extra *extra = subject->extras;
    while (extra != NULL && extra->name != NULL && !span_is(name, extra->name))
        extra++;
    if (view != NULL && (!view->is_of_move || subject->move != NULL))
        view->add(text, subject);
    else if (field != FIELD_COUNT)
        field_write(text, field, subject->game);
    else if (extra != NULL && extra->name != NULL)
        text_add(text, extra->value);
    else
        return refuse_name(name, subject, error);
    return true;
}

bool template_has_field(const char *template, const char *name)
{
    if (template == NULL)
        return false;
    for (Span rest = span_of(template); !span_is_empty(rest);) {
        const bool follows_dollar = rest.start > template && rest.start[-1] == '$';
        const Token token = token_take(&rest);
        if (token.kind == TOKEN_FIELD && !follows_dollar && span_is(token.text, name))
            return true;
    }
    return false;
}

bool template_holds_board(const char *template)
{
    return template_has_field(template, "board") || template_has_field(template, "grid") ||
           template_has_field(template, "cells") || template_has_field(template, "exponents");
}

bool template_uses_move(const char *template)
{
    for (Span rest = span_of(template); !span_is_empty(rest);) {
        const Token token = token_take(&rest);
        const DerivedField *view = token.kind == TOKEN_FIELD ? find_view(token.text) : NULL;
        if (view != NULL && view->is_of_move)
            return true;
    }
    return false;
}

static void describe(Text *text, const char *name, const char *help)
{
    text_format(text, "  {%s}%*s%s\n", name, (int)(sizeof views->name + 1 - strlen(name)), "",
                help);
}

void template_describe(Text *text)
{
    for (Field field = 0; field < FIELD_COUNT; field++)
        describe(text, field_name(field), field_meaning(field));
    for (const DerivedField *view = views; view < views + VIEW_COUNT; view++)
        describe(text, view->name, view->help);
}

bool template_expand(Text *text, const char *template, TemplateKind kind, const Subject *subject,
                     Error *error)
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
        else if (!add_field(text, token.text, subject, error))
            return false;
    }
    if (kind == TEMPLATE_LINES && (text->length == start || text->bytes[text->length - 1] != '\n'))
        text_add_byte(text, '\n');
    return true;
}
