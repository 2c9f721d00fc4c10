/* Splits a line into words, and tells what each is worth as a cell or a move. */
#ifndef READ_WORDS_H
#define READ_WORDS_H

#include "base/error.h"
#include "base/number.h"
#include "base/span.h"
#include "game/board.h"
#include "read/options.h"

#include <stdbool.h>
#include <stdint.h>

/* A word ends at each separator, and at a run of spaces. With "," and " " for those, the line
 *
 *     2, 4  "8",,
 *
 * is five words: 2, 4, "8" and two blank ones. */
typedef struct {
    Span rest;                       /* The text that has not been taken yet. */
    const char *separators, *spaces; /* Each is a set of characters. */
    bool keeps_quotes; /* Nothing ends a word inside the quotes that it starts with. */
    bool is_done;      /* The last word has been taken. */
    char ending; /* What ended the last word taken: a separator, a space, or 0 at the line's end. */
} Splitter;

static inline Splitter split_line(Span line, const char *separators, const char *spaces)
{
    return (Splitter){.rest = line, .separators = separators, .spaces = spaces};
}

/* The separators between words, as a template counts them. */
#define ANY_SEPARATOR ",;\t|"
static inline Splitter split_anywhere(Span line)
{
    return split_line(line, ANY_SEPARATOR, " ");
}

/* Takes the next word. Even an empty line has one. */
bool split_next(Splitter *splitter, Span *word);

/* Whether the words of the line are 0, 1, 2 and so on, perhaps after a blank one. */
bool line_counts_up(Span line);

/* As line_counts_up, but the count may start at 1, and have names before and after it, as in a
 * header. */
bool line_numbers_columns(Span line);

/* A field of a spreadsheet with nothing in it: an empty cell, or only a margin. */
#define BLANK_FIELD INT64_MIN

/* Reads a number or a mark for an empty cell, with or without quotes. */
NumberKind cell_read(Span word, Tile *value);

/* Takes numbers of plain digits, with just this separator between them, for as long as they come
 * and there is room. Returns how many. Nearly every cell of a long input passes through here. */
static inline int cells_take_plain(Span *text, char separator, Tile *cells, int room)
{
    int count = 0;
    for (const char *at = text->start; count < room && at < text->end && is_digit(*at); at++) {
        Tile value = *at++ - '0';
        for (; at < text->end && is_digit(*at) && value <= TILE_MAX; at++)
            value = 10 * value + (*at - '0');
        cells[count++] = value;
        text->start = at;
        if (at == text->end || *at != separator)
            break;
    }
    return count;
}

/* Says why a word of this kind is not a cell. Returns false. */
bool cell_refuse(Span word, NumberKind kind, Error *error);

/* Whether a whole number is a tile or 0, or else an exponent of one. */
static inline bool cell_is_valid(Tile number, bool is_exponent)
{
    return is_exponent ? number >= 0 && number <= TILE_MAX_RANK
                       : number == 0 || tile_is_valid(number);
}

/* Checks that whole numbers are tiles or 0, or turns exponents into them. Returns how many were
 * good: all, unless it sets the error. */
int cells_to_tiles(Tile *cells, int count, const ReadOptions *options, Error *error);

/* Adds --from exponents to the cure of an error from cells_to_tiles, if the numbers could be a
 * board of exponents. */
void cells_offer_exponents(const Tile *cells, int count, const ReadOptions *options, Error *error);

/* Whether the word is empty, or is what some tool writes for a value that is missing. */
bool word_is_missing(Span word);

/* Whether the word is a direction's name with a slip in it. */
bool move_is_mistyped(Span word);

/* Reads the value of a column or key that is named "move", which may be missing. A key that is not
 * known is a fault only where the move matters, so the boards can be read without --keys. */
bool move_read(Span word, const ReadOptions *options, Direction *move, Error *error);

/* A count of some words, by which every form tells a board with a fault from text. */
typedef struct {
    bool are_exponents; /* Set this first, and leave the rest 0. */
    int numbers;        /* The numbers, including marks for an empty cell. */
    int tiles;          /* The numbers that are valid cells. */
    int words;          /* The words that are not numbers. */
    bool has_fraction;
} Tally;

static inline Tally tally_for(const ReadOptions *options)
{
    return (Tally){.are_exponents = options->from == FROM_EXPONENTS};
}

/* Reads a word as cell_read does, and counts it. */
NumberKind tally_add(Tally *tally, Span word, Tile *value);

/* Whether the words are other figures that a program prints, such as 0.25 1.5 0.75 2. */
static inline bool tally_is_figures(Tally tally)
{
    return tally.has_fraction && 2 * tally.tiles < tally.numbers;
}

/* Whether the words are meant as cells. */
static inline bool tally_is_cells(Tally tally)
{
    return tally.numbers > tally.words && !tally_is_figures(tally);
}

/* A stricter tally_is_cells, for a place where other numbers are as likely as cells. */
static inline bool tally_is_tiles(Tally tally)
{
    return 2 * tally.tiles > tally.numbers + tally.words;
}

#endif
