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
 * The modules form a pipeline:
 *
 *     lines.c                 gives each line as it looks on a screen
 *     scanner.c               classifies the line, and hands it to one of
 *       row.c, settle.c         a row, which waits on the stack (stack.c) until cut.c takes a board
 *       compact.c               a board of one word
 *       json.c, nested.c        the boards in JSON, for which object.c is a fast path
 *       table.c                 a table's header, which names the cells, and each row below it
 *       caption.c               text, among whose numbers score.c finds the score
 *     frame.c                 checks the shape of each board
 *
 * What is meant as a board and is none, or could be read in two ways, is an error. With a
 * template for --from none of this applies, and records.c matches the lines. */
#include "read/reader.h"

#include "base/text.h"
#include "game/board.h"
#include "game/fields.h"
#include "read/caption.h"
#include "read/layout.h"
#include "read/lines.h"
#include "read/records.h"
#include "read/row.h"
#include "read/scanner.h"
#include "read/score.h"

#include <stdlib.h>

struct Reader {
    ReadOptions options;
    Scanner scanner;
    Records records; /* This is used only with a template. */
    ScoreFinder finder;

    /* The last board, if it had to be given out before the text below it could be read. */
    int64_t hurried_line; /* Its line, or 0 if the last board could wait. */
    int64_t hurried_score;
    ScoreRange hurried_range;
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

static bool is_after_only_board(const Scanner *scanner)
{
    return scanner->notes.boards == 1 && scanner->stack.count == 0 && scanner->ahead == LINE_END;
}

/* Gives the frame the score that its captions state. Fails if the score is needed and in doubt.
 * `may_wait` allows reading the text below the board first. */
static bool find_score(Reader *reader, Frame *frame, Surroundings around, bool may_wait,
                       Error *error)
{
    const bool has_field = fields_have(&frame->fields, FIELD_SCORE);
    const bool is_settled = has_field || score_is_plain(&reader->finder, &around);
    /* The first board's text still tells on which side the scores of later ones stand. */
    if (has_field && !around.is_first)
        return true;
    if (!is_settled && may_wait) {
        around.below = scanner_seek(&reader->scanner);
        around.is_only = is_after_only_board(&reader->scanner);
    }
    const bool is_hurried = !is_settled && !may_wait;
    const int figures = around.above->count + around.beside->count +
                        (around.below != NULL ? around.below->count : 0);
    if (figures == 0 && !is_hurried)
        return true;
    const ScoreRange range = score_range(&frame->game.board);
    const ScoreFinding finding = score_find(&reader->finder, &around, range);
    if (has_field)
        return true;
    frame->text_score = finding;
    if (finding.verdict == SCORE_FOUND) {
        frame->fields.given |= 1U << FIELD_SCORE;
        frame->game.score = finding.figure.value;
        frame->fields.score = (uint64_t)finding.figure.value;
    }
    if (is_hurried) {
        reader->hurried_line = frame->line;
        reader->hurried_score = frame->game.score;
        reader->hurried_range = range;
    }
    return !score_is_in_doubt(&finding) || reader->options.scores != SCORES_NEEDED ||
           score_refuse(&finding, &frame->game.board, error);
}

/* If the last board was given out before this text below it was read, fails when the text suggests
 * another score. */
static bool check_hurried_score(Reader *reader, const Caption *below, Error *error)
{
    if (reader->hurried_line == 0 || below->count == 0)
        return true;
    const Surroundings around = {.below = below, .is_only = is_after_only_board(&reader->scanner)};
    const ScoreFinding late = score_find(&reader->finder, &around, reader->hurried_range);
    return late.verdict == SCORE_ABSENT || late.figure.value == reader->hurried_score ||
           refuse(error,
                  "there may be a score below this board, but from a pipe a board in this form is "
                  "answered at once",
                  "save the input to a file and name that, or give --score");
}

static Next read_board(Reader *reader, Frame *frame, Error *error)
{
    const ReadOptions *options = &reader->options;
    Scanner *scanner = &reader->scanner;
    Caption above, beside;
    bool may_wait = false;
    caption_copy(&above, scanner_seek(scanner));
    caption_clear(&beside);
    if (!check_hurried_score(reader, &above, error))
        return error_at(error, reader->hurried_line);
    reader->hurried_line = 0;
    const Next next = scanner_take(scanner, frame, &beside, &may_wait, error);
    if (next != NEXT_FOUND)
        return next;
    scanner->notes.boards++;
    if (frame->is_json && !frame->is_move_named)
        frame->move = direction_alone(beside.directions);
    const bool seeks_move =
        options->wants_moves && frame->move == NO_DIRECTION && !frame->is_move_named;
    const Surroundings around = {&above, &beside, .is_first = frame->number == 1,
                                 .is_size_stated = fields_have(&frame->fields, FIELD_SIZE)};
    if (options->scores != SCORES_IGNORED &&
        !find_score(reader, frame, around, may_wait || options->can_wait || seeks_move, error))
        return frame_refuse(frame, frame->line, error);
    if (options->scores != SCORES_NEEDED)
        reader->hurried_line = 0;
    if (seeks_move)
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
               "'2048 new' starts a game; to update a file use -i, as > empties it first");
    else if (options->template != NULL)
        refuse(error, "there is no board in it, as no line fits the template",
               "check --from and --size");
    else if (table_is_open(&scanner->table))
        refuse(error, "there is no board in it, as its table has only a header",
               "check that nothing was cut off");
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
    else if (scanner->most_words > cells_wanted(options))
        refuse(error, "there is no board in it", template_cure(scanner->most_words, options).text);
    else
        refuse(
            error, "there is no board in it",
            "write rows of numbers or lists in [ ], with 0 for an empty cell, or " TEMPLATE_CURE);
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
        while ((next = read_board(reader, frame, error)) == NEXT_FAILED &&
               options->leniency.passes_over_faults)
            note_first(&scanner->notes.lost_line, error->line);
    }
    if (next != NEXT_NONE || scanner->notes.boards > 0 || options->leniency.passes_over_faults)
        return next;
    return options->template == NULL || layout_has_board(options->template)
               ? refuse_empty(scanner, error)
               : next;
}
