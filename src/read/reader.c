/* An input is boards with captions between them:
 *
 *     4                a caption: text, comments and borders
 *     Score: 8
 *     2 0 0 2          a board: a run of like rows, one word such as 2,0/0,4, or JSON
 *     ...
 *     Your move? left  the next caption, which lies below that board and above the next
 *
 * scanner.c finds them in turn. This file gives each board the score and the stated move that its
 * captions have. So a save that is a size, rows and a score needs no reader of its own.
 *
 * Nothing is guessed: what is meant as a board and is none, or could be two, is an error. With a
 * template for --from none of this applies, and records.c matches the lines. */
#include "read/parts.h"

#include <stdlib.h>

struct Reader {
    ReadOptions options;
    Scanner scanner;
    Records records;       /* if there is a template */
    bool scores_above;     /* the first board had its score above or beside it */
    int64_t unscored_line; /* of the last board, if it had no score and could not wait for one */
    bool has_warned;       /* of a score that was missed so */
};

Reader *reader_open(Input *input, const ReadOptions *options)
{
    Reader *reader = allocate(1, sizeof *reader);
    reader->options = *options;
    scanner_open(&reader->scanner, input, &reader->options);
    return reader;
}

void reader_close(Reader *reader)
{
    scanner_close(&reader->scanner);
    free(reader);
}

const ReadNotes *reader_notes(const Reader *reader)
{
    return &reader->scanner.notes;
}

static void set_score(Frame *frame, int64_t score)
{
    frame->fields.given |= 1U << FIELD_SCORE;
    frame->fields.score = (uint64_t)score;
    frame->game.score = score;
    frame->has_text_score = true;
}

static bool is_after_only_board(const Scanner *scanner)
{
    return scanner->notes.boards == 1 && scanner->stack.count == 0 && scanner->ahead == LINE_END;
}

/* A number that stands alone is a score only in an input of one board, or below a board whose size
 * was stated, as in a save of GNOME 2048. */
static bool find_score_below(Scanner *scanner, Frame *frame, const Caption *above, Error *error)
{
    const Caption *below = scanner_seek(scanner), none = {0};
    const bool is_only = is_after_only_board(scanner);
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

/* A board takes the score beside it, or else the one on the side where the first board had its. */
static bool find_score(Reader *reader, Frame *frame, const Caption *above, const Caption *beside,
                       bool may_wait, Error *error)
{
    if (frame->number == 1)
        reader->scores_above = above->label != LABEL_NONE || beside->label != LABEL_NONE;
    if (fields_have(&frame->fields, FIELD_SCORE))
        return true;
    if (beside->label != LABEL_NONE)
        set_score(frame, beside->first_score);
    else if (reader->scores_above && above->label != LABEL_NONE)
        set_score(frame, above->last_score);
    else if (!reader->scores_above && may_wait)
        return find_score_below(&reader->scanner, frame, above, error);
    else if (!reader->scores_above)
        reader->unscored_line = frame->line;
    return true;
}

static void warn_of_missed_score(Reader *reader, const Caption *below)
{
    Error warning;
    const bool has_score = below->label != LABEL_NONE ||
                           (below->lone_count > 0 && is_after_only_board(&reader->scanner));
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
    Scanner *scanner = &reader->scanner;
    const Caption above = *scanner_seek(scanner);
    Caption beside = {0};
    bool may_wait = false;
    warn_of_missed_score(reader, &above);
    reader->unscored_line = 0;
    const Next next = scanner_take(scanner, frame, &beside, &may_wait, error);
    if (next != NEXT_FOUND)
        return next;
    scanner->notes.boards++;
    if (!options->ignores_scores && !options->is_lenient &&
        !find_score(reader, frame, &above, &beside, may_wait, error))
        return error_at(error, frame->line);
    if (frame->is_json)
        frame->move = direction_alone(beside.directions);
    if (options->wants_moves && frame->move == NO_DIRECTION)
        frame->move = direction_alone(beside.directions | scanner_seek(scanner)->directions);
    frame->heading = direction_alone(above.directions);
    return NEXT_FOUND;
}

static Next refuse_empty(Scanner *scanner, Error *error)
{
    const ReadOptions *options = scanner->options;
    const char *flat_list_cure = scanner->nested.flat_list_cure.text;
    scanner->notes.has_no_board = true;
    if (input_offset(scanner->lines.input) == 0)
        refuse(error, "there is no board, as it is empty",
               "to update a file use -i, because > empties it before it is read");
    else if (options->template != NULL)
        refuse(error, "there is no board in it, as no line fits the template",
               "check --from and --size");
    else if (scanner->has_start)
        refuse(error, "it is a log", LOG_CURE);
    else if (flat_list_cure[0] != '\0')
        refuse(error, "there is no board in its JSON, as a flat list is one only under \"board\"",
               PHRASE("pick such lists, as with %s", flat_list_cure));
    else if (scanner->notes.has_json)
        refuse(error, "there is no board in its JSON",
               PHRASE("put the rows under the key \"board\", or %s",
                      options->size.rows != 0 ? "check --size"
                                              : "give the --size of lists that are not square"));
    else if (scanner->most_words >= cells_wanted(options))
        refuse(error, "there is no board in it", template_cure(scanner->most_words, options).text);
    else
        refuse(error, "there is no board in it",
               "write rows of numbers, or name its lines with a template for --from, in which "
               "{grid} stands for cells over any number of lines; man 5 2048 has the other forms, "
               "and a recording of moves is for replay");
    return error_at(error, scanner->most_words >= cells_wanted(options) ? scanner->wordy_line : 0);
}

Next reader_next(Reader *reader, Frame *frame, Error *error)
{
    const ReadOptions *options = &reader->options;
    Scanner *scanner = &reader->scanner;
    Next next;
    frame->number = scanner->notes.boards + 1;
    if (options->template != NULL) {
        next = records_next(&reader->records, &scanner->lines, options, frame, error);
        scanner->notes.boards += next == NEXT_FOUND;
    } else {
        while ((next = read_board(reader, frame, error)) == NEXT_FAILED && options->is_lenient)
            note_first(&scanner->notes.lost_line, error->line);
    }
    if (next != NEXT_NONE || scanner->notes.boards > 0 || options->is_lenient)
        return next;
    return options->template == NULL || layout_has_board(options->template)
               ? refuse_empty(scanner, error)
               : next;
}
