/* Fills in a template with the fields of a game. That serves --to, and also what the grader
 * gives a program. */
#ifndef WRITE_TEMPLATE_H
#define WRITE_TEMPLATE_H

#include "base/error.h"
#include "base/text.h"
#include "game/game.h"
#include "write/step.h"

#include <stdbool.h>

/* A field beyond those of a game. A list of them ends in one with no name. */
typedef struct {
    const char *name, *value;
} Extra;

/* What the fields are taken from. Without a move or extras, their names are no fields. */
typedef struct {
    const Game *game;
    const LastMove *move;
    const Extra *extras;
} Subject;

typedef enum {
    TEMPLATE_LINES,    /* gets a line end; a stray brace or backslash is an error */
    TEMPLATE_ARGUMENT, /* may be some script, so a stray brace or backslash stays as it is */
} TemplateKind;

/* Whether it fails depends on the template and on which fields there are, not on their values. */
bool template_expand(Text *text, const char *template, TemplateKind kind, const Subject *subject,
                     Error *error);

/* Whether the template, which may be NULL, has the field of this name. ${name} is the shell's. */
bool template_has_field(const char *template, const char *name);

/* Whether the template writes all the cells of the board. */
bool template_holds_board(const char *template);

/* Whether the template has a field of the last move. */
bool template_uses_move(const char *template);

/* Writes a line of help for each field, but for extras. */
void template_describe(Text *text);

#endif
