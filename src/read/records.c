/* The parts of the template are matched against the words of the input, left to right, with no
 * going back:
 *
 *     template   {skip},  score={score}   {cells}      {rest}
 *     input      12       score=96        2,0,,4       0.5 true
 *
 * A field takes the rest of its word, or stops at the character that follows it in the template. */
#include "read/records.h"

#include "base/number.h"
#include "base/span.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/keys.h"
#include "read/compact.h"
#include "read/layout.h"
#include "read/words.h"

#include <string.h>

/* A record that is being matched. */
typedef struct {
    Lines *lines;
    const ReadOptions *options;
    Records *records;
    Frame *frame;
    Error *error;
    Span parts;        /* What is left of the template. */
    Splitter splitter; /* The words of the current line that are still to come. */
    Span word;         /* What is left of the current word. */
    Size size;         /* The size that {rows} and {cols} gave. */
    bool has_board;    /* The record's cells have been read. */
    bool is_at_end;    /* The input has ended, or the next record has begun. */
    bool lacks_move;   /* Its move is left out, as in the first row of each game of a trace. */
} Matcher;

static Part peek_part(const Matcher *matcher)
{
    Span parts = matcher->parts;
    return layout_take(&parts);
}

/* Moves to the first word of the next line that is not blank, a comment or a code fence. */
static Next next_line(Matcher *matcher)
{
    const Part part = peek_part(matcher);
    const bool wants_comment = part.kind == PART_CHARACTER && *part.text.start == '#';
    Next next = NEXT_FOUND;
    while (matcher->records->is_line_unread ||
           (next = lines_next(matcher->lines, matcher->error)) == NEXT_FOUND) {
        matcher->records->is_line_unread = false;
        const Span line = span_trim(matcher->lines->rest, " ");
        Span fence = line;
        if (span_is_empty(line) || span_skip(&fence, "```") ||
            (is_comment(span_trim(line, " \t")) && !wants_comment))
            continue;
        matcher->splitter = split_anywhere(line);
        split_next(&matcher->splitter, &matcher->word);
        break;
    }
    matcher->is_at_end = next == NEXT_NONE;
    return next;
}

static bool is_at_line_end(const Matcher *matcher)
{
    const Splitter *splitter = &matcher->splitter;
    return span_is_empty(matcher->word) &&
           (splitter->is_done || (splitter->ending == ' ' && is_comment(splitter->rest)));
}

/* As is_at_line_end, but also true before a separator that a program wrote after the last word. */
static bool is_at_last_separator(const Matcher *matcher)
{
    return is_at_line_end(matcher) ||
           (span_is_empty(matcher->word) && span_is_empty(matcher->splitter.rest));
}

static bool refuse_leftover(const Matcher *matcher)
{
    const Span word = matcher->word, rest = matcher->splitter.rest;
    return refuse(matcher->error,
                  PHRASE("%s is more than the template has a place for",
                         quote(span_is_empty(word) ? rest : word).text),
                  "add {skip} or {rest} for it, or check --size");
}

static bool next_word(Matcher *matcher)
{
    if (!span_is_empty(matcher->word))
        return refuse_leftover(matcher);
    return split_next(&matcher->splitter, &matcher->word) ||
           refuse(matcher->error, "the line has fewer words than the template",
                  "check --from and --size, and that nothing was cut off");
}

static bool continue_record(Matcher *matcher)
{
    const Next next = next_line(matcher);
    return next == NEXT_FOUND ||
           (next == NEXT_NONE && refuse(matcher->error, "the input ends inside a record",
                                        "check --from and --size, and that nothing was cut off"));
}

/* `is_last` says that the next part of the template follows this value. */
static Span take_value(Matcher *matcher, bool is_last)
{
    const Part next = is_last ? peek_part(matcher) : (Part){.kind = PART_GAP};
    Span *word = &matcher->word;
    const Span value = {
        word->start, next.kind == PART_CHARACTER ? span_find(*word, *next.text.start) : word->end};
    word->start = value.end;
    return value;
}

/* A board that was printed as a list has brackets and quotes around some of its cells. */
static bool match_cell(Matcher *matcher, bool is_last, bool is_exponent, Tile *cell)
{
    while (span_has(matcher->word, '[') && span_is_empty(span_trim(matcher->word, "[\"'")))
        if (!split_next(&matcher->splitter, &matcher->word))
            break;
    const Span word = span_trim(take_value(matcher, is_last), "[]()\"'");
    Tile value = 0;
    const NumberKind kind = span_is_empty(word) ? NUMBER_WHOLE : cell_read(word, &value);
    if (kind != NUMBER_WHOLE || (!cell_is_valid(value, is_exponent) && is_exponent))
        return refuse(matcher->error,
                      PHRASE("%s is not %s", quote(word).text,
                             is_exponent ? "an exponent from 0 to 48" : "a tile"),
                      "check --from and --size");
    if (!cell_is_valid(value, is_exponent))
        return refuse(matcher->error, PHRASE("%s is not a tile", quote(word).text),
                      "check --from and --size, or read exponents with {exponents}");
    *cell = is_exponent ? tile_of_rank((int)value) : value;
    return true;
}

static bool match_board(Matcher *matcher, PartKind kind)
{
    Frame *frame = matcher->frame;
    Size size = matcher->size;
    if (size.rows != 0 || size.columns != 0) {
        frame->fields.given |= 1U << FIELD_SIZE;
        frame->fields.size = (Size){size.rows != 0 ? size.rows : size.columns,
                                    size.columns != 0 ? size.columns : size.rows};
    }
    if (!size_wanted(&frame->fields, matcher->options, &size, matcher->error) ||
        !size_check(size = size_or_usual(size), matcher->error))
        return false;
    const int count = size.rows * size.columns;
    for (int cell = 0; cell < count; cell++) {
        const bool breaks =
            kind == PART_GRID &&
            (cell % size.columns == 0 ? is_at_last_separator(matcher) : is_at_line_end(matcher));
        if ((cell > 0 && !(breaks ? continue_record(matcher) : next_word(matcher))) ||
            !match_cell(matcher, cell == count - 1, kind == PART_EXPONENTS,
                        &frame->game.board.cells[cell]))
            return false;
    }
    frame->game.board.rows = size.rows;
    frame->game.board.columns = size.columns;
    return matcher->has_board = true;
}

/* The line form has commas of its own, so the words of the line start again after it. */
static bool match_line_form(Matcher *matcher)
{
    const Span rest = {matcher->word.start, matcher->splitter.rest.end};
    Span board = {rest.start, rest.start};
    while (board.end < rest.end && (is_digit(*board.end) || is_one_of(*board.end, ",/")))
        board.end++;
    while (board.end > board.start && !is_digit(board.end[-1]))
        board.end--;
    if (span_is_empty(board))
        return refuse(matcher->error,
                      PHRASE("%s is not a board such as 2,0/0,4", quote(matcher->word).text),
                      "check --from");
    /* Its last digit stands for it, so that the splitter sees a word end there. */
    matcher->splitter = split_anywhere((Span){board.end - 1, rest.end});
    split_next(&matcher->splitter, &matcher->word);
    matcher->word.start++;
    matcher->has_board = true;
    return line_form_take(&board, matcher->options, matcher->frame, matcher->error);
}

static bool match_side(Matcher *matcher, int *side)
{
    const Span word = take_value(matcher, true);
    Tile number = 0;
    if (cell_read(word, &number) != NUMBER_WHOLE || number < 1 || number > BOARD_MAX_SIDE)
        return refuse(matcher->error,
                      PHRASE("%s is not a size from 1 to the limit of 32", quote(word).text),
                      "check --from");
    *side = (int)number;
    return true;
}

/* Whether a move that is left out stood before this word, and left only a second space, or a space
 * at the start of the line. */
static bool follows_blank_move(const Matcher *matcher)
{
    const char *line = matcher->lines->rest.start, *word = matcher->word.start;
    return is_digit(span_first(matcher->word)) && peek_part(matcher).kind == PART_GAP &&
           word > line && word[-1] == ' ' && (word - 1 == line || word[-2] == ' ');
}

static bool match_move(Matcher *matcher)
{
    Records *records = matcher->records;
    const Span untaken = matcher->word;
    const bool may_be_left_out = follows_blank_move(matcher);
    const Span word = span_trim(take_value(matcher, true), "[]\"'");
    const bool has_board = layout_has_board(matcher->options->template);
    matcher->frame->move = keys_find(matcher->options->keys, word);
    if (matcher->frame->move != NO_DIRECTION)
        return true;
    matcher->lacks_move = has_board && (span_is_empty(word) || may_be_left_out);
    if (matcher->lacks_move && may_be_left_out) {
        matcher->word = untaken;
        layout_take(&matcher->parts);
    }
    if (matcher->lacks_move)
        return true;
    refuse(matcher->error, PHRASE("%s is not a move", quote(word).text),
           move_is_mistyped(word)
               ? "write left, up, right or down"
               : "check --from, or name the keys, as in --keys 0123=URDL or --keys wasd");
    records->odd_move = *matcher->error;
    records->odd_move.line = matcher->lines->start.line;
    records->has_odd_move = records->count > 0;
    return has_board && !move_is_mistyped(word) && !matcher->options->needs_moves;
}

/* Whether the record can do without the parts that are left of its line, or of the template. The
 * first or last board of a game often has no move, nor then anything else that is said of one. */
static bool may_end(const Matcher *matcher, bool is_whole)
{
    Span parts = matcher->parts;
    bool lacks_move = matcher->lacks_move;
    for (Part part; (part = layout_take(&parts)).kind != PART_END &&
                    (is_whole || part.kind != PART_LINE_END);) {
        lacks_move |= part.kind == PART_MOVE && matcher->has_board;
        const bool is_of_move = lacks_move && (part.kind == PART_MOVE || part.kind == PART_SKIP);
        if (part.kind != PART_GAP && part.kind != PART_LINE_END && part.kind != PART_REST &&
            !is_of_move)
            return false;
    }
    return true;
}

/* Goes on to the record's next line. If that should hold only its move, but has numbers and no
 * move, the move was left out and the line starts the next record. */
static bool match_line_end(Matcher *matcher)
{
    if (!continue_record(matcher))
        return matcher->is_at_end && may_end(matcher, true);
    Span parts = matcher->parts;
    const Part next = layout_take(&parts);
    const bool wants_only_move = next.kind == PART_MOVE && layout_take(&parts).kind == PART_END;
    if (wants_only_move && matcher->has_board && is_digit(span_first(matcher->word)) &&
        !span_is_empty(matcher->splitter.rest) && !is_comment(matcher->splitter.rest))
        matcher->is_at_end = matcher->records->is_line_unread = true;
    return true;
}

static bool match(Matcher *matcher, Part part)
{
    Span value;
    switch (part.kind) {
    case PART_CHARACTER:
        return (span_first(matcher->word) == (unsigned char)*part.text.start &&
                matcher->word.start++) ||
               refuse(matcher->error,
                      PHRASE("the template has %s where the line has %s",
                             quote((Span){part.text.start, part.text.end}).text,
                             quote(matcher->word).text),
                      "check --from");
    case PART_GAP:
        return (is_at_line_end(matcher) && may_end(matcher, false)) || next_word(matcher);
    case PART_LINE_END:
        return is_at_last_separator(matcher) ? match_line_end(matcher) : refuse_leftover(matcher);
    case PART_END:
        return is_at_last_separator(matcher) || refuse_leftover(matcher);
    case PART_REST:
        matcher->word.start = matcher->word.end;
        return matcher->splitter.is_done = true;
    case PART_SKIP:
        take_value(matcher, true);
        return true;
    case PART_FIELD:
        value = take_value(matcher, true);
        return span_is_empty(value) ||
               field_read_loosely(&matcher->frame->fields, field_find(part.text), value,
                                  matcher->error);
    case PART_ROWS:
    case PART_COLS:
        return match_side(matcher,
                          part.kind == PART_ROWS ? &matcher->size.rows : &matcher->size.columns);
    case PART_BOARD:
        return match_line_form(matcher);
    case PART_MOVE:
        return match_move(matcher);
    default:
        return match_board(matcher, part.kind);
    }
}

static bool match_record(Matcher *matcher)
{
    frame_begin(matcher->frame, matcher->lines->start.line, NULL);
    for (Part part = {.kind = PART_GAP}; part.kind != PART_END && !matcher->is_at_end;)
        if (!match(matcher, part = layout_take(&matcher->parts)))
            return false;
    return true;
}

/* Counts the words of a line that are not blank, and finds its shape. */
static Tally measure_line(Span line, const ReadOptions *options, LineShape *shape)
{
    Splitter splitter = split_anywhere(line);
    Tally tally = {.are_exponents = strstr(options->template, "{exponents}") != NULL};
    Tile unused;
    *shape = (LineShape){0};
    int index = 1;
    for (Span word; split_next(&splitter, &word); index++) {
        if (index == 1)
            shape->separator = splitter.ending;
        if (!span_is_empty(word)) {
            tally_add(&tally, span_trim(word, "[]()\"'"), &unused);
            shape->words = index;
        }
    }
    return tally;
}

/* Whether a line that does not fit may be a title or a header, given that no record came before it.
 * The first may be, unless it has much of a board; a later one must have no number. */
static bool may_be_title(Tally tally, bool is_first, const ReadOptions *options)
{
    if (!is_first)
        return tally.numbers == 0;
    return tally.tiles < 3 || (!tally_is_tiles(tally) && 2 * tally.tiles <= cells_wanted(options));
}

/* A spreadsheet may name its separator, and writes an empty row as separators alone. Only in a
 * {grid} is that a part of a board. */
static bool is_filler(Span line, const char *template)
{
    const Span inside = span_trim(line, " \"" ANY_SEPARATOR);
    return span_is_any_case(inside, "sep=") ||
           (span_is_empty(inside) && strstr(template, "{grid}") == NULL);
}

/* As match_record, where no record has come yet. Gives NEXT_NONE for a title or a header. */
static Next match_first_record(Matcher *matcher)
{
    Records *records = matcher->records;
    const Frame *frame = matcher->frame;
    LineShape shape;
    const Tally tally = measure_line(matcher->lines->rest, matcher->options, &shape);
    const bool is_title = may_be_title(tally, !records->has_first_line, matcher->options);
    records->has_first_line = true;
    if (line_numbers_columns(matcher->lines->rest))
        return NEXT_NONE;
    const bool fits = match_record(matcher);
    const bool is_one_line = matcher->lines->start.line == frame->line && !matcher->is_at_end;
    if (!fits && (!is_title || !is_one_line || frame->game.board.rows > 1))
        return error_at(matcher->error,
                        matcher->is_at_end ? frame->line : matcher->lines->start.line);
    if (!fits && tally.numbers > 0) {
        records->header = shape;
        records->header_fault = *matcher->error;
        records->header_fault.line = frame->line;
    }
    /* Blank words are empty cells, so a second line of a header may fit. */
    if (!fits || (is_one_line && tally.numbers == 0 && matcher->has_board &&
                  board_sum(&frame->game.board) == 0))
        return NEXT_NONE;
    if (shape.words != records->header.words || shape.separator != records->header.separator ||
        shape.words == 0)
        return NEXT_FOUND;
    *matcher->error = records->header_fault;
    error_add_cure(matcher->error, "if the line is a header, put # before it");
    return NEXT_FAILED;
}

Next records_next(Records *records, Lines *lines, const ReadOptions *options, Frame *frame,
                  Error *error)
{
    for (;;) {
        Matcher matcher = {lines, options, records,
                           frame, error,   .parts = layout_begin(options->template)};
        Next next = next_line(&matcher);
        if (next != NEXT_FOUND)
            return next;
        if (is_filler(lines->rest, options->template))
            continue;
        if (records->has_odd_move) {
            *error = records->odd_move;
            return NEXT_FAILED;
        }
        if (records->count == 0)
            next = match_first_record(&matcher);
        else if (!match_record(&matcher))
            next = error_at(error, matcher.is_at_end ? frame->line : lines->start.line);
        if (next == NEXT_NONE)
            continue;
        records->count++;
        if (next == NEXT_FOUND && matcher.has_board && !frame_finish(frame, true, options, error))
            return error_at(error, frame->line);
        return next;
    }
}
