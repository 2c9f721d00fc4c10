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
#include "game/game.h"
#include "log/format.h"
#include "log/log.h"
#include "log/replay.h"
#include "log/series.h"
#include "os/fail.h"
#include "play/infer.h"
#include "play/judge.h"
#include "play/mistake.h"
#include "play/player.h"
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
    bool is_blank;   /* It has nothing but white space, as the output of a crash may have. */
    bool is_log;     /* Under --trace, its boards come from `replay` and not from a reader. */
    bool is_in_game; /* That replay has begun a game, and not come to its end. */
    Replay replay;
} DiffSide;

typedef struct {
    DiffSide expected, actual;
    bool checks_score; /* A missing score is a difference. */
    bool color;
    Sink sink;
} Diff;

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
    error_set_cure(&refusal, PHRASE("the file was searched for %dx%d boards instead", size.rows,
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

/* Ends the line that names a board which only this side has, and shows it. */
static void add_extra(Text *text, const DiffSide *side)
{
    text_add(text, " is only in ");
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

static bool scores_differ(const Diff *diff)
{
    const Frame *first = &diff->expected.boards.frame, *second = &diff->actual.boards.frame;
    if (diff->checks_score && (likely_score(first) < 0 || likely_score(second) < 0))
        return true;
    return fields_have(&first->fields, FIELD_SCORE) && fields_have(&second->fields, FIELD_SCORE) &&
           first->game.score != second->game.score;
}

/* Whether the two boards that were last read differ, or their scores do. */
static bool states_differ(const Diff *diff)
{
    if (!board_equal(&diff->expected.boards.frame.game.board,
                     &diff->actual.boards.frame.game.board))
        return true;
    refuse_doubt(&diff->expected, &diff->actual);
    refuse_doubt(&diff->actual, &diff->expected);
    return scores_differ(diff);
}

/* Ends the line that says what differs, and shows both boards, after `before` unless that is NULL.
 */
static void add_difference(Diff *diff, const Panel *before)
{
    Text *text = &diff->sink.text;
    const int64_t right = likely_score(&diff->expected.boards.frame),
                  given = likely_score(&diff->actual.boards.frame);
    const Panel panels[] = {before != NULL ? *before : (Panel){0}, panel_of(&diff->expected),
                            panel_of(&diff->actual)};
    text_add(text, " differs: ");
    add_place(text, &diff->expected);
    text_add(text, " and ");
    add_place(text, &diff->actual);
    text_add_byte(text, '\n');
    compare_write(text, before != NULL ? panels : panels + 1, before != NULL ? 3 : 2, diff->color);
    if (!scores_differ(diff))
        return;
    if (right < 0)
        text_add(text, "    the expected board has no score to check\n");
    else if (given < 0)
        text_format(text, "    the score should be %" PRId64 ", and none is given\n", right);
    else
        text_format(text, "    the score should be %" PRId64 ", and it is %" PRId64 "\n", right,
                    given);
}

/* Whether it has nothing but white space, as the output of a program that crashed may have. */
static bool is_blank_input(Input *input)
{
    size_t ahead = 0;
    while (ahead < LINE_LENGTH_MAX && is_one_of(input_peek(input, ahead), " \t\n"))
        ahead++;
    return input_peek(input, ahead) == INPUT_END;
}

static void open_side(DiffSide *side, const char *title, const Options *options, const char *path,
                      Sink *sink)
{
    ReadOptions read = options_for_reading(options);
    read.scores = read.scores == SCORES_NEEDED ? SCORES_OPTIONAL : read.scores;
    read.can_wait = true;
    *side = (DiffSide){.title = title};
    boards_open(&side->boards, options, read, path, sink, NULL);
    if (!options_have(options, OPTION_TRACE))
        return;
    LogOptions log = options_for_logs(options);
    log.needs_start = true;
    replay_open(&side->replay, &side->boards.source.input, &log, &(PlayOptions){0});
    side->is_log = log_format(&side->replay.log) != &series_format;
    if (!side->is_log)
        replay_close(&side->replay);
}

static void close_side(DiffSide *side)
{
    if (side->is_log)
        replay_close(&side->replay);
    boards_close(&side->boards);
}

/* Puts the next state in the side's frame. Returns false if there is none. */
static bool next_state(DiffSide *side)
{
    Frame *frame = &side->boards.frame;
    Error error;
    if (!side->is_log)
        return !side->is_blank && boards_next(&side->boards) != NULL;
    Next next = side->is_in_game ? replay_turn(&side->replay, &error) : NEXT_NONE;
    if (next == NEXT_NONE)
        next = replay_start(&side->replay, &error);
    if (next == NEXT_FAILED)
        source_fail(&side->boards.source, &error, text_span(&side->replay.detail));
    side->is_in_game = next == NEXT_FOUND;
    frame_begin(frame, side->replay.entry.line, NULL);
    frame->fields.given = 1U << FIELD_SCORE;
    game_copy(&frame->game, &side->replay.game);
    side->boards.count++;
    return next == NEXT_FOUND;
}

/* Reads the first state of each side. Returns whether the expected side has one. */
static bool begin(Diff *diff)
{
    const bool has_expected = next_state(&diff->expected);
    diff->actual.is_blank = is_blank_input(&diff->actual.boards.source.input);
    if (!diff->actual.is_log)
        choose_leniency(&diff->actual.boards, board_size(&diff->expected.boards.frame.game.board));
    return has_expected;
}

static bool compare_boards(Diff *diff)
{
    bool differs = false;
    for (bool has_expected = begin(diff), has_actual;
         (has_actual = next_state(&diff->actual)) || has_expected;
         has_expected = next_state(&diff->expected)) {
        const bool is_different = has_expected != has_actual || states_differ(diff);
        const DiffSide *side = has_expected ? &diff->expected : &diff->actual;
        if (is_different)
            text_format(&diff->sink.text, "board %" PRId64, side->boards.count);
        if (has_expected != has_actual)
            add_extra(&diff->sink.text, side);
        else if (is_different)
            add_difference(diff, NULL);
        differs |= is_different;
        sink_wrote(&diff->sink);
    }
    return differs;
}

/* ---- --trace */

/* One recording may repeat the board after a move that slid nothing, and another may not. So only
 * the states that differ from `last` are compared. */
static bool next_change(DiffSide *side, const Board *last)
{
    while (next_state(side))
        if (!board_equal(&side->boards.frame.game.board, last))
            return true;
    return false;
}

/* Names the move that led to the side's state. A log counts the moves of each game from 1. */
static void add_move(Text *text, const DiffSide *side)
{
    const int64_t number = side->is_log ? side->replay.player.tried : side->boards.count - 1;
    if (number == 0)
        text_add(text, "the start");
    else
        text_format(text, "move %" PRId64, number);
}

static void add_parting(Diff *diff, const Game *before)
{
    Text *text = &diff->sink.text;
    const Claim right = {.board = &diff->expected.boards.frame.game.board},
                given = {.board = &diff->actual.boards.frame.game.board};
    const Spawning spawning = spawning_in(before, false);
    const unsigned meant = infer_step(&before->board, &right, spawning).fits;
    const Inference played = infer_step(&before->board, &given, spawning);
    const Direction direction =
        direction_first((meant & played.fits) != 0 ? meant & played.fits : meant);
    add_move(text, &diff->expected);
    if (meant == 0 || !size_equal(board_size(right.board), board_size(given.board))) {
        add_difference(diff, NULL);
        return;
    }
    add_difference(diff, &(Panel){PHRASE("before %s", direction_name(direction)), &before->board});
    if (played.fits == 0) {
        const Mistake mistake = judge_move(&before->board, direction, &given, spawning);
        text_format(text, "    %s: %s\n", mistake_name(mistake), mistake_sentence(mistake));
    } else if ((meant & played.fits) == 0) {
        text_format(text, "    the tiles went %s\n", direction_name(direction_first(played.fits)));
    } else if (!board_equal(right.board, given.board)) {
        text_add(text, "    only the new tile differs\n");
    }
}

/* All that follows the first difference would differ too, so only that is shown. */
static bool compare_games(Diff *diff)
{
    bool has_expected = begin(diff), has_actual = next_state(&diff->actual);
    Game before;
    game_copy(&before, &diff->expected.boards.frame.game);
    const bool starts_differ = has_expected && has_actual && states_differ(diff);
    while (has_expected && has_actual && !states_differ(diff)) {
        game_copy(&before, &diff->expected.boards.frame.game);
        has_expected = next_change(&diff->expected, &before.board);
        has_actual = next_change(&diff->actual, &before.board);
    }
    if (starts_differ) {
        text_add(&diff->sink.text, "the start");
        add_difference(diff, NULL);
    } else if (has_expected && has_actual) {
        add_parting(diff, &before);
    } else if (has_expected || has_actual) {
        add_move(&diff->sink.text, has_expected ? &diff->expected : &diff->actual);
        add_extra(&diff->sink.text, has_expected ? &diff->expected : &diff->actual);
    }
    return has_expected || has_actual;
}

static int run(const Options *options)
{
    Diff diff = {.color = terminal_style(options, isatty(STDOUT_FILENO)).color};
    if (means_stdin(options->operands[0]) && means_stdin(options->operands[1]))
        fail("both files are '-'; name a file for one of them");
    options_checks(options, (const char *const[]){"score"}, 1, &diff.checks_score);
    sink_open(&diff.sink, NULL, options_have(options, OPTION_QUIET));
    open_side(&diff.expected, "expected", options, options->operands[0], &diff.sink);
    open_side(&diff.actual, "actual", options, options->operands[1], &diff.sink);
    const bool differs =
        options_have(options, OPTION_TRACE) ? compare_games(&diff) : compare_boards(&diff);
    close_side(&diff.expected);
    close_side(&diff.actual);
    sink_close(&diff.sink);
    return differs;
}

static const OptionHelp option_helps[] = {
    {OPTION_SCORE, "give all boards this score, so that none differs"},
    {OPTION_TRACE, "name the first move at which two games differ"},
    {OPTION_CHECK, "'--check score' makes a missing score differ"},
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
    .options = TAKES_READING | TAKES(SCORE) | TAKES(CHECK) | TAKES(TRACE),
    .most_used = TAKES(TRACE) | TAKES(CHECK),
    .option_helps = option_helps,
    .run = run,
};
