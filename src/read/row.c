#include "read/row.h"

#include "read/cell.h"

/* A line is judged by all its fields, so the first fault is kept until they are counted. */
typedef struct {
    Row *row;
    Error *error;
    int cells, words;
    bool in_list, faulty;
} Tally;

static bool is_first_fault(Tally *tally)
{
    const bool first = !tally->faulty;
    tally->faulty = true;
    return first;
}

static void add_cell(Tally *tally, Tile value)
{
    Row *row = tally->row;
    if (row->count < BOARD_MAX_CELLS)
        row->cells[row->count++] = value;
    else if (is_first_fault(tally))
        error_set(tally->error, "the row has more cells than the limit of 32");
}

static void add_field(Tally *tally, Span field)
{
    Tile value = 0;
    const bool is_null = tally->in_list && (span_is(field, "None") || span_is(field, "null"));
    const NumberKind kind = is_null ? NUMBER_WHOLE : cell_read(field, &value);
    if (span_length(field) == 1 && !is_digit(*field.start))
        tally->row->look.empty_mark = *field.start;
    else
        tally->row->look.has_number = true;
    tally->cells += kind != NUMBER_NONE;
    tally->words += kind == NUMBER_NONE;
    if (kind != NUMBER_WHOLE && is_first_fault(tally))
        cell_refuse(field, kind, tally->error);
    add_cell(tally, value);
}

static void add_drawn_cell(Tally *tally, Span cell)
{
    cell = span_trim(cell, " \t");
    if (span_length(cell) > 2 && *cell.start == '>' && cell.end[-1] == '<')
        cell = span_trim(cell, "> <");
    if (span_is_empty(cell))
        add_cell(tally, 0);
    else
        add_field(tally, cell);
}

/* `inside` is the line without its outer bars. */
static void split_drawn(Tally *tally, Span inside)
{
    /* Where cells are padded, two bars that touch are one thick line and not an empty cell. */
    const bool padded = span_has(inside, ' ');
    for (bool more = true; more;) {
        more = span_has(inside, '|');
        const Span cell = span_cut(&inside, '|');
        if (!padded || !span_is_empty(cell))
            add_drawn_cell(tally, cell);
    }
}

/* [ 2][  ][ 4] */
static void split_bracketed(Tally *tally, Span line)
{
    for (; span_skip(&line, "[") && span_has(line, ']'); span_skip_blanks(&line))
        add_drawn_cell(tally, span_cut(&line, ']'));
    for (Span word; !span_is_empty(word = span_take_word(&line));)
        add_field(tally, word);
}

/* What lies between two fields. */
typedef struct {
    int tabs, commas, semicolons;
} Gap;

static Gap take_gap(Span *rest)
{
    Gap gap = {0};
    for (;;) {
        if (span_skip(rest, "\t"))
            gap.tabs++;
        else if (span_skip(rest, ","))
            gap.commas++;
        else if (span_skip(rest, ";"))
            gap.semicolons++;
        else if (!span_skip(rest, " ") && !span_skip(rest, "\"\""))
            return gap;
    }
}

static char gap_separator(Gap gap, bool lenient)
{
    if (gap.semicolons > 0)
        return ';';
    if (gap.commas > 0)
        return ',';
    return gap.tabs > 0 && !lenient ? '\t' : ' ';
}

/* How many fields end in the gap, in a row with this separator. */
static int gap_width(Gap gap, char separator)
{
    return separator == ' ' ? 0 : separator == '\t' ? gap.tabs : gap.commas + gap.semicolons;
}

static Span take_field(Span *rest)
{
    const char *start = rest->start;
    if (is_one_of(*start, "\"'")) {
        const char *closing = span_find((Span){start + 1, rest->end}, *start);
        rest->start = closing < rest->end ? closing : start;
    }
    while (!span_is_empty(*rest) && !is_one_of(*rest->start, " \t,;"))
        rest->start++;
    return (Span){start, rest->start};
}

static void split_separated(Tally *tally, Span line, bool lenient)
{
    Row *row = tally->row;
    const Gap margin = take_gap(&line);
    for (Span rest = line; !span_is_empty(rest);) {
        add_field(tally, take_field(&rest));
        const Gap gap = take_gap(&rest);
        const char separator = gap_separator(gap, lenient);
        if (span_is_empty(rest))
            break;
        if (row->count == 1 || (is_blank(row->look.separator) && separator == '\t'))
            row->look.separator = separator;
        if (gap_width(gap, separator) > 1 && is_first_fault(tally))
            cell_refuse(span_of(""), NUMBER_NONE, tally->error);
        const bool mixed = separator != row->look.separator &&
                           !(is_blank(separator) && is_blank(row->look.separator));
        if (mixed && is_first_fault(tally))
            error_set(tally->error,
                      "the row %s mixes separators; use one kind, and none inside a number",
                      quote(line).text);
    }
    row->margin = gap_width(margin, row->look.separator);
}

/* In a table that lacks a border, a blank margin as wide as a cell is a cell. It could as well be
 * an indent, so it is taken for one only if that gives the number of columns that is wanted. */
static bool split_borderless(Tally *tally, Span line, int columns)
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
    split_drawn(tally, (Span){left ? line.start : first + 1, right ? line.end : last});
    tally->row->look.separator = '|';
    tally->row->margin = !left;
    return true;
}

static void split(Tally *tally, Span line, bool lenient)
{
    Span inside = span_trim(line, " \t");
    const bool framed = span_skip(&inside, "|");
    if (!span_is_empty(inside) && inside.end[-1] == '|')
        inside.end--;
    const Span list = span_trim(line, " \t,");
    const bool is_list = span_first(list) == '[' && list.end[-1] == ']';

    if (span_has(inside, '|')) {
        split_drawn(tally, inside);
        tally->row->look.separator = '|';
        tally->row->margin = framed;
        tally->row->look.is_indented = framed && *line.start != '|';
    } else if (is_list && span_find(list, ']') < list.end - 1) {
        split_bracketed(tally, list);
        tally->row->look.separator = '|';
    } else if (is_list) {
        tally->in_list = true;
        split_separated(tally, (Span){list.start + 1, list.end - 1}, true);
        tally->row->look.separator = '[';
    } else {
        split_separated(tally, framed ? inside : line, lenient);
        if (framed)
            tally->row->look.separator = '|';
    }
}

LineKind row_read(Row *row, Span line, const Reading *reading, Error *error)
{
    Tally tally = {.row = row, .error = error};
    row->count = row->margin = 0;
    row->look = (Look){.separator = ' '};
    if (!split_borderless(&tally, line, reading->size.columns))
        split(&tally, line, reading->lenient);
    if (row->count >= 2 && (tally.cells > tally.words || tally.words == 0))
        return tally.faulty ? LINE_FAULTY_ROW : LINE_ROW;
    if (row->count == 0 && !tally.in_list)
        return LINE_BLANK;
    return span_is_empty(span_trim(line, "-=+|_*~:.' \t")) ? LINE_RULE : LINE_TEXT;
}
