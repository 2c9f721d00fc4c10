/* Text with fields in braces, for --to and for what grade gives a program. */
#ifndef WRITE_TEMPLATE_H
#define WRITE_TEMPLATE_H

#include "base/error.h"
#include "game/game.h"

/* A field beyond those of a game. A list of them ends in one with no name. */
typedef struct {
    const char *name, *value;
} Extra;

typedef enum {
    TEMPLATE_LINES,    /* gets a line end; a stray brace or backslash is an error */
    TEMPLATE_ARGUMENT, /* may be some script, so a stray brace or backslash stays as it is */
} TemplateKind;

/* Whether it fails depends on the template and the extras' names alone. `extras` may be NULL. */
bool template_expand(Text *text, const char *template, TemplateKind kind, const Game *game,
                     const Extra *extras, Error *error);

#endif
