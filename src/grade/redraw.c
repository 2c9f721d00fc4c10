#include "grade/redraw.h"

enum { GLYPHS_MAX = 128 };

/* A number, a word, or a run of one mark. */
typedef struct {
    Span text;
    int column, width;
} Glyph;

typedef struct {
    bool is_padded;  /* the text pads its numbers with underscores, so a run of those is a cell */
    bool has_labels; /* a line above has numbered the columns, so a row may have a number too */
    int count;
    Glyph glyphs[GLYPHS_MAX];
} Glyphs;

static uint32_t kind_of(uint32_t character)
{
    return character >= 0x80           ? 0x80
           : is_digit((int)character)  ? '0'
           : is_letter((int)character) ? 'a'
                                       : character;
}

static void split(Glyphs *line, Span rest)
{
    uint32_t last_kind = ' ';
    line->count = 0;
    for (int column = 0; !span_is_empty(rest) && line->count < GLYPHS_MAX; column++) {
        const char *start = rest.start;
        const uint32_t kind = kind_of(span_take_character(&rest));
        if (kind != ' ' && kind != last_kind)
            line->glyphs[line->count++] = (Glyph){{start, start}, column, 0};
        if (kind != ' ') {
            line->glyphs[line->count - 1].text.end = rest.start;
            line->glyphs[line->count - 1].width++;
        }
        last_kind = kind;
    }
}

static bool is_number(const Glyph *glyph)
{
    return is_digit(*glyph->text.start);
}

/* Such as xxxx, for an empty cell. */
static bool is_filler(const Glyph *glyph)
{
    return is_one_of(*glyph->text.start, "xXoO.") &&
           span_is_empty(span_trim(glyph->text, (const char[]){*glyph->text.start, '\0'}));
}

static bool is_word(const Glyph *glyph)
{
    return is_letter(*glyph->text.start) && glyph->width > 1 && !is_filler(glyph);
}

static bool is_bracket(const Glyph *glyph)
{
    return glyph->width == 1 && is_one_of(*glyph->text.start, "()[]{}<>");
}

static bool are_alike(const Glyph *first, const Glyph *second)
{
    return (is_bracket(first) && is_bracket(second)) ||
           (span_length(first->text) == span_length(second->text) &&
            memcmp(first->text.start, second->text.start, span_length(first->text)) == 0);
}

/* A cell is a number with any marks around it, or else at most one character or filler. */
static bool add_cell(Text *row, const Glyphs *line, const Glyph *glyph, const Glyph *end)
{
    int numbers = 0, others = 0;
    text_add(row, "| ");
    for (; glyph < end; glyph++) {
        if (is_word(glyph))
            return false;
        if (is_number(glyph))
            text_add_span(row, glyph->text);
        numbers += is_number(glyph);
        others += line->is_padded && *glyph->text.start == '_' ? 0
                  : is_filler(glyph)                           ? 1
                                                               : glyph->width;
    }
    text_add_byte(row, ' ');
    return numbers == 1 || (numbers == 0 && others <= 1);
}

static bool add_barred(Text *row, const Glyphs *line, const Glyph *bar, int columns)
{
    const Glyph *found[GLYPHS_MAX], **bars = found, *const end = line->glyphs + line->count;
    int count = 0;
    for (const Glyph *glyph = line->glyphs; glyph < end; glyph++)
        if (are_alike(glyph, bar))
            bars[count++] = glyph;
    if (line->has_labels && count == columns + 2) {
        bars++;
        count--;
    }
    const bool has_no_frame = count == columns - 1 && span_is(bar->text, "|");
    const int stride = count == 2 * columns && count > 2 &&
                               bars[2]->column - bars[1]->column < bars[1]->column - bars[0]->column
                           ? 2
                           : 1;
    if (!has_no_frame && (count < 2 || count <= columns))
        return false;
    /* Further bars are a box beside the board, unless they go on at the pace of its cells. */
    if (stride == 1 && count > columns + 1 &&
        bars[columns + 1]->column - bars[columns]->column == bars[1]->column - bars[0]->column)
        return false;
    for (int cell = 0; cell < columns; cell++) {
        const int left = cell * stride - has_no_frame;
        if ((!has_no_frame && bars[left + 1]->column - bars[left]->column < 3) ||
            !add_cell(row, line, left >= 0 ? bars[left] + 1 : line->glyphs,
                      left + 1 < count ? bars[left + 1] : end))
            return false;
    }
    return true;
}

static bool add_spaced(Text *row, const Glyphs *line, int columns)
{
    const Glyph *cells[GLYPHS_MAX], *empty = NULL;
    int count = 0;
    for (const Glyph *glyph = line->glyphs; glyph < line->glyphs + line->count; glyph++)
        if (!is_one_of(*glyph->text.start, "|[](),:'"))
            cells[count++] = glyph;
    const bool has_heading = count > 0 && count == columns + 1 && cells[0]->width == 1;
    if (count - has_heading != columns)
        return false;
    for (int index = has_heading; index < count; index++) {
        const Glyph *cell = cells[index];
        empty = empty == NULL && !is_number(cell) ? cell : empty;
        if (!is_number(cell) && (is_word(cell) || !are_alike(cell, empty)))
            return false;
        add_cell(row, line, cell, cell + is_number(cell));
    }
    /* Long marks are a border, unless they stand free as cells do. */
    return empty == NULL || empty->width <= 2 ||
           (count == line->count && (is_filler(empty) || *empty->text.start == '_'));
}

static bool add_row(Text *drawn, const Glyphs *line, int columns)
{
    const size_t start = drawn->length;
    for (const Glyph *bar = line->glyphs; bar < line->glyphs + line->count; bar++) {
        if (!is_number(bar) && add_barred(drawn, line, bar, columns))
            return true;
        drawn->length = start;
    }
    const bool is_row = add_spaced(drawn, line, columns);
    drawn->length = is_row ? drawn->length : start;
    return is_row;
}

/* A border may have text beside it, which must not part the rows. */
static bool is_border(const Glyphs *line, int columns)
{
    int marks = 0, others = 0;
    for (const Glyph *glyph = line->glyphs; glyph < line->glyphs + line->count; glyph++)
        *(is_number(glyph) || is_word(glyph) ? &others : &marks) += glyph->width;
    return others == 0 || marks > 3 * columns;
}

/* Whether its only numbers count the columns, from 0 or 1. */
static bool is_numbering(const Glyphs *line, int columns)
{
    int count = 0, first = 0;
    for (const Glyph *glyph = line->glyphs; glyph < line->glyphs + line->count; glyph++) {
        if (!is_number(glyph))
            continue;
        first = count == 0 && *glyph->text.start == '1' ? 1 : first;
        if (glyph->width > 1 || *glyph->text.start != '0' + first + count++)
            return false;
    }
    return count == columns;
}

/* Takes the last line, without its line end. */
static Span take_last_line(Span *text)
{
    Span line = {text->end - !span_is_empty(*text), text->end - !span_is_empty(*text)};
    while (line.start > text->start && line.start[-1] != '\n')
        line.start--;
    text->end = line.start;
    return line;
}

/* Three lines between borders may be one tall row, or a whole 3x3 board. If the last rows are tall,
 * one above the other, the lines that hold their numbers are added again as a board. */
static void repeat_tall_rows(Text *drawn, int rows)
{
    Span rest = text_span(drawn), line = take_last_line(&rest), kept[BOARD_MAX_SIDE];
    while (span_first(line) != '|' && !span_is_empty(rest))
        line = take_last_line(&rest);
    for (int row = rows - 1; row >= 0; row--, line = take_last_line(&rest)) {
        int height = 0, numbered = 0;
        for (kept[row] = line; span_first(line) == '|'; line = take_last_line(&rest), height++) {
            const bool has_number = !span_is_empty(span_trim(line, "| "));
            kept[row] = has_number ? line : kept[row];
            numbered += has_number;
        }
        if (height < 2 || numbered > 1)
            return;
    }
    Text board = {0};
    for (int row = 0; row < rows; row++)
        text_format(&board, "%.*s\n", (int)span_length(kept[row]), kept[row].start);
    text_format(drawn, "text\n%s", text_string(&board));
    text_free(&board);
}

void redraw(Text *drawn, Span text, Size size)
{
    const int columns = size.columns;
    Glyphs line;
    line.is_padded = line.has_labels = false;
    for (const char *at = text.start; at < text.end - 1; at++)
        line.is_padded |= (at[0] == '_' && is_digit(at[1])) || (is_digit(at[0]) && at[1] == '_');
    while (!span_is_empty(text)) {
        split(&line, span_cut(&text, '\n'));
        const bool is_heading = is_numbering(&line, columns);
        line.has_labels |= is_heading;
        text_add(drawn, line.count == 0                  ? "\n"
                        : is_heading                     ? "text\n"
                        : add_row(drawn, &line, columns) ? "|\n"
                        : is_border(&line, columns)      ? "---\n"
                                                         : "text\n");
    }
    repeat_tall_rows(drawn, size.rows);
}
