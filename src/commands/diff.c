#include "base/escape.h"
#include "base/fail.h"
#include "cli/boards.h"
#include "cli/command.h"
#include "cli/terminal.h"
#include "read/sieve.h"
#include "write/compare.h"

#include <inttypes.h>

/* One of the two files. Its last board is in `boards.frame`, however it was read. */
typedef struct {
    const char *title;
    Boards boards;
    bool is_sieved;
    Sieve sieve;
} Side;

/* Reads the input in one way, and puts it back. Returns whether that gave boards and no fault. */
static bool can_read(Input *input, ReadOptions options, bool is_sieved, Error *error)
{
    const InputMark mark = input_mark(input, input_place(input));
    Frame frame;
    Next next;
    options.warn = NULL;
    if (is_sieved) {
        Sieve sieve;
        sieve_open(&sieve, input, options.size);
        next = sieve_next(&sieve, &frame) ? NEXT_NONE : NEXT_FAILED;
        sieve_close(&sieve);
    } else {
        Reader reader;
        reader_open(&reader, input, &options);
        while ((next = reader_next(&reader, &frame, error)) == NEXT_FOUND)
            continue;
        if (next == NEXT_NONE && reader.count == 0 && !reader_refuse_empty(&reader, error))
            next = NEXT_FAILED;
        reader_close(&reader);
    }
    input_return(input, mark);
    return next == NEXT_NONE;
}

/* A program's output that the reader refuses is read as grade would, if that finds a board. Like
 * grade, this takes no more than 1 MiB. */
static void choose_sieve(Side *side, Size size)
{
    Source *source = &side->boards.source;
    ReadOptions options = side->boards.reader.options;
    Error cause, warning;
    if (options.from != FROM_DETECTED || options.template != NULL ||
        boards_are_game_file(&side->boards) ||
        input_peek(&source->input, LINE_LENGTH_MAX) != INPUT_END ||
        can_read(&source->input, options, false, &cause))
        return;
    options.size = size;
    if (!(side->is_sieved = can_read(&source->input, options, true, &warning)))
        return;
    sieve_open(&side->sieve, &source->input, size);
    Span reason = span_of(cause.text);
    reason = span_cut(&reason, ';');
    error_set(&warning, "%.*s; so its %dx%d boards are picked out as grade would",
              (int)span_length(reason), reason.start, size.rows, size.columns);
    warning.line = cause.line;
    source_warn(source, &warning);
}

static bool next_board(Side *side)
{
    if (!side->is_sieved)
        return boards_next(&side->boards) != NULL;
    const bool is_found = sieve_next(&side->sieve, &side->boards.frame);
    side->boards.count += is_found;
    return is_found;
}

static void add_place(Text *text, const Side *side)
{
    escape_terminal(text, span_of(side->boards.source.name));
    text_format(text, ":%" PRId64, side->boards.frame.line);
}

static Panel panel_of(const Side *side)
{
    return (Panel){side->title, &side->boards.frame.game.board};
}

static void add_extra(Text *text, const Side *side)
{
    text_format(text, "board %" PRId64 " is only in ", side->boards.count);
    add_place(text, side);
    text_add_byte(text, '\n');
    compare_write(text, (Panel[]){panel_of(side)}, 1, false);
}

/* Returns whether the two boards that were last read differ. */
static bool add_difference(Text *text, const Side *expected, const Side *actual, bool color)
{
    const Frame *first = &expected->boards.frame, *second = &actual->boards.frame;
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

static void open_side(Side *side, const char *title, const Options *options, const char *path,
                      Sink *sink)
{
    side->title = title;
    side->is_sieved = false;
    boards_open(&side->boards, options, options_for_reading(options, NULL), path, sink, "");
}

static int run(const Options *options)
{
    if (means_stdin(options->operands[0]) && means_stdin(options->operands[1]))
        fail("both files are '-'; name a file for one of them");
    const bool color = terminal_style(options, isatty(STDOUT_FILENO)).color;
    Sink sink;
    Text *text = &sink.text;
    Side expected, actual;
    bool differs = false;
    sink_open(&sink, NULL, options_have(options, OPTION_QUIET));
    open_side(&expected, "expected", options, options->operands[0], &sink);
    open_side(&actual, "actual", options, options->operands[1], &sink);
    bool has_expected = next_board(&expected);
    choose_sieve(&actual, board_size(&expected.boards.frame.game.board));
    for (bool has_actual; (has_actual = next_board(&actual)) || has_expected;
         has_expected = next_board(&expected)) {
        if (has_expected != has_actual)
            add_extra(text, has_expected ? &expected : &actual);
        differs |= has_expected != has_actual || add_difference(text, &expected, &actual, color);
        sink_wrote(&sink);
    }
    if (actual.is_sieved)
        sieve_close(&actual.sieve);
    boards_close(&expected.boards);
    boards_close(&actual.boards);
    sink_close(&sink);
    return differs;
}

const Command diff_command = {
    .name = "diff",
    .operands = "EXPECTED ACTUAL",
    .summary = "compare boards, not bytes",
    .details = "Compare the boards in two files, whatever their forms, and show each pair that\n"
               "differs. Scores count only where both give one. Exit with 1 if any differ.\n",
    .example = "2048 show --to json game | 2048 diff game -",
    .least_operands = 2,
    .most_operands = 2,
    .options = TAKES_READING,
    .run = run,
};
