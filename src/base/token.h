/* Cuts a template, which is text with {fields} in it, into tokens. The escapes are \n, \t, \e,
 * \\, {{ and }}. The caller decides what a field means. */
#ifndef BASE_TOKEN_H
#define BASE_TOKEN_H

#include "base/error.h"
#include "base/span.h"

#include <stdbool.h>

typedef enum {
    TOKEN_TEXT,
    TOKEN_FIELD,
    TOKEN_STRAY, /* A brace or backslash that starts no field or escape. */
} TokenKind;

typedef struct {
    TokenKind kind;
    Span text; /* A field's name, or else one character. */
} Token;

/* Takes the next token from a template that is not empty. */
Token token_take(Span *rest);

/* Makes the error for a stray token, given the text that follows it. Returns false. */
bool token_refuse(Token token, Span rest, Error *error);

#endif
