/* The parts of a template, which is text with {fields} in it. The escapes are \n, \t, \e, \\, {{
 * and }}. What a field means is for the caller to say. */
#ifndef BASE_TOKEN_H
#define BASE_TOKEN_H

#include "base/error.h"

typedef enum {
    TOKEN_TEXT,
    TOKEN_FIELD,
    TOKEN_STRAY, /* a brace or backslash that starts no field or escape */
} TokenKind;

typedef struct {
    TokenKind kind;
    Span text; /* a field's name, or else one character */
} Token;

/* Takes the next token from a template that is not empty. */
Token token_take(Span *rest);

/* For a stray token, and what follows it. Returns false. */
bool token_refuse(Token token, Span rest, Error *error);

#endif
