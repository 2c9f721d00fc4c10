/* A row is drawn, with a bar or a bracket at each cell, or else separated:
 *
 *     | 2 |   | 4 |        [2][ ][4]        2 . 4        2,,4        [2, 0, 4]
 *
 * The line is split once, and then judged by all its words together. So a word among numbers is a
 * fault in a row, and a number among words is only text. */
#include "read/row.h"

#include "base/number.h"
#include "read/frame.h"
#include "read/words.h"

#include <string.h>

/* A line that is being split. */
typedef struct {
    Row *row;
    Tally tally;
    Span odd;              /* The first word that is no whole number. */
    NumberKind odd_kind;   /* What that word is, or NUMBER_WHOLE if there is none. */
    int odd_count;         /* How often that same word came. */
    int last_number;       /* The index of the last word that is a number. */
    bool mixes_separators; /* The line mixes separators, as "1,024 2" does. */
} Split;

static void add_cell(Row *row, Tile value)
{
    if (row->count < BOARD_MAX_CELLS)
        row->cells[row->count] = value;
    row->count++;
}

static void add_word(Split *split, Span word)
{
    Row *row = split->row;
    Tile value;
    const NumberKind kind = tally_add(&split->tally, word, &value);
    if (kind != NUMBER_WHOLE && split->odd_kind == NUMBER_WHOLE) {
        split->odd = word;
        split->odd_kind = kind;
    }
    if (kind != NUMBER_WHOLE) {
        split->odd_count += span_equals_any_case(word, split->odd);
    } else if (value == 0) {
        row->mixes_marks |= row->empty_mark != '\0' && row->empty_mark != *word.start;
        row->empty_mark = *word.start;
    }
    if (kind == NUMBER_WHOLE && (span_length(word) > 1 || is_digit(*word.start))) {
        row->has_number = true;
        split->last_number = row->count;
    }
    add_cell(row, value);
}

static void add_drawn_cell(Split *split, Span cell)
{
    cell = span_trim(cell, " \t");
    /* Some games mark the new tile, as >2<. */
    if (span_length(cell) > 2 && *cell.start == '>' && cell.end[-1] == '<')
        cell = span_trim(cell, "> <");
    if (span_is_empty(cell))
        add_cell(split->row, 0);
    else
        add_word(split, cell);
    split->row->separator = '|';
}

/* `inside` is the line without its outer bars. */
static void split_barred(Split *split, Span inside)
{
    /* Where cells are padded, two bars that touch are one thick bar and not an empty cell. */
    const bool is_padded = span_has(inside, ' ');
    Splitter splitter = split_line(inside, "|", "");
    for (Span cell; split_next(&splitter, &cell);)
        if (!is_padded || !span_is_empty(cell))
            add_drawn_cell(split, cell);
}

static void split_bracketed(Split *split, Span line)
{
    for (; span_skip(&line, "[") && span_has(line, ']'); span_skip_blanks(&line))
        add_drawn_cell(split, span_cut(&line, ']'));
    for (Span word; !span_is_empty(word = span_take_word(&line));)
        add_word(split, word);
}

/* `frame` is what stands around the line: [ or |, or NUL for nothing. */
static void split_separated(Split *split, Span line, char frame)
{
    Row *row = split->row;
    /* Beside a comma or a semicolon, and in a list, a tab is only padding. */
    const bool has_marks = frame == '[' || span_has(line, ',') || span_has(line, ';');
    Splitter splitter = split_line(line, has_marks ? ",;" : "\t", has_marks ? " \t" : " ");
    /* What ended the last word, and what ended the first word that another follows. */
    char ending = '\0', between = '\0';
    splitter.keeps_quotes = true;
    for (Span word; split_next(&splitter, &word);) {
        if (splitter.ending > ' ' || splitter.ending == '\t')
            row->separator = splitter.ending;
        /* A list has no margin, so there '' is an empty cell. */
        if (span_is_empty(span_trim(word, "\"' ")) && span_length(word) != 1) {
            add_cell(row, frame == '[' && !span_is_empty(word) ? 0 : BLANK_FIELD);
            continue;
        }
        split->mixes_separators |= has_marks && between != '\0' && between != ending;
        if (between == '\0' || ending == ' ')
            between = ending;
        ending = splitter.ending;
        add_word(split, word);
    }
    if (frame != '\0')
        row->separator = frame;
    else if (between == ' ')
        row->separator = ' ';
}

/* In a table with no outer bars, a blank margin as wide as a cell is a cell. It could as well be
 * an indent, so it is taken for one only if that gives the number of columns that is wanted. */
static bool split_borderless(Split *split, Span line, int columns)
{
    const char *first = span_find(line, '|'), *last = first;
    int bars = 0;
    for (const char *bar = first; bar < line.end; bar = span_find((Span){bar + 1, line.end}, '|')) {
        last = bar;
        bars++;
    }
    if (bars == 0 || bars > columns)
        return false;
    const ptrdiff_t width = bars > 1 ? (last - first) / (bars - 1) - 1 : 0;
    const ptrdiff_t least = width > 2 ? width - 1 : 1;
    const bool left = first - line.start >= least, right = line.end - last > least;
    if (bars - 1 + left + right != columns)
        return false;
    split_barred(split, (Span){left ? line.start : first + 1, right ? line.end : last});
    split->row->margin = !left;
    return true;
}

static void split_any(Split *split, Span line)
{
    Span inside = span_trim(line, " \t");
    const bool has_border = span_skip(&inside, "|");
    if (!span_is_empty(inside) && inside.end[-1] == '|')
        inside.end--;
    const Span list = span_trim(line, " \t,");
    const bool is_list = span_first(list) == '[' && list.end[-1] == ']';

    if (span_has(inside, '|')) {
        split_barred(split, inside);
        split->row->margin = has_border;
        split->row->is_indented = has_border && *line.start != '|';
    } else if (is_list && span_find(list, ']') < list.end - 1) {
        split_bracketed(split, list);
    } else if (is_list) {
        split_separated(split, (Span){list.start + 1, list.end - 1}, '[');
    } else {
        split_separated(split, has_border ? inside : line, has_border ? '|' : '\0');
    }
}

/* Whether one word stands for each empty cell, as in "x 2 x x". One number in the very middle is
 * a heading, as in "=== 2 ===". */
static bool has_unknown_mark(const Split *split)
{
    const Tally tally = split->tally;
    const bool is_heading = tally.numbers == 1 && 2 * split->last_number == split->row->count - 1;
    return split->odd_kind == NUMBER_NONE && split->odd_count == tally.words && tally.words >= 2 &&
           !is_one_of(split->odd.end[-1], ":=") && split->row->has_number &&
           split->row->empty_mark == '\0' && tally.tiles == tally.numbers && !is_heading;
}

/* Whether the line is a label and one number with spaces between its thousands, as "Score: 4 312"
 * is. */
static bool is_label_and_number(Span line)
{
    uint64_t number;
    if (!is_letter(span_first(span_trim(line, " \t"))) || !span_skip_past(&line, ":"))
        return false;
    line = span_trim(line, " \t");
    return number_take_grouped(&line, " ", &number) && span_is_empty(line);
}

/* Whether each comma before a digit starts a group of three, as in "Score 1,024". */
static bool has_only_thousands(Span line)
{
    while (span_skip_past(&line, ",")) {
        const char *start = line.start;
        while (is_digit(span_first(line)))
            line.start++;
        if (line.start != start && line.start - start != 3)
            return false;
    }
    return true;
}

static LineKind refuse_row(const Split *split, Span line, const ReadOptions *options, Error *fault)
{
    if (split->row->count > BOARD_MAX_CELLS)
        size_check((Size){1, split->row->count}, fault);
    else if (split->odd_kind != NUMBER_WHOLE)
        cell_refuse(split->odd, split->odd_kind, fault);
    else
        refuse(fault, PHRASE("the row %s mixes separators", quote(span_trim(line, " \t")).text),
               "use one kind, and none inside a number");
    if (split->row->count > cells_wanted(options))
        error_set_cure(fault, template_cure(split->row->count, options).text);
    else if (split->odd_kind == NUMBER_NONE && direction_find(split->odd) != NO_DIRECTION)
        refuse(fault, PHRASE("%s is a move, among numbers", quote(split->odd).text),
               TEMPLATE_CURE ", with {move} in its place");
    else if (split->odd_kind == NUMBER_NONE || split->mixes_separators)
        error_add_cure(fault, NO_ROW_CURE);
    return LINE_FAULT;
}

int row_count_other_than(const Row *row, Tile value)
{
    int count = 0;
    for (int index = 0; index < row->count; index++)
        count += row->cells[index] != value;
    return count;
}

/* pandas numbers its columns, and by default its rows too. */
static LineKind judge_header(Span line, Error *fault)
{
    if (span_first(line) != ',')
        return LINE_TEXT;
    refuse(fault, "the row counts 0, 1, 2..., so it is a header, and the first column an index",
           "drop them with tail -n +2 | cut -d , -f 2-");
    return LINE_FAULT;
}

static LineKind refuse_exponent_header(Error *fault)
{
    refuse(
        fault, "the row counts up, so it may be a header as well as exponents",
        "put # before it if it is a header; if it is a board, write commas between its cells and "
        "a / after each row but the last");
    return LINE_FAULT;
}

static void begin_row(Row *row)
{
    row->count = row->margin = 0;
    row->separator = ' ';
    row->empty_mark = '\0';
    row->has_number = row->is_indented = row->mixes_marks = row->has_bullet = false;
}

bool row_read_plain(Row *row, Span line)
{
    begin_row(row);
    row->count = cells_take_plain(&line, ' ', row->cells, BOARD_MAX_SIDE);
    row->has_number = true;
    /* A header that counts 0 1 2 is left for row_read. */
    return span_is_empty(line) && row->count >= 2 && row->cells[1] != 1;
}

bool row_read_boxed(Row *row, Span line)
{
    if (!span_skip(&line, "|") || span_is_empty(line) || line.end[-1] != '|')
        return false;
    begin_row(row);
    row->separator = '|';
    row->margin = 1;
    /* The bar at the end of the line stops each of the inner loops. */
    for (const char *at = line.start; at < line.end; at++) {
        Tile value = 0;
        if (*at == '|' || row->count == BOARD_MAX_SIDE)
            return false;
        while (*at == ' ')
            at++;
        if (is_digit(*at)) {
            for (; is_digit(*at) && value <= TILE_MAX; at++)
                value = 10 * value + (*at - '0');
            /* A 0 is a mark for an empty cell, and a 1 may start a header. */
            if (value < 2)
                return false;
            row->has_number = true;
            while (*at == ' ')
                at++;
        }
        if (*at != '|')
            return false;
        row->cells[row->count++] = value;
    }
    return row->count >= 2;
}

bool line_is_plain_border(Span line)
{
    /* A line that equals itself moved along by one is all one character. */
    if (span_first(line) == '=')
        return memcmp(line.start, line.start + 1, span_length(line) - 1) == 0;
    if (span_first(line) != '+')
        return false;
    while (span_first(line) == '+' || span_first(line) == '-')
        line.start++;
    return span_is_empty(line);
}

LineKind row_read(Row *row, Span line, const ReadOptions *options, Error *fault)
{
    Split split = {row, tally_for(options), .odd_kind = NUMBER_WHOLE};
    begin_row(row);
    if (!split_borderless(&split, line, options->size.columns))
        split_any(&split, line);

    Span after_bullet = span_trim(line, " ");
    row->has_bullet = span_skip(&after_bullet, "- ") && !span_has(after_bullet, '-');

    const bool is_sound = split.odd_kind == NUMBER_WHOLE;
    if (is_sound && row->count >= 3 && split.tally.tiles < split.tally.numbers &&
        line_counts_up(line))
        return judge_header(line, fault);
    if (is_sound && options->from == FROM_EXPONENTS && row->count > BOARD_USUAL_SIDE * 2 &&
        line_numbers_columns(line))
        return refuse_exponent_header(fault);
    if (is_sound && row->count >= 2 && row->count <= BOARD_MAX_CELLS && !split.mixes_separators)
        return LINE_ROW;
    /* Beside a word, numbers are text if none is a tile, or if they are groups of thousands. */
    const bool is_sentence =
        split.tally.words > 0 && (split.tally.tiles == 0 || is_label_and_number(line) ||
                                  (split.mixes_separators && has_only_thousands(line)));
    if ((split.tally.numbers >= 2 && tally_is_cells(split.tally) && !is_sentence) ||
        has_unknown_mark(&split))
        return refuse_row(&split, line, options, fault);
    if (span_is_empty(span_trim(line, " \t,;\"")))
        return LINE_BLANK;
    return span_is_empty(span_trim(line, "-=+|_*~:.' \t")) ? LINE_BORDER : LINE_TEXT;
}
