#include "base/error.h"
#include "base/escape.h"
#include "base/input.h"
#include "base/span.h"
#include "base/text.h"
#include "cli/boards.h"
#include "cli/command.h"
#include "cli/options.h"
#include "cli/terminal.h"
#include "commands/commands.h"
#include "game/board.h"
#include "game/fields.h"
#include "os/fail.h"
#include "read/frame.h"
#include "read/options.h"
#include "read/reader.h"
#include "read/score.h"
#include "store/sink.h"
#include "store/source.h"
#include "write/compare.h"

#include <inttypes.h>
#include <unistd.h>

/* One of the two files. Its last board is in `boards.frame`. */
typedef struct {
    const char *title; /* above its board in the report */
    Boards boards;
} DiffSide;

/* Reads all of the input in this way, and puts it back. Returns whether that gave boards and lost
 * none. */
static bool can_read(Input *input, ReadOptions options, Error *error)
{
    const InputMark mark = input_mark(input, input_place(input));
    Frame frame;
    Next next;
    Reader *reader = reader_open(input, &options);
    while ((next = reader_next(reader, &frame, error)) == NEXT_FOUND)
        continue;
    const ReadNotes notes = *reader_notes(reader);
    reader_close(reader);
    input_return(input, mark);
    return next == NEXT_NONE && notes.boards > 0 && notes.lost_line == 0;
}

/* A program's output that the reader refuses is read as grade would, if that finds its boards. Like
 * grade, this takes no more than 1 MiB. */
static void choose_leniency(Boards *boards, Size size)
{
    Input *input = &boards->source.input;
    const ReadOptions lenient = {
        .size = size, .scores = boards->read.scores, .can_wait = true, .leniency = LENIENT};
    Error refusal, unused;
    if (boards->read.from != FROM_DETECTED || boards->read.template != NULL ||
        boards_are_game_file(boards) || input_peek(input, LINE_LENGTH_MAX) != INPUT_END ||
        can_read(input, boards->read, &refusal) || !can_read(input, lenient, &unused))
        return;
    reader_close(boards->reader);
    boards->reader = reader_open(input, &lenient);
    error_set_cure(&refusal, PHRASE("so its %dx%d boards are picked out as grade would", size.rows,
                                    size.columns));
    source_warn(&boards->source, &refusal);
}

static void add_place(Text *text, const DiffSide *side)
{
    escape_terminal(text, span_of(side->boards.source.name));
    text_format(text, ":%" PRId64, side->boards.frame.line);
}

static Panel panel_of(const DiffSide *side)
{
    return (Panel){side->title, &side->boards.frame.game.board};
}

static void add_extra(Text *text, const DiffSide *side)
{
    text_format(text, "board %" PRId64 " is only in ", side->boards.count);
    add_place(text, side);
    text_add_byte(text, '\n');
    compare_write(text, (Panel[]){panel_of(side)}, 1, false);
}

/* The score of a frame or the number that may be it, or -1 if it has neither. */
static int64_t likely_score(const Frame *frame)
{
    if (score_is_in_doubt(&frame->text_score))
        return frame->text_score.figure.value;
    return fields_have(&frame->fields, FIELD_SCORE) ? frame->game.score : -1;
}

/* A doubt about a score matters only if the comparison may turn on it. */
static void refuse_doubt(const DiffSide *side, const DiffSide *other)
{
    const Frame *frame = &side->boards.frame;
    const int64_t others = likely_score(&other->boards.frame);
    Error error;
    if (score_is_in_doubt(&frame->text_score) && others >= 0 && others != likely_score(frame) &&
        !score_refuse(&frame->text_score, &frame->game.board, &error))
        boards_fail(&side->boards, &error);
}

/* Returns whether the two boards that were last read differ. */
static bool add_difference(Text *text, const DiffSide *expected, const DiffSide *actual, bool color)
{
    const Frame *first = &expected->boards.frame, *second = &actual->boards.frame;
    if (board_equal(&first->game.board, &second->game.board)) {
        refuse_doubt(expected, actual);
        refuse_doubt(actual, expected);
    }
    const bool scores_differ = fields_have(&first->fields, FIELD_SCORE) &&
                               fields_have(&second->fields, FIELD_SCORE) &&
                               first->game.score != second->game.score;
    if (!scores_differ && board_equal(&first->game.board, &second->game.board))
        return false;
    text_format(text, "board %" PRId64 " differs: ", expected->boards.count);
    add_place(text, expected);
    text_add(text, " and ");
    add_place(text, actual);
    text_add_byte(text, '\n');
    compare_write(text, (Panel[]){panel_of(expected), panel_of(actual)}, 2, color);
    if (scores_differ)
        text_format(text, "    the score should be %" PRId64 ", and it is %" PRId64 "\n",
                    first->game.score, second->game.score);
    return true;
}

static void open_side(DiffSide *side, const char *title, const Options *options, const char *path,
                      Sink *sink)
{
    side->title = title;
    ReadOptions read = options_for_reading(options);
    read.scores = read.scores == SCORES_NEEDED ? SCORES_OPTIONAL : read.scores;
    read.can_wait = true;
    boards_open(&side->boards, options, read, path, sink, NULL);
}

/* Whether it has nothing but white space, as the output of a program that crashed may have. */
static bool is_blank_input(Input *input)
{
    size_t ahead = 0;
    while (ahead < LINE_LENGTH_MAX && is_one_of(input_peek(input, ahead), " \t\n"))
        ahead++;
    return input_peek(input, ahead) == INPUT_END;
}

static int run(const Options *options)
{
    if (means_stdin(options->operands[0]) && means_stdin(options->operands[1]))
        fail("both files are '-'; name a file for one of them");
    const bool color = terminal_style(options, isatty(STDOUT_FILENO)).color;
    Sink sink;
    Text *text = &sink.text;
    DiffSide expected, actual;
    bool differs = false;
    sink_open(&sink, NULL, options_have(options, OPTION_QUIET));
    open_side(&expected, "expected", options, options->operands[0], &sink);
    open_side(&actual, "actual", options, options->operands[1], &sink);
    bool has_expected = boards_next(&expected.boards) != NULL;
    const bool is_actual_blank = is_blank_input(&actual.boards.source.input);
    choose_leniency(&actual.boards, board_size(&expected.boards.frame.game.board));
    for (bool has_actual;
         (has_actual = !is_actual_blank && boards_next(&actual.boards) != NULL) || has_expected;
         has_expected = boards_next(&expected.boards) != NULL) {
        if (has_expected != has_actual)
            add_extra(text, has_expected ? &expected : &actual);
        differs |= has_expected != has_actual || add_difference(text, &expected, &actual, color);
        sink_wrote(&sink);
    }
    boards_close(&expected.boards);
    boards_close(&actual.boards);
    sink_close(&sink);
    return differs;
}

static const OptionHelp option_helps[] = {
    {OPTION_SCORE, "give all boards this score, so that none differs"},
    {OPTION_END, NULL},
};

const Command diff_command = {
    .name = "diff",
    .operands = "EXPECTED ACTUAL",
    .summary = "compare boards, not bytes",
    .details = "Compare the boards in two files, whatever their forms, and show each pair that\n"
               "differs. Scores count only where both give one. Exit with 1 if any differ.\n",
    .example = "2048 show --to json game | 2048 diff game -",
    .least_operands = 2,
    .most_operands = 2,
    .options = TAKES_READING | TAKES(SCORE),
    .option_helps = option_helps,
    .run = run,
};
