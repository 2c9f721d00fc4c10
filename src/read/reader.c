#include "read/reader.h"

#include "read/nested.h"
#include "read/word.h"

void reader_open(Reader *reader, Input *input, const Reading *reading)
{
    reader->reading = *reading;
    reader->lines = (Lines){.input = input};
    reader->has_line = false;
    reader->text_line = reader->rule_line = 0;
    rows_reset(&reader->rows, &reader->reading);
}

void reader_close(Reader *reader)
{
    text_free(&reader->lines.plain);
}

static Next failed_unless(bool succeeded, Next next)
{
    return succeeded ? next : NEXT_FAILED;
}

static void note_first(int64_t *first, const Error *error)
{
    if (*first == 0)
        *first = error->line;
}

/* Leaves this much of the current line to be classified next. */
static void leave(Reader *reader, Span rest)
{
    reader->lines.rest.start = rest.start;
    reader->has_line = !span_is_empty(rest);
}

/* The line ends any rows above it. If there are some, they go first and the line waits. */
static bool waits_for_rows(Reader *reader)
{
    if (reader->rows.count == 0) {
        rows_add_gap(&reader->rows, false);
        return false;
    }
    return reader->has_line = reader->rows.closed = true;
}

static Next read_comment(Reader *reader, Span comment, Error *error)
{
    Rows *rows = &reader->rows;
    if (!fields_begin(comment)) {
        note_first(&reader->text_line, error);
        rows_add_gap(rows, false);
        return NEXT_NONE;
    }
    if (rows->count == 0)
        return failed_unless(
            error_set(error,
                      "the trailer has no rows above it; put the board back, or remove this line"),
            NEXT_NONE);
    rows->closed = true;
    if (!fields_read(&rows->trailer, &comment, error))
        return NEXT_FAILED;
    if (!span_is_empty(comment))
        note_first(&reader->text_line, error);
    return NEXT_NONE;
}

static Next read_word(Reader *reader, bool is_line_form, Found *found, Error *error)
{
    Span line = reader->lines.rest;
    found->line = error->line;
    found->end = lines_offset(&reader->lines);
    if (is_line_form ? !word_read_line_form(&line, &reader->reading, false, found, error)
                     : !word_read_digits(&line, &reader->reading, found, error))
        return NEXT_FAILED;
    leave(reader, line);
    return NEXT_FOUND;
}

static Next read_nested(Reader *reader, const char *start, Found *found, Error *error)
{
    if (!span_is_empty(span_trim((Span){reader->lines.rest.start, start}, " \t")))
        note_first(&reader->text_line, error);
    reader->lines.rest.start = start;
    found->line = error->line;
    if (!nested_read(&reader->lines, &reader->reading, found, &reader->text_line, error))
        return NEXT_FAILED;
    leave(reader, reader->lines.rest);
    return NEXT_FOUND;
}

/* A prompt has no line end of its own, so a program's answer may start on the same line. */
static Span after_prompt(Span line)
{
    const char *start = line.end;
    while (start > line.start && !is_letter(start[-1]) && (unsigned char)start[-1] < 0x80 &&
           !is_one_of(start[-1], ":>?!)="))
        start--;
    return (Span){start > line.start ? start : line.end, line.end};
}

static Next read_text(Reader *reader, Span line, Error *error)
{
    if (rows_add_score(&reader->rows, line) || waits_for_rows(reader))
        return NEXT_NONE;
    note_first(&reader->text_line, error);
    if (reader->reading.lenient)
        leave(reader, after_prompt(line));
    return NEXT_NONE;
}

/* A cell that a spreadsheet could not work out starts no comment, or its row would go missing. */
static bool is_comment(Span text)
{
    static const char faults[][8] = {"N/A",   "DIV/0!", "REF!",  "VALUE!",
                                     "NAME?", "NUM!",   "NULL!", "ERROR!"};
    if (!span_skip(&text, "#"))
        return false;
    for (size_t index = 0; index < sizeof faults / sizeof *faults; index++)
        if (span_skip(&text, faults[index]))
            return span_first(text) == ' ';
    return true;
}

static const char *find_comment(Span line)
{
    const Span rest = {span_find(line, '#'), line.end};
    const bool stands_apart = rest.start > line.start && is_blank(rest.start[-1]);
    return stands_apart && is_comment(rest) ? rest.start : line.end;
}

static Next read_row(Reader *reader, Span line, Error *error)
{
    const bool lenient = reader->reading.lenient;
    const Span comment = {find_comment(line), line.end};
    Row row;
    const LineKind kind =
        row_read(&row, (Span){line.start, comment.start}, &reader->reading, error);
    if (kind == LINE_TEXT || (kind == LINE_FAULTY_ROW && lenient))
        return read_text(reader, line, error);
    if (kind == LINE_FAULTY_ROW ||
        (kind == LINE_ROW && !rows_add(&reader->rows, &row, lines_offset(&reader->lines), error)))
        return NEXT_FAILED;
    if (kind == LINE_RULE)
        note_first(&reader->rule_line, error);
    if (kind != LINE_ROW)
        rows_add_gap(&reader->rows, kind == LINE_RULE);
    leave(reader, reader->rows.closed ? line : comment);
    return NEXT_NONE;
}

/* Classifies the current line. Returns NEXT_NONE unless it is a whole board or a fault. */
static Next read_line(Reader *reader, Found *found, Error *error)
{
    const Span line = reader->lines.rest;
    reader->has_line = false;
    if (word_is_line_form(line))
        return waits_for_rows(reader) ? NEXT_NONE : read_word(reader, true, found, error);
    /* A spreadsheet may put a comment in quotes, or beside its margin. */
    const Span comment = span_trim(line, " \t,;\"");
    if (is_comment(comment))
        return read_comment(reader, span_trim((Span){comment.start + 1, comment.end}, ",;"), error);
    if (word_is_digits(line, &reader->reading))
        return waits_for_rows(reader) ? NEXT_NONE : read_word(reader, false, found, error);
    const char *nested = nested_find(line);
    if (nested != NULL)
        return waits_for_rows(reader) ? NEXT_NONE : read_nested(reader, nested, found, error);
    return read_row(reader, line, error);
}

Next reader_next(Reader *reader, Found *found, Error *error)
{
    for (;;) {
        Next next = NEXT_NONE;
        if (rows_are_ready(&reader->rows)) {
            next = rows_take(&reader->rows, found, error);
        } else if (reader->has_line) {
            error->line = reader->lines.input->line - 1;
            next = read_line(reader, found, error);
        } else {
            const Next line = lines_next(&reader->lines, error);
            if (line == NEXT_NONE && reader->rows.count == 0)
                return NEXT_NONE;
            reader->rows.closed = line == NEXT_NONE;
            reader->has_line = line == NEXT_FOUND;
            next = failed_unless(line != NEXT_FAILED, NEXT_NONE);
        }
        if (next == NEXT_FOUND) {
            game_reset(&found->game);
            fields_apply(&found->fields, &found->game);
            return NEXT_FOUND;
        }
        if (next == NEXT_FAILED && !reader->reading.lenient)
            return NEXT_FAILED;
    }
}
