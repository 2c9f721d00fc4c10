#include "read/scanner.h"

#include "read/nested.h"
#include "read/word.h"

void scanner_open(Scanner *scanner, Input *input, const ReadOptions *options)
{
    scanner->options = options;
    scanner->lines = (Lines){.input = input};
    scanner->has_piece = false;
    scanner->text_line = scanner->border_line = 0;
}

void scanner_close(Scanner *scanner)
{
    text_free(&scanner->lines.plain);
}

static void note_first(int64_t *first, int64_t line)
{
    if (*first == 0)
        *first = line;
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

static Span without_comment(Span line)
{
    const Span rest = {span_find(line, '#'), line.end};
    const bool stands_apart = rest.start > line.start && is_blank(rest.start[-1]);
    return stands_apart && is_comment(rest) ? (Span){line.start, rest.start} : line;
}

/* For a line that is no comment and no whole board. */
static PieceKind classify_fields(Piece *piece, const ReadOptions *options)
{
    const Span fields = without_comment(piece->text);
    Row *row = &piece->row;
    const bool is_row = row_read(row, fields, options->size.columns);
    if (is_row && row->health == ROW_FAULTY)
        return PIECE_FAULT;
    const bool is_blank = row->count == 0 && row->look.separator != '[';
    if (!is_row && !is_blank && !span_is_empty(span_trim(fields, "-=+|_*~:.' \t")))
        return PIECE_TEXT;
    piece->text = fields;
    return is_row ? PIECE_ROW : is_blank ? PIECE_BLANK : PIECE_BORDER;
}

static PieceKind classify(Scanner *scanner)
{
    const Span line = scanner->piece.text = scanner->lines.rest;
    scanner->form = FORM_LINE;
    if (word_is_line_form(line))
        return PIECE_BOARD;
    /* A spreadsheet may put a comment in quotes, or beside its margin. */
    const Span comment = span_trim(line, " \t,;\"");
    if (is_comment(comment)) {
        scanner->piece.text = span_trim((Span){comment.start + 1, comment.end}, ",;");
        return fields_begin(scanner->piece.text) ? PIECE_TRAILER : PIECE_COMMENT;
    }
    scanner->form = word_is_digits(line, scanner->options) ? FORM_DIGITS : FORM_NESTED;
    if (scanner->form == FORM_DIGITS || nested_find(line) != NULL)
        return PIECE_BOARD;
    return classify_fields(&scanner->piece, scanner->options);
}

const Piece *scanner_peek(Scanner *scanner)
{
    Piece *piece = &scanner->piece;
    Lines *lines = &scanner->lines;
    if (scanner->has_piece)
        return piece;
    const Next next =
        span_is_empty(lines->rest) ? lines_next(lines, &piece->row.error) : NEXT_FOUND;
    piece->line = lines->number;
    piece->offset = lines_offset(lines);
    piece->text = lines->rest;
    piece->kind = next == NEXT_FOUND  ? classify(scanner)
                  : next == NEXT_NONE ? PIECE_END
                                      : PIECE_FAULT;
    if (piece->kind == PIECE_TEXT || piece->kind == PIECE_COMMENT)
        note_first(&scanner->text_line, piece->line);
    if (piece->kind == PIECE_BORDER)
        note_first(&scanner->border_line, piece->line);
    scanner->has_piece = true;
    return piece;
}

void scanner_skip_to(Scanner *scanner, const char *place)
{
    scanner->lines.rest.start = place;
    scanner->has_piece = false;
}

void scanner_skip(Scanner *scanner)
{
    const Piece *piece = &scanner->piece;
    const bool is_comment = piece->kind == PIECE_COMMENT || piece->kind == PIECE_TRAILER;
    scanner_skip_to(scanner, is_comment ? scanner->lines.rest.end : piece->text.end);
}

static bool read_nested(Scanner *scanner, Frame *frame, Error *error)
{
    Lines *lines = &scanner->lines;
    const char *start = nested_find(lines->rest);
    if (!span_is_empty(span_trim((Span){lines->rest.start, start}, " \t")))
        note_first(&scanner->text_line, lines->number);
    lines->rest.start = start;
    return nested_read(lines, scanner->options, frame, &scanner->text_line, error);
}

Next scanner_take_board(Scanner *scanner, Frame *frame, Error *error)
{
    Lines *lines = &scanner->lines;
    const ReadOptions *options = scanner->options;
    frame_begin(frame, lines->number, NULL);
    frame->end = scanner->piece.offset;
    const bool is_read =
        scanner->form == FORM_LINE     ? word_read_line_form(&lines->rest, options, frame, error)
        : scanner->form == FORM_DIGITS ? word_read_digits(&lines->rest, options, frame, error)
                                       : read_nested(scanner, frame, error);
    scanner_skip_to(scanner, is_read ? lines->rest.start : lines->rest.end);
    return is_read ? NEXT_FOUND : error_at(error, lines->number);
}

bool scanner_take_trailer(Scanner *scanner, Fields *fields, Error *error)
{
    Span rest = scanner->piece.text;
    const bool is_read = fields_read(fields, &rest, error);
    if (!span_is_empty(rest))
        note_first(&scanner->text_line, scanner->piece.line);
    scanner_skip(scanner);
    return is_read;
}
