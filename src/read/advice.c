#include "read/advice.h"

#include "read/cell.h"
#include "read/layout.h"
#include "read/split.h"

#include <stdio.h>

enum { SKIPS_MAX = 8 };

static int cells_wanted(const ReadOptions *options)
{
    const Size size = options->size.rows != 0 ? options->size : USUAL_SIZE;
    return size.rows * size.columns;
}

/* The places, counted in words, of what a template would pick from a line. -1 is none. */
typedef struct {
    int words, board, move;
    bool may_be_numbered; /* the board could as well start after a first word of 0 */
} Survey;

static Survey survey_line(Span line, int cells, bool are_exponents)
{
    Survey survey = {.board = -1, .move = -1};
    Splitter splitter = split_line(line, LAYOUT_SEPARATORS, true);
    int run = 0, moves = 0;
    for (Span word; split_next(&splitter, &word); survey.words++) {
        Tile value = 0;
        word = span_trim(word, "[]()\"'");
        const bool is_move = direction_find(word) != NO_DIRECTION && ++moves == 1;
        /* Of one cell too many before a move, the first is more likely the number of the step. */
        survey.board += is_move && survey.board == 0 && run == cells + 1;
        survey.move = is_move ? survey.words : survey.move;
        const bool is_cell = span_is_empty(word) || (cell_read(word, &value) == NUMBER_WHOLE &&
                                                     cell_is_valid(value, are_exponents));
        run = is_cell ? run + 1 : 0;
        survey.may_be_numbered |=
            run == cells + 1 && survey.words == cells && span_first(span_trim(line, " \t")) == '0';
        if (run == cells && survey.board < 0)
            survey.board = survey.words + 1 - cells;
    }
    survey.move = moves == 1 ? survey.move : -1;
    return survey;
}

Advice advice_for_line(Span line, const ReadOptions *options)
{
    const int cells = cells_wanted(options);
    const char gap = span_has(line, ',') ? ',' : ' ';
    const bool are_exponents =
        options->from == FROM_EXPONENTS || survey_line(line, cells, false).board < 0;
    const Survey survey = survey_line(line, cells, are_exponents);
    Advice advice = {""};
    Text template = {0};
    for (int word = 0, skips = 0; word < survey.words && (survey.board >= 0 || survey.move >= 0);
         text_add_byte(&template, gap)) {
        const bool is_done = word > survey.board &&
                             (word > survey.move || (survey.board >= 0 && skips == SKIPS_MAX));
        const bool is_board = word == survey.board, is_move = word == survey.move;
        text_add(&template, is_done    ? "{rest}"
                            : is_board ? (are_exponents ? "{exponents}" : "{cells}")
                            : is_move  ? "{move}"
                                       : "{skip}");
        skips += !is_board && !is_move;
        word = is_done ? survey.words : word + (is_board ? cells : 1);
    }
    const int length = (int)template.length - 1;
    if (length > 0 && survey.may_be_numbered && survey.board == 0 && survey.move < 0)
        snprintf(advice.text, sizeof advice.text,
                 "--from '%.*s', or --from '{skip}%c%.*s' if the lines are numbered", length,
                 template.bytes, gap,
                 length - (survey.words == cells + 1 ? (int)strlen(" {rest}") : 0), template.bytes);
    else if (length > 0 && length < (int)(sizeof advice.text - sizeof "--from ''"))
        snprintf(advice.text, sizeof advice.text, "--from '%.*s'", length, template.bytes);
    text_free(&template);
    return advice;
}

void advice_give(const Advice *advice, Error *error)
{
    const Error old = *error;
    const char *cure = strstr(old.text, "; ");
    if (advice->text[0] == '\0')
        return;
    error_set(error, "%.*s; say what each line holds, as in %s",
              (int)(cure != NULL ? (size_t)(cure - old.text) : strlen(old.text)), old.text,
              advice->text);
    error->line = old.line;
}

bool advice_check_header(Span line, int count, const ReadOptions *options, Error *error)
{
    if (options->from == FROM_EXPONENTS || !span_has(line, ',') || !split_counts_up(line))
        return true;
    const int cells = cells_wanted(options);
    const bool has_index = span_first(line) == ',';
    if (count >= cells)
        return error_set(error,
                         "the row counts 0, 1, 2..., so it is a header; a template passes over it: "
                         "--from '%s{cells}%s'",
                         has_index ? "{skip}," : "", count > cells ? ",{rest}" : "");
    if (has_index)
        return error_set(error, "the row counts 0, 1, 2..., so it is a header, and the first "
                                "column an index; drop them with tail -n +2 | cut -d , -f 2-");
    return error_set(error,
                     "the row counts 0, 1, 2..., so it is a header; a template passes over it: "
                     "--from '{grid}' --size %d",
                     count);
}

bool advice_on_trailer(Span text, bool is_comment, Error *warning)
{
    Span rest = span_trim(text, " \t#/");
    Guess guess = {.word = {rest.start, rest.start}};
    while (is_letter(span_first(rest)))
        guess.word.end = ++rest.start;
    span_skip_blanks(&rest);
    /* Programs print "Score: 120" as text, but only a person puts it in a comment. */
    const int sign = span_first(rest);
    if (!is_one_of(sign, is_comment ? "=:" : "=") ||
        !is_digit(span_first(span_trim(rest, "=: \t"))))
        return false;
    for (Field field = 0; field < FIELD_COUNT; field++)
        guess_consider(&guess, field_name(field));
    if (guess.name == NULL || (guess.distance > 0 && sign == ':'))
        return false;
    error_set(warning,
              "%s is not read as the board's trailer; if it is one, write it as '# %s=VALUE'",
              quote(span_trim(text, " \t")).text, guess.name);
    return true;
}
