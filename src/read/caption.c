/* A caption is the text above, beside or below a board. Three things are kept of it:
 *
 *     Your move? left                   the directions
 *     Score: 1,200   High score: 9000   the scores, here 1200
 *     1200                              the numbers that stand alone, one of which may be the score
 *
 * A label also holds for a number that stands alone on the next line. */
#include "read/parts.h"

#include <inttypes.h>

/* No move scores less. */
enum { SCORE_MIN = 4 };

/* The label that the text ends in after this word, given the one before it. */
static Label label_after(Label label, Span word)
{
    if (span_is_among(word,
                      "best high highest hi highscore top max record average avg mean target"))
        return LABEL_BEST;
    if (span_is_among(word, "score points"))
        return label == LABEL_BEST              ? LABEL_BEST
               : lower_case(*word.start) == 's' ? LABEL_SCORE
                                                : LABEL_POINTS;
    return span_is_among(word, "is was of") ? label : LABEL_NONE;
}

static void add_score(Caption *caption, Label label, int64_t score)
{
    if (label < LABEL_POINTS || label < caption->label)
        return;
    if (label > caption->label)
        caption->first_score = score;
    caption->label = label;
    caption->last_score = score;
}

static void add_lone(Caption *caption, int64_t number)
{
    for (int index = 0; index < caption->lone_count; index++)
        if (caption->lone[index] == number)
            return;
    if (number >= SCORE_MIN && caption->lone_count < LONE_NUMBERS_MAX)
        caption->lone[caption->lone_count++] = number;
}

void caption_add_lone_number(Caption *caption, int64_t number)
{
    if (caption->awaits == LABEL_NONE)
        add_lone(caption, number);
    else if (number >= 0)
        add_score(caption, caption->awaits, number);
    caption->awaits = LABEL_NONE;
    caption->has_lone_number = true;
}

/* Takes the number that the text starts with. It is a score only if it is whole, and has no sign:
 * +4 is what one move gained. After a comma, more commas part fields, and not thousands. */
static bool take_score(Span *text, char before, int64_t *score)
{
    uint64_t number = 0;
    const bool fits =
        before == ',' ? number_take(text, INT64_MAX, &number) : number_take_grouped(text, &number);
    bool is_whole = true;
    if (!fits || span_skip(text, "."))
        for (; is_digit(span_first(*text)); text->start++)
            is_whole &= *text->start == '0';
    *score = (int64_t)number;
    return fits && is_whole && before != '+' && before != '-';
}

void caption_add_text(Caption *caption, Span text, bool is_whole_line)
{
    int64_t number;
    if (is_whole_line &&
        number_read_decimal(span_trim(text, " \t,;\""), 0, &number) == NUMBER_WHOLE) {
        caption_add_lone_number(caption, number);
        return;
    }
    Label label = LABEL_NONE;
    for (char before = ' '; !span_is_empty(text); before = text.start[-1]) {
        if (is_letter(*text.start)) {
            const Span word = span_take_letters(&text);
            caption->directions |= 1U << direction_find(word) & ~(1U << NO_DIRECTION);
            label = label_after(label, word);
        } else if (is_digit(*text.start)) {
            if (take_score(&text, before, &number))
                add_score(caption, label, number);
            label = LABEL_NONE;
        } else if (is_one_of(*text.start++, "!?") ||
                   (before != '.' && text.start[-1] == '.' && span_first(text) != '.')) {
            label = LABEL_NONE; /* a sentence ends, but a row of dots only leads on */
        }
    }
    caption->awaits = label;
}

void caption_add_member(Caption *caption, Span key, Span value)
{
    Label label = LABEL_NONE;
    int64_t number;
    value = span_trim(value, "\"'");
    for (Span word; !span_is_empty(word = span_take_letters(&key));)
        label = label_after(label, word);
    if (number_read_decimal(value, 0, &number) == NUMBER_WHOLE && number >= 0)
        add_score(caption, label, number);
    caption->directions |= 1U << direction_find(value) & ~(1U << NO_DIRECTION);
}

void caption_move(Caption *from, Caption *to)
{
    to->directions |= from->directions;
    to->awaits = from->awaits;
    to->has_lone_number |= from->has_lone_number;
    if (from->label != LABEL_NONE) {
        add_score(to, from->label, from->first_score);
        add_score(to, from->label, from->last_score);
    }
    for (int index = 0; index < from->lone_count; index++)
        add_lone(to, from->lone[index]);
    caption_clear(from);
}

bool caption_lone_score(const Caption *above, const Caption *below, Size size, bool is_size_stated,
                        int64_t *score, Error *error)
{
    bool is_found = false;
    for (int index = 0; index < above->lone_count + below->lone_count; index++) {
        const bool is_below = index >= above->lone_count;
        const int64_t number =
            is_below ? below->lone[index - above->lone_count] : above->lone[index];
        const bool is_heading =
            number == size.rows || number == size.columns || number == USUAL_TARGET;
        if (is_heading && !(is_size_stated && is_below))
            continue;
        if (is_found && number != *score)
            return refuse(error,
                          PHRASE("%" PRId64 " and %" PRId64
                                 " each stand alone on a line, so either may be the score",
                                 *score, number),
                          "name the lines with a template for --from, with \\n between them: "
                          "{grid} for the rows, {score}, and {skip} for any other number");
        *score = number;
        is_found = true;
    }
    return true;
}

bool caption_check_footer(Span text, Error *error)
{
    const bool in_comment = is_comment(span_trim(text, " \t,;\""));
    for (Span rest = span_trim(text, " \t,;\"#/"); is_letter(span_first(rest));) {
        Guess guess = {.word = span_take_letters(&rest)};
        span_skip_blanks(&rest);
        /* Programs print "Moves: 12" as text, but only a person puts it in a comment. */
        const int sign = span_first(rest);
        rest = span_trim(rest, "=: \t");
        if (!is_one_of(sign, in_comment ? "=:" : "=") || !is_digit(span_first(rest)))
            break;
        for (Field field = 0; field < FIELD_COUNT; field++)
            guess_consider(&guess, field_name(field));
        if (guess.name == NULL || (guess.distance > 0 && sign == ':'))
            break;
        /* A score is read from any text, but a field may come after it. */
        if (!span_is_any_case(guess.word, "score"))
            return refuse(
                error,
                PHRASE("%s is nearly the board's trailer", quote(span_trim(text, " \t")).text),
                PHRASE("write it as '# %s=VALUE', with any other field after that, or remove it",
                       guess.name));
        rest = span_trim(rest, "0123456789,; \t");
        rest.end = text.end;
    }
    return true;
}
