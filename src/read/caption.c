/* A label is the words between a number and whatever ended the last phrase:
 *
 *     Player: Ann   Puntos: 1 040   High score: 9,000
 *                   ------          ----------
 *
 * The few English words that are known here only rank a label. Which number is the score is told by
 * the tiles, so no other language needs any. */
#include "read/caption.h"

#include "base/hash.h"
#include "base/number.h"
#include "game/board.h"

#include <string.h>

static const Label no_label = {.kind = LABEL_NONE};

static bool is_in_word(int character)
{
    return is_letter(character) || character >= 0x80;
}

/* A capital after a small letter starts a new word, as in bestScore. */
static Span take_word(Span *text)
{
    const char *start = text->start++;
    while (is_in_word(span_first(*text)) && !(lower_case(*text->start) != *text->start &&
                                              text->start[-1] >= 'a' && text->start[-1] <= 'z'))
        text->start++;
    return (Span){start, text->start};
}

static void add_word(Label *label, Span word)
{
    const bool is_score = span_is_any_case(word, "score");
    if (label->kind == LABEL_BEST || span_is_among(word, "your current total final is was of"))
        return;
    label->name = (uint32_t)hash_add(label->name, hash_of_span(word));
    if (span_is_among(word, "best high highest hi highscore max record average"))
        label->kind = LABEL_BEST;
    else if (is_score || span_is_any_case(word, "points"))
        label->kind = label->kind != LABEL_NONE ? LABEL_ABOUT_SCORE
                      : is_score                ? LABEL_SCORE
                                                : LABEL_POINTS;
    else if (label->kind >= LABEL_ABOUT_SCORE)
        label->kind = LABEL_ABOUT_SCORE;
    else
        label->kind = span_is_among(word, "moves seed size target") ? LABEL_FIELD : LABEL_UNKNOWN;
}

void caption_add_direction(Caption *caption, Direction direction)
{
    caption->directions |= 1U << direction & ~(1U << NO_DIRECTION);
}

static void add_figure(Caption *caption, Label label, int64_t value)
{
    Figure *figures = caption->figures;
    if (label.kind < LABEL_UNKNOWN)
        return;
    if (caption->count == FIGURES_MAX) {
        int weakest = 0;
        for (int index = 1; index < FIGURES_MAX; index++)
            if (figures[index].label.kind < figures[weakest].label.kind)
                weakest = index;
        caption->count--;
        memmove(figures + weakest, figures + weakest + 1,
                (size_t)(caption->count - weakest) * sizeof *figures);
    }
    /* However it is spelled, a plain label is one label. */
    if (label.kind >= LABEL_POINTS)
        label.name = label.kind;
    figures[caption->count++] = (Figure){value < 0 ? FIGURE_UNUSABLE : value, label};
}

void caption_add_lone_number(Caption *caption, int64_t number)
{
    Label label = caption->awaited;
    /* Numbers that stand alone are told apart by their order. */
    for (int index = 0; index < caption->count && label.kind == LABEL_NONE; index++)
        label.name += (caption->figures[index].label.kind == LABEL_NONE) * (LABEL_SCORE + 1U);
    add_figure(caption, label, number);
    caption->awaited = no_label;
    caption->has_lone_number = true;
}

/* Takes a number, with any fraction. Commas may part its thousands, unless they part fields. */
static int64_t take_number(Span *text, bool is_in_fields)
{
    uint64_t number = 0;
    bool is_usable = is_in_fields ? number_take(text, INT64_MAX, &number)
                                  : number_take_grouped(text, ",", &number);
    if (!is_usable || (span_length(*text) >= 2 && *text->start == '.' && is_digit(text->start[1])))
        for (span_skip(text, "."); is_digit(span_first(*text)); text->start++)
            is_usable &= *text->start == '0';
    return is_usable ? (int64_t)number : FIGURE_UNUSABLE;
}

/* Whether the text goes on to a further number, as a date, a time, a size or a list does. */
static bool goes_on_to_number(Span after)
{
    if (span_length(after) >= 2 && is_one_of(*after.start, ":/-.x") && is_digit(after.start[1]))
        return true;
    return is_digit(span_first(span_trim(after, " \t,")));
}

/* Whether only words follow, as they do in "Score 2048 to win!". */
static bool goes_on_as_sentence(Span after)
{
    const char *at = after.start;
    while (at < after.end && !is_digit(*at))
        at++;
    span_skip_blanks(&after);
    const bool has_word = is_letter(span_first(after));
    return at == after.end && has_word && !span_is_any_case(span_take_letters(&after), "points");
}

/* Takes the number that the text starts with. `before` is the character before it. */
static void take_figure(Caption *caption, Label label, Span *text, char before)
{
    Span grouped_text = *text;
    uint64_t grouped = 0;
    const int64_t value = take_number(text, before == ',');
    const bool is_in_groups = number_take_grouped(&grouped_text, " .'", &grouped) &&
                              (int64_t)grouped != value && grouped_text.start >= text->start;
    if (label.kind == LABEL_NONE)
        label.kind = LABEL_UNKNOWN;
    if (label.kind >= LABEL_POINTS &&
        (is_in_groups || (!label.has_sign && goes_on_as_sentence(*text))))
        label.kind = LABEL_ABOUT_SCORE;
    const bool is_named = label.kind >= LABEL_ABOUT_SCORE;
    /* 1 040 and 1.040 may each be a thousand and forty. Both readings are left to the tiles. */
    if (is_in_groups) {
        const bool may_be_two = value >= 0 && span_first(*text) == ' ' && text->start[1] != '0';
        if (may_be_two && is_named)
            add_figure(caption, label, value);
        add_figure(caption, label, (int64_t)grouped);
        *text = grouped_text;
    } else if (before != '+' && /* +4 is what one move gained */
               (is_named || !(goes_on_to_number(*text) || is_letter(span_first(*text))))) {
        add_figure(caption, label, before == '-' ? FIGURE_UNUSABLE : value);
    }
    while (goes_on_to_number(*text)) {
        while (!is_digit(*text->start))
            text->start++;
        take_number(text, true);
    }
}

/* Whether what lies between two words ends a phrase. A row of dots only leads on to a number. */
static bool ends_phrase(Span between)
{
    const Span marks = span_trim(between, " ");
    const bool only_joins =
        span_length(between) <= 1 ? span_is_empty(span_trim(marks, "_-'")) : span_is(marks, "(");
    return !only_joins;
}

void caption_add_text(Caption *caption, Span text, bool is_whole_line)
{
    int64_t number;
    if (is_whole_line &&
        number_read_decimal(span_trim(text, " \t,;\""), 0, &number) == NUMBER_WHOLE) {
        caption_add_lone_number(caption, number);
        return;
    }
    Label label = no_label;
    while (!span_is_empty(text)) {
        Span between = {text.start, text.start};
        while (!span_is_empty(text) && !is_in_word(span_first(text)) && !is_digit(*text.start))
            between.end = ++text.start;
        label.has_sign = span_has(between, ':') || span_has(between, '=');
        if (span_has(between, '!') || span_has(between, '?') || span_is(between, ". ") ||
            (is_in_word(span_first(text)) && ends_phrase(between)))
            label = no_label;
        if (is_digit(span_first(text))) {
            take_figure(caption, label, &text,
                        (char)(span_is_empty(between) ? ' ' : between.end[-1]));
            label = no_label;
        } else if (!span_is_empty(text)) {
            const Span word = take_word(&text);
            for (Span rest = word; !span_is_empty(rest);)
                caption_add_direction(caption, direction_find(span_take_letters(&rest)));
            add_word(&label, word);
        }
    }
    /* A title is no label for the number below it. */
    caption->awaited = label.has_sign || label.kind != LABEL_UNKNOWN ? label : no_label;
}

void caption_add_member(Caption *caption, Span key, Span value)
{
    Label label = no_label;
    int64_t number = FIGURE_UNUSABLE;
    value = span_trim(value, "\"'");
    caption_add_direction(caption, direction_find(value));
    const bool is_number = number_read_decimal(value, 0, &number) != NUMBER_NONE;
    if (span_is_empty(value) || span_is_among(value, "null None"))
        return;
    while (!span_is_empty(key))
        if (is_in_word(span_first(key)))
            add_word(&label, take_word(&key));
        else
            key.start++;
    label.has_sign = true;
    if (label.kind == LABEL_SCORE || (is_number && label.kind != LABEL_NONE))
        add_figure(caption, label, number);
}

void caption_move(Caption *from, Caption *to)
{
    to->directions |= from->directions;
    to->has_lone_number |= from->has_lone_number;
    to->awaited = from->awaited;
    for (int index = 0; index < from->count; index++)
        add_figure(to, from->figures[index].label, from->figures[index].value);
    caption_clear(from);
}
