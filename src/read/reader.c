/* Each line is looked at once, and is one of three things:
 *
 *     Round 1                 a caption: text, a comment, a border or nothing    caption.c
 *     | 2 | 4 |               a row, which is held with those like it            row.c, stack.c
 *     2,0/0,4   [[2,0],...    the start of a board that shows its own end        compact.c,
 * nested.c
 *
 * Rows end in a board where a trailer, text or an unlike row follows them. The caption between two
 * boards lies below the one and above the other, and gives them a score and a stated move. So a
 * save that is a size, rows and a score needs no reader of its own.
 *
 * Nothing is guessed: what is meant as a board and is none, or could be two, is an error. With a
 * template for --from none of this applies, and records.c matches the lines. */
#include "read/parts.h"

#include <stdlib.h>

/* A spreadsheet may put a comment in quotes, or beside its margin. */
#define MARGIN " \t,;\""

#define LOG_CURE                                                                                   \
    "it stands for a board only if its 'start' comes first, so put # before any text above that, " \
    "and leave out --from; or '2048 replay LOG' writes its states"

struct Reader {
    ReadOptions options;
    ReadNotes notes;
    Lines lines;
    Stack stack;
    LineKind ahead; /* what comes after the rows that are held, or LINE_NONE if that is unread */
    Fields trailer; /* if it is LINE_TRAILER */
    Error fault;    /* if it is LINE_FAULT */
    Nested nested;  /* if it is LINE_JSON */
    bool has_json_board;   /* the next board in that JSON has been found */
    Records records;       /* if there is a template */
    bool scores_above;     /* the first board had its score above or beside it */
    int64_t unscored_line; /* of the last board, if it had no score and could not wait for one */
    bool has_warned;       /* of a score that was missed so */
    bool has_start;        /* a line of text starts as a log does */
    int most_words;        /* on any line of text before the first board */
    int64_t wordy_line;    /* the first with that many */
};

Reader *reader_open(Input *input, const ReadOptions *options)
{
    Reader *reader = allocate(1, sizeof *reader);
    reader->options = *options;
    reader->lines = (Lines){.input = input, .rest = span_of("")};
    reader->nested.options = &reader->options;
    reader->nested.json.lines = &reader->lines;
    stack_open(&reader->stack, &reader->options, &reader->notes);
    return reader;
}

void reader_close(Reader *reader)
{
    stack_close(&reader->stack);
    text_free(&reader->lines.plain);
    text_free(&reader->nested.json.strings);
    free(reader->nested.json.nodes);
    free(reader);
}

const ReadNotes *reader_notes(const Reader *reader)
{
    return &reader->notes;
}

static Span without_comment(Span line)
{
    const Span rest = {span_find(line, '#'), line.end};
    const bool stands_apart = rest.start > line.start && is_blank(rest.start[-1]);
    return stands_apart && is_comment(rest) ? (Span){line.start, rest.start} : line;
}

/* As "# 2 # #" has, where they may stand for empty cells. */
static bool has_hashes_among_digits(Span line)
{
    return span_has(line, '#') && span_is_empty(span_trim(line, "0123456789# \t|,;"));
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
 * the text may be a cell that is wrong. */
static bool read_after_prompt(Row *row, Span line, const ReadOptions *options)
{
    const Span after = {find_prompt_end(line), line.end};
    Error unused;
    return !span_is_empty(after) && is_one_of(after.start[-1], ":>?!)") &&
           row_read(row, after, options, &unused) == LINE_ROW &&
           row_count_other_than(row, BLANK_FIELD) >= 3;
}

/* Takes the line up to `end` as text that no board holds. */
static void take_text(Reader *reader, Caption *caption, const char *end, bool is_whole_line)
{
    Lines *lines = &reader->lines;
    const Span text = {lines->rest.start, end};
    lines->rest.start = end;
    if (span_is_empty(span_trim(text, " \t")))
        return;
    note_first(&reader->notes.text_line, lines->start.line);
    if (reader->options.wants_moves || !reader->options.ignores_scores)
        caption_add_text(caption, text, is_whole_line);
}

/* Keeps what may explain an input that turns out to have no board. */
static void note_title(Reader *reader, Span line)
{
    Splitter splitter = split_anywhere(line);
    int words = 0;
    for (Span word; split_next(&splitter, &word);)
        words++;
    reader->wordy_line = words > reader->most_words ? reader->lines.start.line : reader->wordy_line;
    reader->most_words = words > reader->most_words ? words : reader->most_words;
    reader->has_start |= span_skip(&line, "start ") && fields_begin(line);
}

/* For a line that is no comment and no whole board. It takes a row or a border, with any prompt
 * before it and any remark after it. A comment after it is left, since that may be a trailer. */
static LineKind take_row(Reader *reader, bool is_whole_line)
{
    const ReadOptions *options = &reader->options;
    Span *rest = &reader->lines.rest;
    Row *row = stack_next_row(&reader->stack);
    const Span line = *rest, uncommented = without_comment(line);
    const char *remark = find_remark(line);
    const bool has_remark = remark < uncommented.end;
    LineKind kind =
        row_read(row, has_remark ? span_trim((Span){line.start, remark}, "\t") : uncommented,
                 options, &reader->fault);
    /* Separators that only end a line of something else are no row of a table. */
    if (kind == LINE_ROW && !is_whole_line && row_count_other_than(row, BLANK_FIELD) == 0)
        kind = LINE_BLANK;
    if (kind != LINE_TEXT && kind != LINE_FAULT) {
        rest->start = has_remark ? remark : uncommented.end;
        if (has_remark)
            take_text(reader, kind == LINE_ROW ? &row->beside : &row->above, line.end, false);
        return kind;
    }
    if (!is_whole_line || options->is_lenient || !read_after_prompt(row, line, options))
        return kind;
    stack_add_gap(&reader->stack, GAP_TEXT);
    take_text(reader, &row->above, line.end, false);
    row->has_prompt = true;
    row->is_mostly_row = kind == LINE_FAULT;
    return LINE_ROW;
}

static LineKind take_trailer(Reader *reader, Span fields)
{
    reader->trailer = (Fields){0};
    if (!fields_read(&reader->trailer, &fields, &reader->fault))
        return LINE_FAULT;
    if (!span_is_empty(fields))
        note_first(&reader->notes.text_line, reader->lines.start.line);
    reader->lines.rest.start = reader->lines.rest.end;
    return LINE_TRAILER;
}

static LineKind begin_board(Reader *reader, LineKind kind, const char *start)
{
    take_text(reader, &stack_next_row(&reader->stack)->beside, start, false);
    if (kind == LINE_JSON) {
        reader->notes.has_json = true;
        reader->has_json_board = false;
        nested_begin(&reader->nested);
    }
    return kind;
}

/* Tells what is left of the current line. It takes all that is no text and no whole board. */
static LineKind classify(Reader *reader, bool is_whole_line)
{
    const ReadOptions *options = &reader->options;
    const Span line = reader->lines.rest;
    /* A line may hold many JSON values, and must not be searched to its end for each. */
    if (is_whole_line && !reader->lines.is_cut && line_form_begins(line, options))
        return LINE_FORM;
    Row *row = stack_next_row(&reader->stack);
    row->line = reader->lines.start.line;
    row->offset = lines_offset(&reader->lines);
    if (!reader->lines.is_cut && row_read_plain(row, line)) {
        reader->lines.rest.start = line.end;
        return LINE_ROW;
    }
    Span comment = span_trim(line, MARGIN);
    const char *start = is_comment(comment) ? NULL : json_find_start(line);
    if (start != NULL)
        return begin_board(reader, LINE_JSON, start);
    /* Only JSON can be read from a line that is too long. */
    if (reader->lines.is_cut && !is_whole_line && span_is_empty(comment)) {
        reader->lines.rest.start = line.end;
        return LINE_BLANK;
    }
    if (reader->lines.is_cut) {
        input_refuse_line(&reader->fault);
        return LINE_FAULT;
    }
    if (!is_whole_line && line_form_begins(line, options))
        return LINE_FORM;
    if (is_whole_line && has_hashes_among_digits(line) &&
        row_read(row, line, options, &reader->fault) == LINE_FAULT &&
        span_has((Span){span_find(line, '#') + 1, line.end}, '#'))
        return LINE_FAULT;
    if (is_comment(comment)) {
        comment = span_trim((Span){comment.start + 1, comment.end}, ",;");
        return fields_begin(comment) && !options->is_lenient ? take_trailer(reader, comment)
                                                             : LINE_COMMENT;
    }
    if (digits_begin(line, options))
        return LINE_DIGITS;
    if ((start = line_form_after_label(without_comment(line), options)) != NULL)
        return begin_board(reader, LINE_LABELLED, start);
    Span rest = line;
    if ((span_skip(&rest, "start ") || span_skip(&rest, "expect ")) &&
        line_form_begins(rest, options)) {
        refuse(&reader->fault,
               PHRASE("%s is a word of a log", quote((Span){line.start, rest.start - 1}).text),
               LOG_CURE);
        return LINE_FAULT;
    }
    return take_row(reader, is_whole_line);
}

/* Reads the next line, or what is left of this one, and does with it what its kind calls for. */
static void read_line(Reader *reader)
{
    Lines *lines = &reader->lines;
    Stack *stack = &reader->stack;
    const bool is_whole_line = span_is_empty(lines->rest), is_lenient = reader->options.is_lenient;
    const Next next = is_whole_line ? lines_next(lines, &reader->fault) : NEXT_FOUND;
    LineKind kind = next == NEXT_NONE                       ? LINE_END
                    : next == NEXT_FAILED && !lines->is_cut ? LINE_FAULT
                                                            : classify(reader, is_whole_line);
    if (kind == LINE_ROW) {
        stack_add_row(stack);
        return;
    }
    if (is_lenient && kind == LINE_FAULT) {
        if (stack_next_row(stack)->count == reader->options.size.columns)
            note_first(&reader->notes.lost_line, lines->start.line);
        kind = LINE_TEXT;
    }
    const bool is_text = kind == LINE_TEXT || kind == LINE_COMMENT;
    stack_add_gap(stack, kind == LINE_BORDER                          ? GAP_BORDER
                         : kind == LINE_BLANK || kind == LINE_COMMENT ? GAP_BLANK
                                                                      : GAP_NONE);
    if (is_text && stack->count > 0 && !is_lenient &&
        !caption_check_footer(lines->rest, &reader->fault)) {
        kind = LINE_FAULT;
    } else if (kind == LINE_TEXT) {
        if (reader->notes.boards == 0)
            note_title(reader, lines->rest);
        stack_add_gap(stack, GAP_TEXT);
    }
    if (kind == LINE_TEXT || kind == LINE_COMMENT)
        take_text(reader, &stack_next_row(stack)->above,
                  is_lenient && kind == LINE_TEXT ? find_prompt_end(lines->rest) : lines->rest.end,
                  is_whole_line);
    else if (kind == LINE_BORDER)
        note_first(&reader->notes.border_line, lines->start.line);
    else if (kind != LINE_BLANK)
        reader->ahead = kind;
    reader->fault.line = lines->start.line;
}

/* Finds the next board in the JSON that is ahead, or else gets past it. */
static void seek_in_json(Reader *reader)
{
    Lines *lines = &reader->lines;
    Row *next = stack_next_row(&reader->stack);
    const int64_t line = lines->start.line;
    const LineMark mark = lines_mark(lines);
    if (!reader->options.is_lenient)
        input_stay(lines->input, mark.line);
    const Next found = nested_find(&reader->nested, &next->above, &reader->fault);
    reader->has_json_board = found == NEXT_FOUND;
    if (found == NEXT_FAILED && reader->options.is_lenient) {
        /* A bracket that is never closed must not swallow the boards below it. */
        note_first(&reader->notes.lost_line, line);
        lines_return(lines, (LineMark){mark.line, 0});
    } else if (found == NEXT_FAILED) {
        frame_refuse(&(Frame){.number = reader->notes.boards + 1, .is_json = true},
                     reader->fault.line, &reader->fault);
    }
    input_stay(lines->input, mark.line);
    if (found == NEXT_FOUND)
        return;
    note_first(&reader->notes.text_line, line);
    caption_move(&next->beside, &next->above);
    reader->ahead = found == NEXT_FAILED && !reader->options.is_lenient ? LINE_FAULT : LINE_NONE;
}

/* Reads on until a board, a fault or the end is next. The caption above that is then whole. */
static void seek_board(Reader *reader)
{
    Stack *stack = &reader->stack;
    for (;;) {
        while (reader->ahead == LINE_NONE && stack_wants_lines(stack))
            read_line(reader);
        if (stack->count > 0) {
            if (!stack_skip_heading(stack))
                return;
        } else if (reader->ahead == LINE_JSON && !reader->has_json_board) {
            seek_in_json(reader);
        } else {
            return;
        }
    }
}

static Next refuse_empty(Reader *reader, Error *error)
{
    const ReadOptions *options = &reader->options;
    const char *flat_list_cure = reader->nested.flat_list_cure.text;
    reader->notes.has_no_board = true;
    if (input_offset(reader->lines.input) == 0)
        refuse(error, "there is no board, as it is empty",
               "to update a file use -i, because > empties it before it is read");
    else if (options->template != NULL)
        refuse(error, "there is no board in it, as no line fits the template",
               "check --from and --size");
    else if (reader->has_start)
        refuse(error, "it is a log", LOG_CURE);
    else if (flat_list_cure[0] != '\0')
        refuse(error, "there is no board in its JSON, as a flat list is one only under \"board\"",
               PHRASE("pick such lists, as with %s", flat_list_cure));
    else if (reader->notes.has_json)
        refuse(error, "there is no board in its JSON",
               PHRASE("put the rows under the key \"board\", or %s",
                      options->size.rows != 0 ? "check --size"
                                              : "give the --size of lists that are not square"));
    else if (reader->most_words >= cells_wanted(options))
        refuse(error, "there is no board in it", template_cure(reader->most_words, options).text);
    else
        refuse(error, "there is no board in it",
               "write rows of numbers, or name its lines with a template for --from, in which "
               "{grid} stands for cells over any number of lines; man 5 2048 has the other forms, "
               "and a recording of moves is for replay");
    return error_at(error, reader->most_words >= cells_wanted(options) ? reader->wordy_line : 0);
}

/* Takes a board that shows its own end, and the text on its line. */
static Next take_whole(Reader *reader, Frame *frame, Caption *beside, Error *error)
{
    Lines *lines = &reader->lines;
    Row *row = stack_next_row(&reader->stack);
    Next next = NEXT_FOUND;
    *beside = row->beside;
    caption_clear(&row->above);
    caption_clear(&row->beside);
    row->gap = GAP_TEXT;
    if (reader->ahead == LINE_JSON) {
        reader->has_json_board = false;
        next = nested_take(&reader->nested, frame, beside, error);
        if (frame->is_inner)
            return next;
    } else {
        frame_begin(frame, lines->start.line, NULL);
        frame->end = lines_offset(lines);
        if (!compact_take(&lines->rest, reader->ahead, &reader->options, frame, error)) {
            next = error_at(error, frame->line);
            lines->rest.start = lines->rest.end;
        }
    }
    reader->ahead = LINE_NONE;
    if (span_is_empty(lines->rest))
        return next;
    read_line(reader);
    if (reader->ahead == LINE_NONE && reader->stack.count == 0)
        caption_move(&row->above, beside);
    return next;
}

/* Takes the board that seek_board has found. `may_wait` is set unless a program may be waiting for
 * the answer: to a state, a board of one word, an object, or a list that is all there is. */
static Next take_board(Reader *reader, Frame *frame, Caption *beside, bool *may_wait, Error *error)
{
    if (reader->stack.count > 0) {
        const bool has_trailer = reader->ahead == LINE_TRAILER;
        Sequel sequel = {has_trailer ? &reader->trailer : NULL,
                         reader->ahead == LINE_FAULT ? &reader->fault : NULL};
        const Next next = stack_take(&reader->stack, &sequel, frame, beside, error);
        *may_wait = !has_trailer || sequel.trailer != NULL;
        if (!*may_wait) {
            reader->ahead = LINE_NONE;
            stack_add_gap(&reader->stack, GAP_TEXT);
            caption_move(&stack_next_row(&reader->stack)->above, beside);
        }
        return next;
    }
    switch (reader->ahead) {
    case LINE_END:
        return reader->notes.boards > 0 || reader->options.is_lenient ? NEXT_NONE
                                                                      : refuse_empty(reader, error);
    case LINE_TRAILER:
        refuse(error, "the trailer has no rows above it",
               "put the board back, or remove this line");
        return error_at(error, reader->fault.line);
    case LINE_FAULT:
        *error = reader->fault;
        return NEXT_FAILED;
    default: {
        const bool is_list =
            reader->ahead == LINE_JSON && reader->nested.json.nodes[0].bracket == '[';
        const Next next = take_whole(reader, frame, beside, error);
        *may_wait = is_list && !frame->is_inner &&
                    (frame->line != reader->lines.start.line || reader->notes.text_line != 0);
        return next;
    }
    }
}

static void set_score(Frame *frame, int64_t score)
{
    frame->fields.given |= 1U << FIELD_SCORE;
    frame->fields.score = (uint64_t)score;
    frame->game.score = score;
    frame->has_text_score = true;
}

/* Reads on, and returns the caption below the board that was last taken. */
static const Caption *look_below(Reader *reader)
{
    seek_board(reader);
    return &reader->stack.rows[0]->above;
}

static bool is_after_only_board(const Reader *reader)
{
    return reader->notes.boards == 1 && reader->stack.count == 0 && reader->ahead == LINE_END;
}

/* A board takes the score beside it, or else the one on the side where the first board had its. */
static bool find_score(Reader *reader, Frame *frame, const Caption *above, const Caption *beside,
                       bool may_wait, Error *error)
{
    if (frame->number == 1)
        reader->scores_above = above->label != LABEL_NONE || beside->label != LABEL_NONE;
    if (fields_have(&frame->fields, FIELD_SCORE))
        return true;
    if (beside->label != LABEL_NONE || reader->scores_above) {
        const Caption *caption = beside->label != LABEL_NONE ? beside : above;
        if (caption->label != LABEL_NONE)
            set_score(frame, caption == beside ? caption->first_score : caption->last_score);
        return true;
    }
    reader->unscored_line = may_wait ? 0 : frame->line;
    if (!may_wait)
        return true;
    const Caption *below = look_below(reader), none = {0};
    const bool is_only = is_after_only_board(reader);
    const bool is_sized = fields_have(&frame->fields, FIELD_SIZE);
    int64_t score = below->label != LABEL_NONE ? below->first_score : -1;
    if (score < 0 && (is_only || is_sized) &&
        !caption_lone_score(is_only ? above : &none, below, board_size(&frame->game.board),
                            is_sized, &score, error))
        return false;
    if (score >= 0)
        set_score(frame, score);
    return true;
}

static void warn_of_missed_score(Reader *reader, const Caption *below)
{
    Error warning;
    const bool has_score =
        below->label != LABEL_NONE || (below->lone_count > 0 && is_after_only_board(reader));
    if (reader->unscored_line == 0 || !has_score || reader->has_warned ||
        reader->options.warn == NULL)
        return;
    refuse(&warning,
           "the score below this board is not read, as a board in this form is answered at once",
           "put it above the board or on its line, after the word score");
    warning.line = reader->unscored_line;
    reader->options.warn(reader->options.context, &warning);
    reader->has_warned = true;
}

static Next read_board(Reader *reader, Frame *frame, Error *error)
{
    const ReadOptions *options = &reader->options;
    const Caption above = *look_below(reader);
    Caption beside = {0};
    bool may_wait = false;
    warn_of_missed_score(reader, &above);
    reader->unscored_line = 0;
    const Next next = take_board(reader, frame, &beside, &may_wait, error);
    if (next != NEXT_FOUND)
        return next;
    reader->notes.boards++;
    if (!options->ignores_scores && !options->is_lenient &&
        !find_score(reader, frame, &above, &beside, may_wait, error))
        return error_at(error, frame->line);
    if (frame->is_json)
        frame->move = direction_alone(beside.directions);
    if (options->wants_moves && frame->move == NO_DIRECTION)
        frame->move = direction_alone(beside.directions | look_below(reader)->directions);
    frame->heading = direction_alone(above.directions);
    return NEXT_FOUND;
}

Next reader_next(Reader *reader, Frame *frame, Error *error)
{
    ReadNotes *notes = &reader->notes;
    Next next;
    frame->number = notes->boards + 1;
    if (reader->options.template != NULL) {
        next = records_next(&reader->records, &reader->lines, &reader->options, frame, error);
        notes->boards += next == NEXT_FOUND;
        return next == NEXT_NONE && notes->boards == 0 && layout_has_board(reader->options.template)
                   ? refuse_empty(reader, error)
                   : next;
    }
    while ((next = read_board(reader, frame, error)) == NEXT_FAILED && reader->options.is_lenient)
        note_first(&notes->lost_line, error->line);
    return next;
}
