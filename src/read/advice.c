#include "read/advice.h"

#include "read/cell.h"
#include "read/layout.h"
#include "read/split.h"

enum { SKIPS_MAX = 8 };

/* The places, counted in words, of what a template would pick from a line. -1 is none. */
typedef struct {
    int words, board, move;
    int length;           /* of the board, in words */
    bool has_slashes;     /* it is in line form */
    bool may_be_numbered; /* the board could as well start after a first word of 0 */
} Survey;

static Survey survey_line(Span line, int cells, bool are_exponents)
{
    Survey survey = {.board = -1, .move = -1, .length = cells};
    Splitter splitter = split_line(line, LAYOUT_SEPARATORS, true);
    int run = 0, moves = 0;
    for (Span word; split_next(&splitter, &word); survey.words++) {
        Tile value = 0;
        word = span_trim(word, "[]()\"'");
        const bool is_move = direction_find(word) != NO_DIRECTION && ++moves == 1;
        /* Of too many cells before a move, the first are more likely counts: of games, steps,
         * points. */
        if (is_move && run > cells && survey.board == survey.words - run)
            survey.board = survey.words - cells;
        if (survey.board < 0 && run > 0 && span_has(word, '/')) {
            for (survey.board = survey.words - run;
                 splitter.ending == ',' && is_digit(span_first(splitter.rest)); survey.words++)
                split_next(&splitter, &word);
            survey.length = survey.words + 1 - survey.board;
            survey.has_slashes = true;
        }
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

/* The template has a part for each word up to the board and the move, and {rest} for the others. */
static void write_template(Text *template, Survey survey, const char *board, char gap)
{
    for (int word = 0; word < survey.words; word += word == survey.board ? survey.length : 1) {
        if (word > 0)
            text_add_byte(template, gap);
        if (word > survey.board && word > survey.move) {
            text_add(template, "{rest}");
            return;
        }
        text_add(template, word == survey.board  ? board
                           : word == survey.move ? "{move}"
                                                 : "{skip}");
    }
}

static Advice advise(Span line, const ReadOptions *options)
{
    const int cells = cells_wanted(options);
    const char gap = span_has(line, ',') && !span_has(line, '/') ? ',' : ' ';
    const bool are_exponents =
        options->from == FROM_EXPONENTS || survey_line(line, cells, false).board < 0;
    Survey survey = survey_line(line, cells, are_exponents);
    const char *board = survey.has_slashes ? "{board}" : are_exponents ? "{exponents}" : "{cells}";
    Advice advice = {""};
    Text text = {0};
    if (survey.board >= 0 && survey.move > survey.board + cells + SKIPS_MAX)
        survey.move = -1;
    if (survey.board < 0 ? survey.move < 0 || !options->takes_moves_alone
                         : survey.has_slashes && survey.move < 0)
        return advice;
    text_add(&text, "--from '");
    write_template(&text, survey, board, gap);
    if (survey.may_be_numbered && survey.board == 0 && survey.move < 0) {
        survey.board++;
        text_add(&text, "' or, if the first number is no cell, --from '");
        write_template(&text, survey, board, gap);
    }
    text_add_byte(&text, '\'');
    if (text.length < sizeof advice.text)
        memcpy(advice.text, text_string(&text), text.length + 1);
    text_free(&text);
    return advice;
}

void adviser_give(Adviser *adviser, const Advice *advice, Error *error)
{
    char *cure = strstr(error->text, "; ");
    if (advice->text[0] == '\0')
        return;
    if (cure != NULL)
        *cure = '\0';
    error_append(error, "; say what each line holds, as in %s", advice->text);
    adviser->has_advised = true;
}

static bool check_header(Span line, int count, const ReadOptions *options, Error *error)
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

/* As "# Score = 120" is. */
static bool is_nearly_trailer(Span text, bool in_comment, Error *warning)
{
    Span rest = span_trim(text, " \t#/");
    Guess guess = {.word = {rest.start, rest.start}};
    while (is_letter(span_first(rest)))
        guess.word.end = ++rest.start;
    span_skip_blanks(&rest);
    /* Programs print "Score: 120" as text, but only a person puts it in a comment. */
    const int sign = span_first(rest);
    if (!is_one_of(sign, in_comment ? "=:" : "=") ||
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

/* Whether a row has more cells than the board that is wanted, and is no larger square either. */
static bool has_too_many_cells(const Row *row, const ReadOptions *options)
{
    int side = BOARD_USUAL_SIDE;
    while (side * side < row->count)
        side++;
    return row->count > cells_wanted(options) &&
           (options->size.rows != 0 || row->count != side * side);
}

void adviser_open(Adviser *adviser, const ReadOptions *options)
{
    adviser->options = options;
    adviser->has_warned = adviser->has_advised = adviser->has_start = false;
    adviser->for_rows.text[0] = adviser->for_text.text[0] = '\0';
}

bool adviser_see_row(Adviser *adviser, const Piece *piece, int index, Error *error)
{
    /* A first row that starts with 0 may be numbered, and then the second tells. */
    const bool tells_more = index == 0 || (index == 1 && adviser->starts_with_zero);
    adviser->starts_with_zero = piece->row.cells[0] == 0;
    if (tells_more)
        adviser->for_rows = has_too_many_cells(&piece->row, adviser->options)
                                ? advise(piece->text, adviser->options)
                                : (Advice){""};
    adviser->has_advised =
        index == 0 && !check_header(piece->text, piece->row.count, adviser->options, error);
    return !adviser->has_advised;
}

void adviser_see_title(Adviser *adviser, const Piece *piece)
{
    Span text = piece->text;
    adviser->has_start |= span_skip(&text, "start ") && fields_begin(text);
    if (adviser->for_text.text[0] == '\0')
        adviser->for_text = advise(piece->text, adviser->options);
}

void adviser_see_footer(Adviser *adviser, const Piece *piece)
{
    const ReadOptions *options = adviser->options;
    Error warning;
    if (adviser->has_warned || options->warn == NULL ||
        !is_nearly_trailer(piece->text, piece->kind == PIECE_COMMENT, &warning))
        return;
    warning.line = piece->line;
    options->warn(options->context, &warning);
    adviser->has_warned = true;
}

bool adviser_cure_row(Adviser *adviser, const Piece *piece, Error *error)
{
    const bool is_sound = piece->kind == PIECE_ROW && piece->row.health == ROW_SOUND;
    if (!is_sound || has_too_many_cells(&piece->row, adviser->options)) {
        const Advice advice = advise(piece->text, adviser->options);
        adviser_give(adviser, &advice, error);
    }
    return false;
}
