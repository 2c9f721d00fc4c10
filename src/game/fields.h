/* The name=value fields that go with a board, such as score=4 and seed=7. They come in a state's
 * last line, in a log, in JSON and in the options. */
#ifndef GAME_FIELDS_H
#define GAME_FIELDS_H

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/game.h"

#include <stdbool.h>
#include <stdint.h>

/* The fields, in the order in which they are written. */
typedef enum {
    FIELD_SCORE,
    FIELD_MOVES,
    FIELD_SEED,
    FIELD_SIZE,
    FIELD_TARGET,
    FIELD_FOUR,
    FIELD_SPAWN,
    FIELD_STATUS,
    FIELD_COUNT,
} Field;

/* The fields that one board, log line or command line gives. A zeroed one has none. */
typedef struct {
    unsigned given;                            /* A bit for each field that was given. */
    uint64_t score, moves, seed, target, four; /* Each means what it does in a Game. */
    Size size;
    bool spawn_always;
    int status; /* A Status, or -1 for any other word. */
} Fields;

static inline bool fields_have(const Fields *fields, Field field)
{
    return fields->given >> field & 1;
}

const char *field_name(Field field);
const char *field_meaning(Field field);

/* The field of this name, or FIELD_COUNT. */
Field field_find(Span name);

/* Reads the value of one field. */
bool field_read(Fields *fields, Field field, Span value, Error *error);

/* As field_read, but also accepts what other tools write, such as "20" or 20.0 for 20. */
bool field_read_loosely(Fields *fields, Field field, Span value, Error *error);

/* Whether the text starts with a field's name and =. */
bool fields_begin(Span text);

/* Reads name=value words up to the end of the text or a comment, and leaves the comment. */
bool fields_read(Fields *fields, Span *text, Error *error);

/* Gives the game each field that was given, but for the size and the status. */
void fields_apply(const Fields *fields, Game *game);

/* Whether the two give a game the same seed and rules. */
bool fields_have_same_rules(const Fields *first, const Fields *second);

/* Checks that the game has each field that was given. */
bool fields_check(const Fields *fields, const Game *game, Error *error);

/* Writes the value of one field; nothing for a seed that the game does not have. */
void field_write(Text *text, Field field, const Game *game);

/* Writes the fields, leaving out those that have their defaults. */
void fields_write(Text *text, const Game *game);

#endif
