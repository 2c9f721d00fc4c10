#include "read/scanner.h"

#include "read/prompt.h"
#include "read/word.h"

/* A spreadsheet may put a comment in quotes, or beside its margin. */
#define MARGIN " \t,;\""

void scanner_open(Scanner *scanner, Input *input, const ReadOptions *options)
{
    scanner->options = options;
    scanner->lines = (Lines){.input = input};
    scanner->has_piece = scanner->has_label = false;
    scanner->text_line = scanner->border_line = 0;
    scanner->said = scanner->said_in_label = 0;
    scanner->table = (Table){0};
    scanner->nested.json = (Json){.lines = &scanner->lines};
    scanner->nested.is_used = false;
    scanner->nested.cure = (Text){0};
    scanner->nested.options = options;
    scanner->nested.ignored = &scanner->text_line;
    scanner->nested.said = &scanner->said;
}

void scanner_close(Scanner *scanner)
{
    text_free(&scanner->lines.plain);
    text_free(&scanner->nested.cure);
}

static void note_first(int64_t *first, int64_t line)
{
    if (*first == 0)
        *first = line;
}

static void note_text(Scanner *scanner, Span text)
{
    note_first(&scanner->text_line, scanner->lines.start.line);
    if (scanner->options->wants_moves)
        scanner->said |= directions_in(text);
}

static void note_label(Scanner *scanner, Span label)
{
    note_first(&scanner->text_line, scanner->lines.start.line);
    scanner->said_in_label = scanner->options->wants_moves ? directions_in(label) : 0;
}

static Span without_comment(Span line)
{
    const Span rest = {span_find(line, '#'), line.end};
    const bool stands_apart = rest.start > line.start && is_blank(rest.start[-1]);
    return stands_apart && is_comment(rest) ? (Span){line.start, rest.start} : line;
}

/* Where text starts that stands beside a row, as in "2 . . 2    Score: 120". Or the line's end. */
static const char *find_remark(Span line)
{
    const char *at = line.start;
    while (at < line.end && !is_letter(*at) && (unsigned char)*at < 0x80)
        at++;
    const Span remark = {at, line.end};
    const bool is_set_off =
        at - line.start >= 2 && is_blank(at[-1]) && (at[-1] == '\t' || is_blank(at[-2]));
    return is_set_off && (span_has(remark, ':') || span_has(remark, '=')) ? at : line.end;
}

/* The row takes the direction words of the text above it. */
static PieceKind classify_row(Scanner *scanner)
{
    if (scanner->piece.row.health == ROW_FAULTY)
        return PIECE_FAULT;
    scanner->piece.said = scanner->said;
    scanner->said = 0;
    return PIECE_ROW;
}

/* For a line that is no comment, no whole board and no part of a table of blanks. */
static PieceKind classify_fields(Scanner *scanner)
{
    Piece *piece = &scanner->piece;
    Row *row = &piece->row;
    const Span fields = without_comment(piece->text),
               remark = {find_remark(piece->text), piece->text.end};
    if (remark.start < fields.end) {
        const Span before = {fields.start, remark.start};
        const bool is_row = row_read(row, before, scanner->options);
        if (is_row || is_border(before)) {
            const PieceKind kind = is_row ? classify_row(scanner) : PIECE_BORDER;
            note_text(scanner, remark);
            return kind;
        }
    }
    const PieceKind kind = row_read(row, fields, scanner->options)         ? classify_row(scanner)
                           : row->count == 0 && row->look.separator != '[' ? PIECE_BLANK
                           : is_border(fields)                             ? PIECE_BORDER
                                                                           : PIECE_TEXT;
    /* A comment beside a row is a piece of its own, since it may be a trailer. */
    if (kind != PIECE_TEXT && kind != PIECE_FAULT)
        piece->text = fields;
    return kind;
}

static PieceKind board_in(Scanner *scanner, BoardForm form)
{
    scanner->form = form;
    return PIECE_BOARD;
}

static PieceKind classify(Scanner *scanner, bool is_whole_line)
{
    Piece *piece = &scanner->piece;
    const Span line = piece->text;
    if (scanner->has_label) {
        scanner->has_label = false;
        return board_in(scanner, FORM_LABELLED);
    }
    /* A line may hold many JSON values, and must not be searched to its end for each. */
    if (!is_whole_line && !is_comment(span_trim(line, MARGIN)) && nested_find(line) != NULL)
        return board_in(scanner, FORM_NESTED);
    if (word_is_line_form(line))
        return board_in(scanner, FORM_LINE);
    const Span comment = span_trim(line, MARGIN);
    if (is_comment(comment)) {
        piece->text = span_trim((Span){comment.start + 1, comment.end}, ",;");
        return fields_begin(piece->text) ? PIECE_TRAILER : PIECE_COMMENT;
    }
    if (word_is_digits(line, scanner->options))
        return board_in(scanner, FORM_DIGITS);
    if (nested_find(line) != NULL)
        return board_in(scanner, FORM_NESTED);
    const char *labelled = word_after_label(without_comment(line), scanner->options);
    if (labelled != NULL) {
        scanner->has_label = true;
        piece->text.end = labelled;
        return PIECE_TEXT;
    }
    const bool is_in_table = is_whole_line && table_read(&scanner->table, &scanner->lines,
                                                         scanner->options, &piece->row);
    /* Looking ahead may have moved the line. */
    piece->text = scanner->lines.rest;
    const PieceKind kind = is_in_table ? classify_row(scanner) : classify_fields(scanner);
    if (is_in_table || !is_whole_line || (kind != PIECE_TEXT && kind != PIECE_FAULT))
        return kind;
    const bool is_prompt = prompt_has_first_row(&scanner->lines, scanner->options);
    piece->text = scanner->lines.rest;
    if (!is_prompt)
        return kind;
    piece->text.end = after_prompt(piece->text);
    return PIECE_TEXT;
}

/* Only JSON can be read from a line that is too long. */
static PieceKind classify_cut_line(Scanner *scanner, bool is_whole_line)
{
    if (nested_find(scanner->lines.rest) != NULL)
        return board_in(scanner, FORM_NESTED);
    if (!is_whole_line && span_is_empty(span_trim(scanner->lines.rest, " ,")))
        return PIECE_BLANK;
    error_set(&scanner->piece.row.error, LINE_TOO_LONG);
    return PIECE_FAULT;
}

const Piece *scanner_peek(Scanner *scanner)
{
    Piece *piece = &scanner->piece;
    Lines *lines = &scanner->lines;
    if (scanner->has_piece)
        return piece;
    const bool is_whole_line = span_is_empty(lines->rest);
    const Next next = is_whole_line ? lines_next(lines, &piece->row.error) : NEXT_FOUND;
    piece->line = lines->start.line;
    piece->offset = lines_offset(lines);
    piece->text = lines->rest;
    piece->kind = lines->is_cut        ? classify_cut_line(scanner, is_whole_line)
                  : next == NEXT_FOUND ? classify(scanner, is_whole_line)
                  : next == NEXT_NONE  ? PIECE_END
                                       : PIECE_FAULT;
    if (scanner->has_label)
        note_label(scanner, piece->text);
    else if (piece->kind == PIECE_TEXT || piece->kind == PIECE_COMMENT)
        note_text(scanner, piece->text);
    if (piece->kind == PIECE_BORDER)
        note_first(&scanner->border_line, piece->line);
    scanner->has_piece = true;
    return piece;
}

void scanner_skip_to(Scanner *scanner, const char *place)
{
    scanner->has_label &= place == scanner->piece.text.end;
    scanner->lines.rest.start = place;
    scanner->has_piece = false;
}

void scanner_skip(Scanner *scanner)
{
    const Piece *piece = &scanner->piece;
    const bool ends_line = piece->kind == PIECE_COMMENT || piece->kind == PIECE_TRAILER;
    scanner_skip_to(scanner, ends_line ? scanner->lines.rest.end : piece->text.end);
}

static Next take_nested(Scanner *scanner, Frame *frame, Error *error)
{
    Lines *lines = &scanner->lines;
    if (!nested_is_open(&scanner->nested)) {
        const Span label = {lines->rest.start, nested_find(lines->rest)};
        if (!span_is_empty(span_trim(label, " \t")))
            note_label(scanner, label);
        lines->rest.start = label.end;
    }
    return nested_next(&scanner->nested, frame, error);
}

static Next take_word(Scanner *scanner, Frame *frame, Error *error)
{
    Lines *lines = &scanner->lines;
    frame_begin(frame, lines->start.line, NULL);
    frame->end = scanner->piece.offset;
    const bool is_read = scanner->form == FORM_DIGITS
                             ? word_read_digits(&lines->rest, scanner->options, frame, error)
                             : word_read_line_form(&lines->rest, scanner->form == FORM_LABELLED,
                                                   scanner->options, frame, error);
    return is_read ? NEXT_FOUND : error_at(error, frame->line);
}

Next scanner_take_board(Scanner *scanner, Frame *frame, Error *error)
{
    const Span *rest = &scanner->lines.rest;
    const Next next =
        (scanner->form == FORM_NESTED ? take_nested : take_word)(scanner, frame, error);
    if (!nested_is_open(&scanner->nested))
        scanner_skip_to(scanner, next != NEXT_FAILED ? rest->start : rest->end);
    if (next == NEXT_FOUND) {
        frame->said_before = scanner->said;
        frame->said_beside = scanner->said_in_label;
        scanner->said = 0;
    }
    scanner->said_in_label = 0;
    return next;
}

bool scanner_take_trailer(Scanner *scanner, Fields *fields, Error *error)
{
    Span rest = scanner->piece.text;
    const bool is_read = fields_read(fields, &rest, error);
    if (!span_is_empty(rest))
        note_text(scanner, rest);
    scanner_skip(scanner);
    return is_read;
}
