#include "game/fields.h"

#include "base/guess.h"
#include "base/number.h"

#include <string.h>

#define NAME(name) name, sizeof(name) - 1

static const struct {
    char name[8];
    uint8_t length;
    char meaning[48], values[55];
} table[FIELD_COUNT] = {
    [FIELD_SCORE] = {NAME("score"), "the points so far", "a whole number below the limit of 2^63"},
    [FIELD_MOVES] = {NAME("moves"), "how many moves have changed the board",
                     "a whole number below the limit of 2^63"},
    [FIELD_SEED] = {NAME("seed"), "the seed of the random tiles, if there is one",
                    "a whole number from 0 to 2^64-1"},
    [FIELD_SIZE] = {NAME("size"), "rows and columns, as 4x4",
                    "RxC or N, with 1 to 32 rows and 2 to 32 columns"},
    [FIELD_TARGET] = {NAME("target"), "the tile that wins, or none",
                      "a power of two from 2 to 2^48, or none"},
    [FIELD_FOUR] = {NAME("four"), "the percentage of new tiles that are 4",
                    "a percentage from 0 to 100"},
    [FIELD_SPAWN] = {NAME("spawn"), "moved or always", "moved or always"},
    [FIELD_STATUS] = {NAME("status"), "playing, won or lost", "playing, won or lost"},
};

const char *field_name(Field field)
{
    return table[field].name;
}

const char *field_meaning(Field field)
{
    return table[field].meaning;
}

Field field_find(Span name)
{
    Field field = 0;
    while (field < FIELD_COUNT && !span_is(name, table[field].name))
        field++;
    return field;
}

static bool read_size(Size *size, Span value)
{
    uint64_t rows;
    if (!number_take(&value, BOARD_MAX_SIDE, &rows))
        return false;
    uint64_t columns = rows;
    if ((span_skip(&value, "x") || span_skip(&value, "X")) &&
        !number_take(&value, BOARD_MAX_SIDE, &columns))
        return false;
    *size = (Size){(int)rows, (int)columns};
    return span_is_empty(value) && rows >= 1 && columns >= 2;
}

static bool read_value(Fields *fields, Field field, Span value)
{
    switch (field) {
    case FIELD_SCORE:
        return number_read(value, INT64_MAX, &fields->score);
    case FIELD_MOVES:
        return number_read(value, INT64_MAX, &fields->moves);
    case FIELD_SEED:
        return number_read(value, UINT64_MAX, &fields->seed);
    case FIELD_SIZE:
        return read_size(&fields->size, value);
    case FIELD_TARGET:
        fields->target = NO_TARGET;
        return span_is(value, "none") || (number_read(value, TILE_MAX, &fields->target) &&
                                          tile_is_valid((Tile)fields->target));
    case FIELD_FOUR:
        return number_read(value, 100, &fields->four);
    case FIELD_SPAWN:
        fields->spawn_always = span_is(value, "always");
        return fields->spawn_always || span_is(value, "moved");
    default:
        fields->status = -1;
        for (Status status = STATUS_PLAYING; status <= STATUS_LOST && fields->status < 0; status++)
            if (span_is(value, status_name(status)))
                fields->status = (int)status;
        return true;
    }
}

bool field_read(Fields *fields, Field field, Span value, Error *error)
{
    fields->given |= 1U << field;
    return read_value(fields, field, value) ||
           refuse(error, PHRASE("%s is not a valid %s", quote(value).text, table[field].name),
                  PHRASE("give %s", table[field].values));
}

bool field_read_loosely(Fields *fields, Field field, Span value, Error *error)
{
    char digits[NUMBER_LENGTH_MAX];
    int64_t number;
    value = span_trim(value, "\"'");
    /* A seed that went through floating point may have lost its digits. */
    if (field != FIELD_SEED && number_read_decimal(value, 0, &number) == NUMBER_WHOLE &&
        number >= 0)
        value = (Span){digits, put_number(digits, (uint64_t)number)};
    return field_read(fields, field, value, error);
}

bool fields_begin(Span text)
{
    Span word = span_take_word(&text);
    return span_has(word, '=') && field_find(span_cut(&word, '=')) != FIELD_COUNT;
}

static bool refuse_field(Span word, Error *error)
{
    Span value = word;
    Guess guess = {.word = span_cut(&value, '=')};
    for (Field field = 0; field < FIELD_COUNT && span_has(word, '='); field++)
        guess_consider(&guess, table[field].name);
    return refuse(
        error, PHRASE("%s is not a field", quote(word).text),
        guess_cure(&guess, "",
                   "they are score=, moves=, seed=, size=, target=, four=, spawn= and status=")
            .text);
}

/* A spreadsheet adds commas or semicolons, to the end of the line or between its words. */
static bool is_separator(int character)
{
    const uint64_t separators =
        UINT64_C(1) << ' ' | UINT64_C(1) << '\t' | UINT64_C(1) << ',' | UINT64_C(1) << ';';
    return (unsigned)character < 64 && (separators >> character & 1);
}

/* Takes a field's name and its =, or returns FIELD_COUNT. The search starts at `likely`, so that
 * fields in their written order are found at once. */
static Field take_name(Span *rest, Field likely)
{
    for (unsigned index = likely; index < likely + FIELD_COUNT; index++) {
        const Field field = index % FIELD_COUNT;
        const size_t length = table[field].length;
        /* Every name has four to eight letters, so its first four and its last four cover it. */
        if (span_length(*rest) > length && rest->start[length] == '=' &&
            memcmp(rest->start, table[field].name, 4) == 0 &&
            memcmp(rest->start + length - 4, table[field].name + length - 4, 4) == 0) {
            rest->start += length + 1;
            return field;
        }
    }
    return FIELD_COUNT;
}

bool fields_read(Fields *fields, Span *text, Error *error)
{
    Span rest = *text;
    for (Field field = 0;; field++) {
        while (is_separator(span_first(rest)))
            rest.start++;
        text->start = rest.start;
        if (span_is_empty(rest) || *rest.start == '#')
            return true;
        if ((field = take_name(&rest, field)) == FIELD_COUNT)
            return refuse_field(span_take_word(text), error);
        const char *value = rest.start;
        while (!span_is_empty(rest) && !is_separator(*rest.start))
            rest.start++;
        if (fields_have(fields, field))
            return refuse(error, PHRASE("the field '%s' is given twice", table[field].name),
                          "keep one");
        if (!field_read(fields, field, (Span){value, rest.start}, error))
            return false;
    }
}

void fields_apply(const Fields *fields, Game *game)
{
    if (fields_have(fields, FIELD_SCORE))
        game->score = (int64_t)fields->score;
    if (fields_have(fields, FIELD_MOVES))
        game->moves = (int64_t)fields->moves;
    if (fields_have(fields, FIELD_SEED)) {
        game->seed = fields->seed;
        game->has_seed = true;
    }
    if (fields_have(fields, FIELD_TARGET))
        game->target = (Tile)fields->target;
    if (fields_have(fields, FIELD_FOUR))
        game->four = (int)fields->four;
    if (fields_have(fields, FIELD_SPAWN))
        game->spawn_always = fields->spawn_always;
}

bool fields_have_same_rules(const Fields *first, const Fields *second)
{
    Game games[2];
    for (int index = 0; index < 2; index++) {
        game_reset(&games[index]);
        fields_apply(index == 0 ? first : second, &games[index]);
        games[index].score = games[index].moves = 0;
        board_clear(&games[index].board, 0, 0);
    }
    return game_equal(&games[0], &games[1]);
}

static char *put_string(char *at, const char *string)
{
    while (*string != '\0')
        *at++ = *string++;
    return at;
}

static inline char *put_value(char *at, Field field, const Game *game)
{
    switch (field) {
    case FIELD_SCORE:
        return put_number(at, (uint64_t)game->score);
    case FIELD_MOVES:
        return put_number(at, (uint64_t)game->moves);
    case FIELD_SEED:
        return game->has_seed ? put_number(at, game->seed) : at;
    case FIELD_SIZE:
        at = put_string(put_number(at, (uint64_t)game->board.rows), "x");
        return put_number(at, (uint64_t)game->board.columns);
    case FIELD_TARGET:
        return game->target == NO_TARGET ? put_string(at, "none")
                                         : put_number(at, (uint64_t)game->target);
    case FIELD_FOUR:
        return put_number(at, (uint64_t)game->four);
    case FIELD_SPAWN:
        return put_string(at, game->spawn_always ? "always" : "moved");
    default:
        return put_string(at, status_name(game_status(game)));
    }
}

void field_write(Text *text, Field field, const Game *game)
{
    text_end_at(text, put_value(text_reserve(text, NUMBER_LENGTH_MAX), field, game));
}

bool fields_check(const Fields *fields, const Game *game, Error *error)
{
    Game claimed;
    game_copy(&claimed, game);
    fields_apply(fields, &claimed);
    if (fields_have(fields, FIELD_SIZE))
        board_clear(&claimed.board, fields->size.rows, fields->size.columns);
    for (Field field = 0; field < FIELD_COUNT; field++) {
        char given[NUMBER_LENGTH_MAX + 1], actual[NUMBER_LENGTH_MAX + 1];
        if (!fields_have(fields, field))
            continue;
        const char *status = fields->status < 0 ? "(unknown)" : status_name((Status)fields->status);
        *(field == FIELD_STATUS ? put_string(given, status) : put_value(given, field, &claimed)) =
            '\0';
        *put_value(actual, field, game) = '\0';
        if (strcmp(given, actual) != 0)
            return refuse(error,
                          PHRASE("the log says %s=%s but the game has %s=%s", table[field].name,
                                 given, table[field].name, actual),
                          "check that no move is missing, and that the rules are the same");
    }
    return true;
}

void fields_write(Text *text, const Game *game)
{
    const bool left_out[FIELD_COUNT] = {
        [FIELD_SEED] = !game->has_seed,
        [FIELD_SIZE] = board_is_usual_size(&game->board),
        [FIELD_TARGET] = game->target == USUAL_TARGET,
        [FIELD_FOUR] = game->four == USUAL_FOUR,
        [FIELD_SPAWN] = !game->spawn_always,
    };
    char *at = text_reserve(text, FIELD_COUNT * (sizeof table->name + NUMBER_LENGTH_MAX + 2));
    for (Field field = 0; field < FIELD_COUNT; field++) {
        if (left_out[field])
            continue;
        memcpy(at, table[field].name, sizeof table->name);
        at += table[field].length;
        *at++ = '=';
        at = put_value(at, field, game);
        *at++ = ' ';
    }
    text_end_at(text, at - 1);
}
