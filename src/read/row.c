/* A row is drawn, with a bar or a bracket at each cell, or else separated:
 *
 *     | 2 |   | 4 |        [2][ ][4]        2 . 4        2,0,4        [2, 0, 4]
 *
 * Only a drawn row can show a blank cell. A line is judged by all its fields together, so a fault
 * is kept, and counts only if the line turns out to be a row. */
#include "read/row.h"

#include "read/split.h"

/* Returns whether the row is now worse than it was, and so needs a new error. */
static bool worsens(Row *row, RowHealth health)
{
    const bool is_worse =
        row->health == ROW_SOUND || (row->health == ROW_FLAWED && health == ROW_FAULTY);
    row->health = is_worse ? health : row->health;
    return is_worse;
}

static void add_cell(Row *row, Tile value)
{
    if (row->count < BOARD_MAX_CELLS)
        row->cells[row->count] = value;
    else if (worsens(row, ROW_FAULTY))
        error_set(&row->error, "the row has more cells than the limit of 32");
    row->count++;
}

static void add_field(Row *row, Span field, bool in_list)
{
    Tile value = 0;
    const NumberKind kind =
        in_list && cell_is_null(field) ? NUMBER_WHOLE : cell_read(field, &value);
    if (span_length(field) == 1 && !is_digit(*field.start))
        row->look.empty_mark = *field.start;
    else
        row->look.has_number = true;
    row->words += kind == NUMBER_NONE;
    census_add(&row->census, kind, value, row->are_exponents);
    if (kind != NUMBER_WHOLE && worsens(row, ROW_FAULTY))
        cell_refuse(field, kind, &row->error);
    add_cell(row, value);
}

static void add_drawn_cell(Row *row, Span cell)
{
    cell = span_trim(cell, " \t");
    /* Some games mark the new tile, as >2<. */
    if (span_length(cell) > 2 && *cell.start == '>' && cell.end[-1] == '<')
        cell = span_trim(cell, "> <");
    row->blanks += span_is_empty(cell);
    if (span_is_empty(cell))
        add_cell(row, 0);
    else
        add_field(row, cell, false);
}

/* `inside` is the line without its outer bars. */
static void read_barred(Row *row, Span inside)
{
    /* Where cells are padded, two bars that touch are one thick bar and not an empty cell. */
    const bool is_padded = span_has(inside, ' ');
    Splitter splitter = split_line(inside, "|", false);
    for (Span cell; split_next(&splitter, &cell);)
        if (!is_padded || !span_is_empty(cell))
            add_drawn_cell(row, cell);
    row->look.separator = '|';
}

static void read_bracketed(Row *row, Span line)
{
    for (; span_skip(&line, "[") && span_has(line, ']'); span_skip_blanks(&line))
        add_drawn_cell(row, span_cut(&line, ']'));
    for (Span word; !span_is_empty(word = span_take_word(&line));)
        add_field(row, word, false);
    row->look.separator = '|';
}

/* The separators between two fields. Beside a comma or a semicolon, a tab is only padding. */
typedef struct {
    char separator;
    int tabs, marks;
} Gap;

static void widen(Gap *gap, char ending)
{
    gap->tabs += ending == '\t';
    gap->marks += ending == ',' || ending == ';';
    if (ending == ';' || (ending == ',' && gap->separator != ';') ||
        (ending == '\t' && gap->marks == 0))
        gap->separator = ending;
}

/* How many fields end in the gap, in a row with this separator. */
static int gap_width(Gap gap, char separator)
{
    return separator == ' ' ? 0 : separator == '\t' ? gap.tabs : gap.marks;
}

static void check_gap(Row *row, Gap gap, Span line)
{
    char *separator = &row->look.separator;
    if (row->count == 1 || (is_blank(*separator) && gap.separator == '\t'))
        *separator = gap.separator;
    if (gap_width(gap, gap.separator) > 1 && worsens(row, gap.marks > 0 ? ROW_FAULTY : ROW_FLAWED))
        cell_refuse(span_of(""), NUMBER_NONE, &row->error);
    if (gap.separator != *separator && !(is_blank(gap.separator) && is_blank(*separator)) &&
        worsens(row, ROW_FAULTY))
        error_set(&row->error,
                  "the row %s mixes separators; use one kind, and none inside a number",
                  quote(span_trim(line, " \t")).text);
}

static void read_separated(Row *row, Span line, bool in_list)
{
    Splitter splitter = split_line(line, ",;\t", true);
    splitter.keeps_quotes = true;
    Gap gap = {.separator = ' '}, margin = gap;
    for (Span field; split_next(&splitter, &field); widen(&gap, splitter.ending)) {
        if (span_is_empty(field) || span_is(field, "\"\""))
            continue;
        gap.tabs *= !in_list;
        if (row->count == 0)
            margin = gap;
        else
            check_gap(row, gap, line);
        add_field(row, field, in_list);
        gap = (Gap){.separator = ' '};
    }
    row->margin = gap_width(margin, row->look.separator);
}

/* In a table with no outer bars, a blank margin as wide as a cell is a cell. It could as well be
 * an indent, so it is taken for one only if that gives the number of columns that is wanted. */
static bool read_borderless(Row *row, Span line, int columns)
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
    read_barred(row, (Span){left ? line.start : first + 1, right ? line.end : last});
    row->margin = !left;
    return true;
}

static void read_any(Row *row, Span line)
{
    Span inside = span_trim(line, " \t");
    const bool has_border = span_skip(&inside, "|");
    if (!span_is_empty(inside) && inside.end[-1] == '|')
        inside.end--;
    const Span list = span_trim(line, " \t,");
    const bool is_list = span_first(list) == '[' && list.end[-1] == ']';

    if (span_has(inside, '|')) {
        read_barred(row, inside);
        row->margin = has_border;
        row->look.is_indented = has_border && *line.start != '|';
    } else if (is_list && span_find(list, ']') < list.end - 1) {
        read_bracketed(row, list);
    } else if (is_list) {
        read_separated(row, (Span){list.start + 1, list.end - 1}, true);
        row->look.separator = '[';
    } else {
        read_separated(row, has_border ? inside : line, false);
        if (has_border)
            row->look.separator = '|';
    }
}

void row_begin(Row *row, char separator)
{
    row->count = row->words = row->blanks = row->margin = 0;
    row->census = (Census){0};
    row->look = (Look){.separator = separator};
    row->health = ROW_SOUND;
}

bool row_read(Row *row, Span line, const ReadOptions *options)
{
    row_begin(row, ' ');
    row->are_exponents = options->from == FROM_EXPONENTS;
    if (!read_borderless(row, line, options->size.columns))
        read_any(row, line);
    return row->count >= 2 && (row->words == 0 || row->count - row->blanks > 2 * row->words) &&
           !census_is_text(row->census);
}
