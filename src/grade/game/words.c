#include "grade/game/words.h"

#include "base/hash.h"
#include "base/span.h"
#include "base/text.h"

bool words_have(const WordSet *said, uint64_t hash)
{
    for (int index = 0; index < said->count; index++)
        if (said->words[index] == hash)
            return true;
    return false;
}

static void add_hash(WordSet *said, uint64_t hash)
{
    if (hash != 0 && said->count < WORD_SET_MAX && !words_have(said, hash))
        said->words[said->count++] = hash;
}

/* Any character beyond ASCII is taken for a letter, except for boxes and arrows, which all start
 * with the same byte in UTF-8. */
static bool starts_letter(unsigned char byte)
{
    enum { FIRST_LETTER = 0xC3, SYMBOLS = 0xE2 };
    return is_letter(byte) || (byte >= FIRST_LETTER && byte != SYMBOLS);
}

/* A word lies between blanks and digits. On a line with digits, which may be a row of the board, a
 * word must have a letter. A line with no digits may be part of a banner, so that whole line also
 * counts as one word. */
static void add_line(WordSet *said, Span line)
{
    bool has_digit = false, has_letter = false;
    uint64_t word = 0, whole = 0;
    for (const char *at = line.start; at < line.end; at++)
        has_digit |= is_digit(*at);
    for (const char *at = line.start; at <= line.end; at++) {
        if (at < line.end && *at != ' ' && !is_digit(*at)) {
            word = hash_add(word, (unsigned char)*at);
            has_letter |= starts_letter((unsigned char)*at);
            continue;
        }
        if (has_letter || !has_digit)
            add_hash(said, word);
        whole = has_letter ? hash_add(whole, word) : whole;
        word = 0;
        has_letter = false;
    }
    if (!has_digit)
        add_hash(said, whole);
}

void words_add_turn(WordSet *said, const Console *console)
{
    const Span texts[] = {text_span(&console->view.text), text_span(&console->screen->scrollback)};
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++)
        for (Span rest = texts[index]; !span_is_empty(rest);)
            add_line(said, span_cut(&rest, '\n'));
}
