#include "read/words.h"

#include "base/guess.h"
#include "game/keys.h"

#include <inttypes.h>
#include <string.h>

/* A board that holds a 32 is not taken for one of exponents. */
enum { LIKELY_EXPONENT_MAX = 31 };

static void skip_spaces(Splitter *splitter)
{
    while (is_one_of(span_first(splitter->rest), splitter->spaces))
        splitter->rest.start++;
}

static bool ends_word(const Splitter *splitter, int character)
{
    return !is_digit(character) &&
           (is_one_of(character, splitter->spaces) || is_one_of(character, splitter->separators));
}

bool split_next(Splitter *splitter, Span *word)
{
    Span *rest = &splitter->rest;
    if (splitter->is_done)
        return false;
    skip_spaces(splitter);
    *word = (Span){rest->start, rest->start};
    if (splitter->keeps_quotes && is_one_of(span_first(*rest), "\"'")) {
        const char *closing = span_find((Span){rest->start + 1, rest->end}, *rest->start);
        word->end = closing < rest->end ? closing : word->end;
    }
    while (word->end < rest->end && !ends_word(splitter, *word->end))
        word->end++;
    rest->start = word->end;
    skip_spaces(splitter);
    splitter->is_done = span_is_empty(*rest);
    splitter->ending = splitter->is_done ? '\0' : ' ';
    if (is_one_of(span_first(*rest), splitter->separators))
        splitter->ending = *rest->start++;
    return true;
}

bool line_counts_up(Span line)
{
    Splitter splitter = split_anywhere(line);
    uint64_t count = 0, number;
    for (Span word; split_next(&splitter, &word);) {
        word = span_trim(word, "\"");
        if (!span_is_empty(word) ? !number_read(word, count, &number) || number != count++
                                 : count > 0 && !splitter.is_done)
            return false;
    }
    return count >= 3;
}

bool line_numbers_columns(Span line)
{
    /* Fewer could be the exponents of a small board. */
    enum { COLUMNS_MIN = 9 };
    Splitter splitter = split_anywhere(line);
    uint64_t count = 0, last = 0, number;
    for (Span word; split_next(&splitter, &word);) {
        if (!number_read(span_trim(word, "\""), UINT64_MAX, &number))
            continue;
        if (count++ == 0 ? number > 1 : number != last + 1)
            return false;
        last = number;
    }
    return count >= COLUMNS_MIN || line_counts_up(line);
}

NumberKind cell_read(Span word, Tile *value)
{
    uint64_t plain = 0;
    if (span_length(word) >= 2 && is_one_of(*word.start, "\"'") && word.end[-1] == *word.start) {
        word = span_trim((Span){word.start + 1, word.end - 1}, " ");
        /* A spreadsheet quotes 1,024 so that the comma parts no fields. */
        Span rest = word;
        if (number_take_grouped(&rest, ",", &plain) && span_is_empty(rest)) {
            *value = (Tile)plain;
            return NUMBER_WHOLE;
        }
    }
    if (number_read(word, INT64_MAX, &plain) ||
        (span_length(word) == 1 && is_one_of(*word.start, ".-_*")) || span_is(word, "null") ||
        span_is(word, "None")) {
        *value = (Tile)plain;
        return NUMBER_WHOLE;
    }
    return number_read_decimal(word, 0, value);
}

NumberKind tally_add(Tally *tally, Span word, Tile *value)
{
    *value = 0;
    const NumberKind kind = cell_read(word, value);
    tally->words += kind == NUMBER_NONE;
    tally->numbers += kind != NUMBER_NONE;
    tally->tiles += kind == NUMBER_WHOLE && cell_is_valid(*value, tally->are_exponents);
    tally->has_fraction |= kind == NUMBER_FRACTION;
    return kind;
}

/* Whether a dot separates thousands, as in 1.024. */
static bool has_thousands_point(Span word)
{
    word = span_trim(word, "\"'");
    return span_first(word) != '0' && span_length(word) > strlen(".024") &&
           *(word.end - strlen(".024")) == '.';
}

#define WRITE_A_TILE "write a power of two from 2 up, or 0 for an empty cell"

bool cell_refuse(Span word, NumberKind kind, Error *error)
{
    if (kind == NUMBER_HUGE)
        return refuse(error, PHRASE("%s is over the limit for a tile, 2^48", quote(word).text),
                      WRITE_A_TILE);
    if (kind == NUMBER_FRACTION && has_thousands_point(word))
        return refuse(error, PHRASE("%s is not a whole number", quote(word).text),
                      "write tiles with no thousands separator");
    return refuse(error, PHRASE("%s is not a tile", quote(word).text), WRITE_A_TILE);
}

static void refuse_number(Tile number, const ReadOptions *options, Error *error)
{
    const Phrase word = phrase("%" PRId64, number);
    if (number == BLANK_FIELD)
        refuse(error, "a field is blank, which may be an empty cell or a margin",
               options->size.rows == 0 ? "write 0 for each empty cell, or give the table's --size"
                                       : "write 0 for each empty cell, or check --size and put "
                                         "empty lines only between boards");
    else if (options->from == FROM_EXPONENTS)
        refuse(error, PHRASE("'%s' is not an exponent from 0 to 48", word.text),
               "if it is a tile, leave out --from exponents");
    else
        cell_refuse(span_of(word.text), number > TILE_MAX ? NUMBER_HUGE : NUMBER_WHOLE, error);
}

void cells_offer_exponents(const Tile *cells, int count, const ReadOptions *options, Error *error)
{
    for (int cell = 0; cell < count; cell++)
        if (cells[cell] < 0 || cells[cell] > LIKELY_EXPONENT_MAX)
            return;
    if (options->from != FROM_EXPONENTS)
        error_add_cure(error, "if the numbers are exponents, give --from exponents");
}

int cells_to_tiles(Tile *cells, int count, const ReadOptions *options, Error *error)
{
    const bool are_exponents = options->from == FROM_EXPONENTS;
    /* One test for all, with no branch on which cells are empty: each has at most one of bits 1
     * to 48. */
    uint64_t second_bits = 0, bits = 0;
    for (int cell = 0; cell < count; cell++) {
        second_bits |= (uint64_t)cells[cell] & ((uint64_t)cells[cell] - 1);
        bits |= (uint64_t)cells[cell];
    }
    if (options->leniency.takes_any_integer ||
        (!are_exponents && (second_bits | (bits & ~(uint64_t)(2 * TILE_MAX - 2))) == 0))
        return count;
    for (int cell = 0; cell < count; cell++) {
        if (!cell_is_valid(cells[cell], are_exponents)) {
            refuse_number(cells[cell], options, error);
            return cell;
        }
        if (are_exponents)
            cells[cell] = tile_of_rank((int)cells[cell]);
    }
    return count;
}

bool move_is_mistyped(Span word)
{
    Guess guess = {.word = word};
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        guess_consider(&guess, direction_name(direction));
    return guess.name != NULL;
}

bool word_is_missing(Span word)
{
    return span_is_empty(word) ||
           (lower_case(*word.start) == 'n' && span_is_among(word, "null None NaN NA"));
}

bool move_read(Span word, const ReadOptions *options, Direction *move, Error *error)
{
    *move = NO_DIRECTION;
    if (span_is_empty(word))
        return true;
    *move = options->keys != NULL ? keys_find(options->keys, word) : direction_find(word);
    if (*move != NO_DIRECTION || word_is_missing(word))
        return true;
    /* A shorter word is a key, which is close to "up" only by chance. */
    const bool is_mistyped = span_length(word) > strlen("up") && move_is_mistyped(word);
    const bool is_needed =
        options->needs_moves || (options->wants_moves && !options->only_hints_at_moves);
    return !(is_mistyped || is_needed) ||
           refuse(error, PHRASE("%s is not a move", quote(word).text),
                  is_mistyped ? "write left, up, right or down, or give its --keys"
                              : "name the keys, as in --keys 0123=URDL or --keys wasd");
}
