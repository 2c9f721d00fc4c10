/* At a dead board a game is right if it stops, or shows a word that it never showed at a live one.
 * If it showed all its words at roomy boards too, they say nothing, and it does not end. If it
 * showed some only at crowded boards, they are its words for the end, and it said them too early.
 */
#include "grade/game/ending.h"

#include <stdlib.h>

static void add_hash(Said *said, uint64_t hash)
{
    int index = 0;
    while (index < said->count && said->words[index] != hash)
        index++;
    if (index == said->count && index < SAID_MAX && hash != 0)
        said->words[said->count++] = hash;
}

/* Any character beyond ASCII may be a letter, but for those of boxes and arrows, whose first byte
 * in UTF-8 is this. */
static bool starts_letter(unsigned char byte)
{
    enum { FIRST_LETTER = 0xC3, SYMBOLS = 0xE2 };
    return is_letter(byte) || (byte >= FIRST_LETTER && byte != SYMBOLS);
}

/* A word lies between blanks and digits. On a line with digits, which may be a row of the board, it
 * must have a letter. Any other line may be part of a banner, and is a word as a whole too. */
static void add_line(Said *said, Span line)
{
    bool has_digit = false, has_letter = false;
    uint64_t word = 0, whole = 0;
    for (const char *at = line.start; at < line.end; at++)
        has_digit |= is_digit(*at);
    for (const char *at = line.start; at <= line.end; at++) {
        if (at < line.end && *at != ' ' && !is_digit(*at)) {
            word = 1000003 * word + (unsigned char)*at;
            has_letter |= starts_letter((unsigned char)*at);
            continue;
        }
        if (has_letter || !has_digit)
            add_hash(said, word);
        whole = has_letter ? 999983 * whole + word : whole;
        word = has_letter = 0;
    }
    if (!has_digit)
        add_hash(said, whole);
}

void said_add(Said *said, const Console *console)
{
    const Span texts[] = {text_span(&console->view.text), text_span(&console->screen->scrollback)};
    for (size_t index = 0; index < sizeof texts / sizeof *texts; index++)
        for (Span rest = texts[index]; !span_is_empty(rest);)
            add_line(said, span_cut(&rest, '\n'));
}

/* Its slot in a hash table, which is never more than half full. */
static size_t slot_of(const Endings *endings, uint64_t hash)
{
    size_t slot = (size_t)(hash % VOCABULARY_SIZE);
    while (endings->words[slot].hash != 0 && endings->words[slot].hash != hash)
        slot = (slot + 1) % VOCABULARY_SIZE;
    return slot;
}

void endings_hear(Endings *endings, const Said *said, const Step *step)
{
    enum { CROWDED_MOST = 200 };
    const bool is_roomy = board_empty_count(&step->after) > step->after.columns;
    int kept = -1;
    /* What it says of a key that slides nothing is more likely a complaint than an end. */
    if (!is_roomy && !board_equal(&step->before, &step->after) &&
        endings->crowded_count < CROWDED_MOST && endings_find_news(endings, said)) {
        kept = endings->crowded_count++;
        endings->crowded =
            reallocate(endings->crowded, (size_t)endings->crowded_count * sizeof(Step));
        endings->crowded[kept].screen = (Text){0};
        step_copy(&endings->crowded[kept], step);
    }
    for (int index = 0; index < said->count; index++) {
        KnownWord *word = &endings->words[slot_of(endings, said->words[index])];
        if (word->hash == 0 && endings->word_count++ < VOCABULARY_SIZE / 2)
            *word = (KnownWord){said->words[index], false, kept};
        word->was_roomy |= is_roomy && word->hash != 0;
    }
}

bool endings_find_news(const Endings *endings, const Said *said)
{
    for (int index = 0; index < said->count; index++)
        if (endings->words[slot_of(endings, said->words[index])].hash == 0)
            return true;
    return false;
}

End *endings_add(Endings *endings)
{
    endings->ends = reallocate(endings->ends, (size_t)++endings->end_count * sizeof(End));
    return memset(&endings->ends[endings->end_count - 1], 0, sizeof(End));
}

/* The step at which one of these words came first, if it only ever came at crowded boards. */
static const Step *find_early(const Endings *endings, const Said *said)
{
    for (int index = 0; index < said->count; index++) {
        const KnownWord *word = &endings->words[slot_of(endings, said->words[index])];
        if (!word->was_roomy && word->step >= 0)
            return &endings->crowded[word->step];
    }
    return NULL;
}

/* Once a game has said that it is over, our keys are no moves, so what they lead to is no fault. */
void endings_judge(const Endings *endings, Findings *findings)
{
    for (int index = 0; index < endings->end_count; index++) {
        const End *end = &endings->ends[index];
        findings->is_reached[end->aspect] = true;
        if (end->has_stopped || endings_find_news(endings, &end->said))
            continue;
        const Step *early = end->aspect == ASPECT_ENDS ? find_early(endings, &end->said) : NULL;
        if (end->trouble != VERDICT_PASS)
            findings_add(findings, end->aspect, end->trouble, MISTAKE_NONE, &end->step);
        else if (early != NULL)
            findings_add(findings, ASPECT_GOES_ON, VERDICT_WRONG, MISTAKE_FALSE_LOSS, early);
        else
            findings_add(findings, end->aspect, VERDICT_WRONG,
                         end->aspect == ASPECT_ENDS ? MISTAKE_MISSED_LOSS : MISTAKE_MISSED_WIN,
                         &end->step);
    }
}

void endings_free(Endings *endings)
{
    for (int index = 0; index < endings->crowded_count; index++)
        text_free(&endings->crowded[index].screen);
    for (int index = 0; index < endings->end_count; index++)
        text_free(&endings->ends[index].step.screen);
    free(endings->crowded);
    free(endings->ends);
}
