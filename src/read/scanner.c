/* Goes through the lines until a board is next. Each line is classified once, as one of three
 * things:
 *
 *     Round 1              text, a comment, a border or nothing: a part of the next caption
 *     | 2 | 4 |            a row, which goes on the stack
 *     2,0/0,4  [[2,0],     the start of a board that shows its own end, which waits for the rows
 *
 * Below a header that names the cells, as r1c1,r1c2 does, a line is a whole board for table.c.
 *
 * One line may hold several of these, as "Move? 2 0 0 4  # seed=7" does. Then the first is taken,
 * and what is left is classified in turn. */
#include "read/scanner.h"

#include "base/guess.h"
#include "base/span.h"
#include "base/text.h"
#include "read/compact.h"
#include "read/cut.h"
#include "read/json.h"
#include "read/object.h"
#include "read/settle.h"
#include "read/sieve.h"
#include "read/words.h"

#include <inttypes.h>
#include <stdlib.h>

/* A spreadsheet may put a comment in quotes, or beside its margin. */
#define MARGIN " \t,;\""

void scanner_open(Scanner *scanner, Input *input, const ReadOptions *options)
{
    scanner->options = scanner->nested.options = options;
    scanner->lines = (Lines){.input = input, .rest = span_of("")};
    scanner->nested.json.lines = &scanner->lines;
    stack_open(&scanner->stack, options, &scanner->notes);
}

void scanner_close(Scanner *scanner)
{
    stack_close(&scanner->stack);
    table_close(&scanner->table);
    text_free(&scanner->lines.plain);
    text_free(&scanner->nested.json.strings);
    free(scanner->nested.json.nodes);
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
    const bool is_set_off = span_length(span_trim((Span){line.start, at}, " \t")) > 0 &&
                            is_blank(at[-1]) && (at[-1] == '\t' || is_blank(at[-2]));
    return is_set_off && (span_has(remark, ':') || span_has(remark, '=')) ? at : line.end;
}

/* Where the text of a prompt would end, as in "Move? 2 0 0 4". Or the line's end. */
static const char *find_prompt_end(Span line)
{
    const char *start = line.end;
    while (start > line.start && !is_letter(start[-1]) && (unsigned char)start[-1] < 0x80 &&
           !is_one_of(start[-1], ":>?!)="))
        start--;
    return start > line.start ? start : line.end;
}

/* Returns whether three or more cells follow a prompt. Without a mark at its end, as in "x 0 0 2",
 * or before a comma, the text may be a cell that is wrong. */
static bool read_after_prompt(Row *row, Span line, const ReadOptions *options)
{
    const Span after = {find_prompt_end(line), line.end};
    Error unused;
    return !span_is_empty(after) && is_one_of(after.start[-1], ":>?!)") &&
           !is_one_of(*after.start, ",;") && row_read(row, after, options, &unused) == LINE_ROW &&
           row_count_other_than(row, BLANK_FIELD) >= 3;
}

/* Takes the line up to `end` as text that no board holds. */
static void take_text(Scanner *scanner, Caption *caption, const char *end, bool is_whole_line)
{
    Lines *lines = &scanner->lines;
    const Span text = {lines->rest.start, end};
    lines->rest.start = end;
    if (span_is_empty(span_trim(text, " \t")))
        return;
    note_first(&scanner->notes.text_line, lines->start.line);
    /* A number alone on its line may also tell the rows above it from a size. */
    if (scanner->options->wants_moves || scanner->options->scores != SCORES_IGNORED ||
        !is_letter(span_first(text)))
        caption_add_text(caption, text, is_whole_line);
}

/* Keeps what may explain an input that turns out to have no board. */
static void note_title(Scanner *scanner, Span line)
{
    Splitter splitter = split_anywhere(line);
    int words = 0;
    for (Span word; split_next(&splitter, &word);)
        words++;
    scanner->wordy_line =
        words > scanner->most_words ? scanner->lines.start.line : scanner->wordy_line;
    scanner->most_words = words > scanner->most_words ? words : scanner->most_words;
    scanner->has_start |= span_skip(&line, "start ") && fields_begin(line);
}

/* Classifies a line that is no comment and no whole board. A row or a border is taken, with any
 * prompt before it and any remark after it. A comment after it is left, since that may be a
 * trailer. */
static LineKind take_row(Scanner *scanner, bool is_whole_line)
{
    const ReadOptions *options = scanner->options;
    Span *rest = &scanner->lines.rest;
    Row *row = stack_next_row(&scanner->stack);
    const Span line = *rest, uncommented = without_comment(line);
    const char *remark = find_remark(line);
    const bool has_remark = remark < uncommented.end;
    LineKind kind =
        row_read(row, has_remark ? span_trim((Span){line.start, remark}, "\t") : uncommented,
                 options, &scanner->fault);
    /* Separators that only end a line of something else are no row of a table. */
    if (kind == LINE_ROW && !is_whole_line && row_count_other_than(row, BLANK_FIELD) == 0)
        kind = LINE_BLANK;
    if (kind != LINE_TEXT && kind != LINE_FAULT) {
        rest->start = has_remark ? remark : uncommented.end;
        if (has_remark)
            take_text(scanner, kind == LINE_ROW ? &row->beside : &row->above, line.end, false);
        return kind;
    }
    if (!is_whole_line || options->leniency.sifts_rows || !read_after_prompt(row, line, options))
        return kind;
    settle_add_gap(&scanner->stack, GAP_TEXT);
    take_text(scanner, &row->above, line.end, false);
    row->has_prompt = true;
    row->is_mostly_row = kind == LINE_FAULT;
    return LINE_ROW;
}

static LineKind take_trailer(Scanner *scanner, Span fields)
{
    scanner->trailer = (Fields){0};
    if (!fields_read(&scanner->trailer, &fields, &scanner->fault))
        return LINE_FAULT;
    if (!span_is_empty(fields))
        note_first(&scanner->notes.text_line, scanner->lines.start.line);
    scanner->lines.rest.start = scanner->lines.rest.end;
    return LINE_TRAILER;
}

static LineKind begin_board(Scanner *scanner, LineKind kind, const char *start)
{
    take_text(scanner, &stack_next_row(&scanner->stack)->beside, start, false);
    if (kind == LINE_JSON) {
        scanner->notes.has_json = true;
        scanner->has_json_board = false;
        nested_begin(&scanner->nested);
    }
    return kind;
}

/* Whether # stands for the empty cells of a row, as in "# 2 # #", and so starts no comment. */
static bool refuse_hashes(Scanner *scanner, Span line)
{
    Span rest = line;
    return span_skip_past(&rest, "#") && span_has(rest, '#') &&
           span_is_empty(span_trim(line, "0123456789# \t|,;")) &&
           row_read(stack_next_row(&scanner->stack), line, scanner->options, &scanner->fault) ==
               LINE_FAULT;
}

/* Whether it is a line of a log that has a board, which would otherwise be lost as text. */
static bool refuse_log_line(Scanner *scanner, Span line)
{
    const Span word = span_take_word(&line);
    return span_is_among(word, "start expect") && line_form_begins(line, scanner->options) &&
           !refuse(&scanner->fault, PHRASE("%s is a word of a log", quote(word).text), LOG_CURE);
}

/* Only JSON can be read from a line that is too long. */
static LineKind classify_cut(Scanner *scanner, bool is_whole_line)
{
    Span *rest = &scanner->lines.rest;
    const char *start = json_find_start(*rest);
    if (start != NULL)
        return begin_board(scanner, LINE_JSON, start);
    if (!is_whole_line && span_is_empty(span_trim(*rest, " ,"))) {
        rest->start = rest->end;
        return LINE_BLANK;
    }
    input_refuse_line(&scanner->fault);
    return LINE_FAULT;
}

/* Whether the next line starts with >. It stays unread. */
static bool is_next_line_quoted(Lines *lines)
{
    Error unused;
    const LineMark mark = lines_mark(lines);
    const bool is_quoted =
        lines_next(lines, &unused) == NEXT_FOUND && span_first(lines->rest) == '>';
    lines_return(lines, mark);
    return is_quoted;
}

/* Steps over the > of a reply, and over the "- " of an item in a list, unless that may be an empty
 * cell. One line that starts with > is more likely a prompt, so a quotation takes two. */
static void skip_line_marks(Scanner *scanner)
{
    Lines *lines = &scanner->lines;
    Span *rest = &lines->rest;
    const size_t length = span_length(*rest);
    /* A board that shows its own end is answered before the next line is looked at. */
    if (span_first(*rest) == '>' &&
        ((scanner->quoted_line != 0 && scanner->quoted_line == lines->start.line - 1) ||
         (!span_has(*rest, '/') && json_find_start(*rest) == NULL && is_next_line_quoted(lines)))) {
        scanner->quoted_line = lines->start.line;
        while (span_skip(rest, ">"))
            span_skip(rest, " ");
    }
    Span item = span_trim(*rest, " ");
    if (span_skip(&item, "- ") &&
        (span_first(item) == '[' || (is_digit(span_first(item)) && span_has(item, ','))))
        rest->start = item.start;
    if (span_length(*rest) != length)
        note_first(&scanner->notes.text_line, lines->start.line);
}

/* Takes the line if it is a table's header. Otherwise returns LINE_NONE. */
static LineKind take_header(Scanner *scanner)
{
    Span *rest = &scanner->lines.rest;
    const Next next = scanner->options->leniency.sifts_rows
                          ? NEXT_NONE
                          : table_read_header(&scanner->table, *rest, &scanner->fault);
    if (next == NEXT_FOUND)
        rest->start = rest->end;
    return next == NEXT_FOUND ? LINE_HEADER : next == NEXT_FAILED ? LINE_FAULT : LINE_NONE;
}

/* Classifies a whole line below a header. Returns LINE_NONE if it is no part of the table. */
static LineKind classify_in_table(Scanner *scanner)
{
    Span *rest = &scanner->lines.rest;
    if (!is_digit(span_first(*rest))) {
        const Span inside = span_trim(*rest, MARGIN);
        if (span_is_empty(inside) || span_is_any_case(inside, "sep=")) {
            rest->start = rest->end;
            return LINE_BLANK;
        }
        const LineKind kind = is_comment(inside) ? LINE_NONE : take_header(scanner);
        if (kind != LINE_NONE || is_comment(inside))
            return kind;
    }
    return table_may_have_row(&scanner->table, *rest) ? LINE_RECORD : LINE_NONE;
}

/* The fast path of classify, for a line as one of our own formats writes it. The first character
 * tells which it could be. Returns LINE_NONE, with nothing taken, for any other line. */
static LineKind classify_own(Scanner *scanner, Row *row, bool is_whole_line)
{
    const ReadOptions *options = scanner->options;
    Span *rest = &scanner->lines.rest;
    const int first = span_first(*rest);
    LineKind kind = LINE_NONE;
    if (is_digit(first)) {
        if (is_whole_line && line_form_begins(*rest, options))
            return LINE_FORM;
        kind = row_read_plain(row, *rest) ? LINE_ROW : LINE_NONE;
    } else if (first == '|') {
        kind = row_read_boxed(row, *rest) ? LINE_ROW : LINE_NONE;
    } else if (first == '#') {
        Span fields = *rest;
        if (span_skip(&fields, "# score=") && is_letter(rest->end[-1]) &&
            !options->leniency.ignores_fields)
            return take_trailer(scanner, (Span){rest->start + 1, rest->end});
    } else if (first == '{') {
        if (is_whole_line && object_read(&scanner->lines, options, &scanner->object))
            kind = LINE_OBJECT;
        scanner->notes.has_json |= kind == LINE_OBJECT;
    } else if (line_is_plain_border(*rest)) {
        kind = LINE_BORDER;
    }
    if (kind != LINE_NONE)
        rest->start = rest->end;
    return kind;
}

/* Classifies what is left of the current line, and takes it unless it is text, a comment, a fault
 * or a whole board that is still to be read. */
static LineKind classify(Scanner *scanner, bool is_whole_line)
{
    const ReadOptions *options = scanner->options;
    const Span line = scanner->lines.rest;
    Row *row = stack_next_row(&scanner->stack);
    LineKind kind;
    if (table_is_open(&scanner->table) && is_whole_line &&
        (kind = classify_in_table(scanner)) != LINE_NONE)
        return kind;
    row->line = scanner->lines.start.line;
    row->offset = lines_offset(&scanner->lines);
    if ((kind = classify_own(scanner, row, is_whole_line)) != LINE_NONE)
        return kind;
    if (is_whole_line && line_form_begins(line, options))
        return LINE_FORM;
    if (is_whole_line && refuse_hashes(scanner, line))
        return LINE_FAULT;
    Span comment = span_trim(line, MARGIN);
    if (is_comment(comment)) {
        comment = span_trim((Span){comment.start + 1, comment.end}, ",;");
        return fields_begin(comment) && !options->leniency.ignores_fields
                   ? take_trailer(scanner, comment)
                   : LINE_COMMENT;
    }
    /* A line may hold many JSON values, and must not be searched to its end for each. */
    const char *start = json_find_start(line);
    if (start != NULL)
        return begin_board(scanner, LINE_JSON, start);
    if (is_whole_line && (kind = take_header(scanner)) != LINE_NONE)
        return kind;
    if (!is_whole_line && line_form_begins(line, options))
        return LINE_FORM;
    if (digits_begin(line, options))
        return LINE_DIGITS;
    if ((start = line_form_after_label(without_comment(line), options)) != NULL)
        return begin_board(scanner, LINE_LABELLED, start);
    return refuse_log_line(scanner, line) ? LINE_FAULT : take_row(scanner, is_whole_line);
}

/* Refuses text below rows that was meant as their trailer, as "# seed: 7" is. */
static bool check_footer(Span text, Error *error)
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

/* How many words the line has, if they could name the columns of a table; else 0. */
static int count_heading_words(Span line)
{
    int words = 0;
    for (const char *at = line.start; at < line.end; at++)
        if (is_digit(*at) || *at == ':' || *at == '!' || *at == '?')
            return 0;
    Splitter splitter = split_anywhere(line);
    for (Span word; split_next(&splitter, &word);)
        words += !span_is_empty(word);
    return words;
}

/* Adds text or a comment to the caption. */
static void add_text(Scanner *scanner, Gap gap, bool is_whole_line)
{
    Stack *stack = &scanner->stack;
    const Span line = scanner->lines.rest;
    const Leniency leniency = scanner->options->leniency;
    settle_add_gap(stack, GAP_BLANK);
    if (stack->count > 0 && !leniency.ignores_fields && !check_footer(line, &scanner->fault)) {
        scanner->ahead = LINE_FAULT;
        return;
    }
    settle_add_gap(stack, gap);
    if (gap == GAP_TEXT && is_whole_line)
        stack_next_row(stack)->heading_words = count_heading_words(line);
    if (gap == GAP_TEXT && scanner->notes.boards == 0)
        note_title(scanner, line);
    /* A student's answer may follow any words at all. */
    take_text(scanner, &stack_next_row(stack)->above,
              leniency.sifts_rows && gap == GAP_TEXT ? find_prompt_end(line) : line.end,
              is_whole_line);
}

/* Reads the next line, or what is left of this one, and does with it what its kind calls for. */
static void read_line(Scanner *scanner)
{
    Lines *lines = &scanner->lines;
    Stack *stack = &scanner->stack;
    const bool is_whole_line = span_is_empty(lines->rest);
    const Next next = is_whole_line ? lines_next(lines, &scanner->fault) : NEXT_FOUND;
    const int first = span_first(lines->rest);
    if (is_whole_line && next == NEXT_FOUND && (first == '>' || first == ' ' || first == '-'))
        skip_line_marks(scanner);
    LineKind kind = lines->is_cut        ? classify_cut(scanner, is_whole_line)
                    : next == NEXT_FOUND ? classify(scanner, is_whole_line)
                    : next == NEXT_NONE  ? LINE_END
                                         : LINE_FAULT;
    if (kind == LINE_FAULT && scanner->options->leniency.passes_over_faults) {
        if (stack_next_row(stack)->count == scanner->options->size.columns)
            note_first(&scanner->notes.lost_line, lines->start.line);
        kind = LINE_TEXT;
    }
    if (kind == LINE_ROW) {
        settle_add_row(stack);
    } else if (kind == LINE_TEXT || kind == LINE_COMMENT) {
        add_text(scanner, kind == LINE_TEXT ? GAP_TEXT : GAP_BLANK, is_whole_line);
    } else if (kind == LINE_BORDER) {
        settle_add_gap(stack, GAP_BORDER);
        note_first(&scanner->notes.border_line, lines->start.line);
    } else if (kind == LINE_BLANK || kind == LINE_HEADER) {
        settle_add_gap(stack, kind == LINE_BLANK ? GAP_BLANK : GAP_TEXT);
    } else {
        settle_add_gap(stack, GAP_NONE);
        scanner->ahead = kind;
    }
    scanner->fault.line = lines->start.line;
}

/* Finds the next board in the JSON that is ahead, or else gets past it. */
static void seek_in_json(Scanner *scanner)
{
    Lines *lines = &scanner->lines;
    Row *next = stack_next_row(&scanner->stack);
    const bool passes_over_faults = scanner->options->leniency.passes_over_faults;
    const int64_t line = lines->start.line;
    const InputMark mark = input_mark(lines->input, lines->start);
    if (!passes_over_faults)
        input_stay(lines->input, mark);
    const Next found = nested_find(&scanner->nested, &next->above, &scanner->fault);
    /* A bracket that a student never closes must not swallow the boards below it. */
    if (found == NEXT_FAILED && passes_over_faults) {
        note_first(&scanner->notes.lost_line, line);
        lines_return(lines, (LineMark){mark, 0});
    }
    input_stay(lines->input, mark);
    scanner->has_json_board = found == NEXT_FOUND;
    if (found == NEXT_FOUND)
        return;
    if (found == NEXT_FAILED)
        error_prefix(&scanner->fault, PHRASE("board %" PRId64 ": ", scanner->notes.boards + 1));
    scanner->ahead = found == NEXT_FAILED && !passes_over_faults ? LINE_FAULT : LINE_NONE;
    note_first(&scanner->notes.text_line, line);
    caption_move(&next->beside, &next->above);
}

const Caption *scanner_seek(Scanner *scanner)
{
    Stack *stack = &scanner->stack;
    for (;;) {
        while (scanner->ahead == LINE_NONE && settle_wants_lines(stack))
            read_line(scanner);
        if (stack->count == 0 && scanner->ahead == LINE_JSON && !scanner->has_json_board)
            seek_in_json(scanner);
        else if (stack->count == 0 ||
                 !(scanner->options->leniency.sifts_rows ? sieve_skip_stray(stack)
                                                         : cut_skip_heading(stack)))
            return &stack->rows[0]->above;
    }
}

/* Takes a board that shows its own end, and the text on its line. */
static Next take_whole(Scanner *scanner, Frame *frame, Caption *beside, Error *error)
{
    Lines *lines = &scanner->lines;
    Row *row = stack_next_row(&scanner->stack);
    Next next = NEXT_FOUND;
    caption_move(&row->beside, beside);
    caption_clear(&row->above);
    row->gap = GAP_TEXT;
    if (scanner->ahead == LINE_JSON) {
        scanner->has_json_board = false;
        next = nested_take(&scanner->nested, frame, beside, error);
        if (frame->is_inner)
            return next;
    } else if (scanner->ahead == LINE_OBJECT) {
        scanner->object.number = frame->number;
        frame_copy(frame, &scanner->object);
    } else if (scanner->ahead == LINE_RECORD) {
        frame_begin(frame, lines->start.line, NULL);
        frame->end = lines_offset(lines);
        if (!table_read_row(&scanner->table, lines->rest, scanner->options, frame, error))
            next = error_at(error, frame->line);
        lines->rest.start = lines->rest.end;
    } else {
        frame_begin(frame, lines->start.line, NULL);
        frame->end = lines_offset(lines);
        if (!compact_take(&lines->rest, scanner->ahead, scanner->options, frame, error)) {
            next = error_at(error, frame->line);
            lines->rest.start = lines->rest.end;
        }
    }
    scanner->ahead = LINE_NONE;
    if (span_is_empty(lines->rest))
        return next;
    read_line(scanner);
    if (scanner->ahead == LINE_NONE && scanner->stack.count == 0)
        caption_move(&row->above, beside);
    return next;
}

/* Takes the first board on the stack, with the trailer if that is its own. */
static Next take_rows(Scanner *scanner, Frame *frame, Caption *beside, bool *may_wait, Error *error)
{
    Stack *stack = &scanner->stack;
    const bool has_trailer = scanner->ahead == LINE_TRAILER;
    AfterRows after = {has_trailer ? &scanner->trailer : NULL,
                       scanner->ahead == LINE_FAULT ? &scanner->fault : NULL};
    const Next next = scanner->options->leniency.sifts_rows
                          ? sieve_take_board(stack, frame, beside, error)
                          : cut_take_board(stack, &after, frame, beside, error);
    *may_wait = !has_trailer || after.trailer != NULL;
    if (!*may_wait) {
        scanner->ahead = LINE_NONE;
        settle_add_gap(stack, GAP_TEXT);
        caption_move(&stack_next_row(stack)->above, beside);
    }
    return next;
}

Next scanner_take(Scanner *scanner, Frame *frame, Caption *beside, bool *may_wait, Error *error)
{
    if (scanner->stack.count > 0)
        return take_rows(scanner, frame, beside, may_wait, error);
    if (scanner->ahead == LINE_END)
        return NEXT_NONE;
    if (scanner->ahead == LINE_TRAILER) {
        refuse(error, "the trailer has no rows above it",
               "put the board back, or remove this line");
        return error_at(error, scanner->fault.line);
    }
    if (scanner->ahead == LINE_FAULT) {
        *error = scanner->fault;
        return NEXT_FAILED;
    }
    const bool is_list =
        scanner->ahead == LINE_JSON && scanner->nested.json.nodes[0].bracket == '[';
    const Next next = take_whole(scanner, frame, beside, error);
    *may_wait = is_list && !frame->is_inner &&
                (frame->line != scanner->lines.start.line || scanner->notes.text_line != 0);
    return next;
}
