#include "grade/game/prompt.h"

#include "base/hash.h"
#include "game/keys.h"

#include <stdlib.h>
#include <string.h>

bool prompt_shows(const Prompt *prompt, const char *word)
{
    return keys_include(prompt->words, prompt->word_count, word);
}

static void add_word(Prompt *prompt, Span word)
{
    const Key key = key_of(word, false);
    if (prompt->word_count < PROMPT_WORDS_MAX && span_length(word) < KEY_WORD_SIZE &&
        !prompt_shows(prompt, key.text))
        prompt->words[prompt->word_count++] = key;
}

/* Takes the last run of ASCII letters and digits, which underscores may join. */
static Span take_last_word(Span *rest)
{
    while (!span_is_empty(*rest) && !is_letter(rest->end[-1]) && !is_digit(rest->end[-1]))
        rest->end--;
    const char *end = rest->end;
    while (!span_is_empty(*rest) &&
           (is_letter(rest->end[-1]) || is_digit(rest->end[-1]) || rest->end[-1] == '_'))
        rest->end--;
    return span_trim((Span){rest->end, end}, "_");
}

static bool holds_any_case(Span word, const char *part)
{
    for (const size_t length = strlen(part); span_length(word) >= length; word.start++)
        if (span_is_any_case((Span){word.start, word.start + length}, part))
            return true;
    return false;
}

/* A likely answer is a single character, a word such as 4x4 or PlayGame, or one that speaks of
 * starting. */
static bool is_likely_answer(Span word)
{
    bool is_unusual = span_length(word) == 1;
    for (const char *at = word.start; at < word.end; at++)
        is_unusual |= is_digit(*at) || (at > word.start && at[-1] >= 'a' && *at < 'a');
    return is_unusual || holds_any_case(word, "start") || holds_any_case(word, "play") ||
           holds_any_case(word, "new") || span_is_any_case(word, "yes");
}

/* Looks for words that end in the name of a direction, as goLeft does, and keeps the longest. If
 * the same word comes before each, as in "move left", it keeps those phrases too. */
static void find_named(Prompt *prompt, Span text)
{
    Key pairs[DIRECTION_COUNT] = {0};
    KeyFamily *family = &prompt->named;
    for (Span word; !span_is_empty(word = take_last_word(&text));) {
        for (Direction direction = LEFT; direction <= DOWN; direction++) {
            const size_t length = strlen(direction_name(direction));
            if (span_length(word) < length ||
                span_length(word) <= strlen(family->keys[direction].text) ||
                !span_is_any_case((Span){word.end - length, word.end}, direction_name(direction)))
                continue;
            family->count += family->keys[direction].text[0] == '\0';
            family->keys[direction] = key_of(word, false);
            pairs[direction] = key_of(
                (Span){take_last_word(&(Span){text.start, text.end}).start, word.end}, false);
        }
    }
    const size_t length = strcspn(pairs[LEFT].text, " ") + 1;
    /* The length includes the blank. A first word of one letter is more likely a key. */
    if (length > strlen("a ") && strncmp(pairs[LEFT].text, pairs[UP].text, length) == 0 &&
        strncmp(pairs[RIGHT].text, pairs[DOWN].text, length) == 0)
        prompt->phrases =
            (KeyFamily){DIRECTION_COUNT, true, {pairs[0], pairs[1], pairs[2], pairs[3]}};
    family->is_binding = true;
}

/* The signature leaves out digits, and the answer that led here, which the screen may only echo. */
void prompt_read(Prompt *prompt, Span text, const char *answer)
{
    for (int pass = 0; pass < 2; pass++)
        for (Span rest = text, word; !span_is_empty(word = take_last_word(&rest));)
            if (is_likely_answer(word) == (pass == 0))
                add_word(prompt, word);
    find_named(prompt, text);
    for (Span rest = text; !span_is_empty(rest);) {
        Span line = span_cut(&rest, '\n');
        for (Span word; !span_is_empty(word = span_take_word(&line));) {
            uint64_t hash = 0;
            for (const char *at = word.start; at < word.end; at++)
                hash = is_digit(*at) ? hash : hash_add(hash, (unsigned char)*at);
            prompt->signature += span_is(span_trim(word, "'\".,:!"), answer) ? 0 : hash * hash;
        }
    }
    for (const Key *word = prompt->words; word < prompt->words + prompt->word_count; word++) {
        const Tile number = strtoll(word->text, NULL, 10);
        prompt->shown |= tile_is_valid(number) ? number : 0;
    }
}
