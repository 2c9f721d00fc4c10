/* A series of boards is checked step by step, as log/steps.c judges it. A log gives its moves, so
 * it is played, and each turn is judged here. Either way a fault is a line of the report. */
#include "base/error.h"
#include "base/escape.h"
#include "base/span.h"
#include "base/text.h"
#include "cli/boards.h"
#include "cli/command.h"
#include "cli/options.h"
#include "commands/commands.h"
#include "game/board.h"
#include "game/game.h"
#include "game/turn.h"
#include "log/format.h"
#include "log/log.h"
#include "log/replay.h"
#include "log/series.h"
#include "log/steps.h"
#include "os/fail.h"
#include "play/infer.h"
#include "play/judge.h"
#include "play/mistake.h"
#include "play/player.h"
#include "read/frame.h"
#include "read/options.h"
#include "store/sink.h"
#include "store/source.h"

#include <inttypes.h>

typedef struct {
    const Options *options;
    const Source *source;
    Text *report;                  /* The report, which gets a line for each fault. */
    bool checks_move, checks_seed; /* Whether --check lists "move", and "seed". */
    bool has_fault, has_moved;     /* Whether the input so far has had a fault, and a move. */
} Verifier;

static void verifier_open(Verifier *verifier, const Options *options, const Source *source,
                          Text *report)
{
    static const char *const names[] = {"move", "seed"};
    bool checks[2] = {false};
    options_checks(options, names, COUNT_OF(names), checks);
    *verifier =
        (Verifier){options, source, report, .checks_move = checks[0], .checks_seed = checks[1]};
    if (verifier->checks_seed && options_have(options, OPTION_NO_SPAWN))
        fail("'--check seed' is about new tiles, and '--no-spawn' allows none; give one or the "
             "other");
}

/* Starts a line of the report, for the caller to end. */
static Text *begin_fault(Verifier *verifier, int64_t line)
{
    verifier->has_fault = true;
    escape_terminal(verifier->report, span_of(verifier->source->name));
    text_format(verifier->report, ":%" PRId64 ": ", line);
    return verifier->report;
}

static void end_fault(Text *report, const Frame *frame)
{
    if (frame != NULL && frame->is_json)
        text_format(report, " This is board %" PRId64 ".", frame->number);
    text_add_byte(report, '\n');
}

static int tiles_at_start(const Verifier *verifier)
{
    return (int)options_number(verifier->options, OPTION_TILES, USUAL_TILES);
}

/* Reports a fault if a game with no moves yet is not on the first board that its seed deals. */
static void check_start(Verifier *verifier, const Game *game, int tiles, int64_t line,
                        const Frame *frame)
{
    Game fresh;
    if (!game->has_seed)
        source_fail(
            verifier->source,
            &(Error){line, "'--check seed' needs the game's seed, and it has none", "give --seed"},
            span_of(""));
    if (game->moves != 0)
        return;
    game_copy(&fresh, game);
    game_begin(&fresh, board_size(&game->board),
               tiles <= board_cell_count(&game->board) ? tiles : 0);
    if (board_equal(&fresh.board, &game->board))
        return;
    text_format(begin_fault(verifier, line),
                "bad-spawn: The game does not start as seed %" PRIu64 " does.", game->seed);
    end_fault(verifier->report, frame);
}

/* Whether a move in one of the directions, with the seed's tile, leads to `after`. */
static bool is_seeded(const Game *before, unsigned directions, const Board *after)
{
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if ((directions >> direction & 1) && infer_is_seeded(before, direction, after))
            return true;
    return false;
}

static void add_unseeded(Text *report, const Game *game)
{
    text_format(report, ": The new tile is not the one that seed %" PRIu64 " gives.", game->seed);
}

static void verify_step(Verifier *verifier, Steps *steps, const SeriesStep *step)
{
    const Frame *frame = &step->frame;
    const unsigned fits = step->inference.fits;
    if (step->kind == STEP_BEGIN) {
        if (verifier->checks_seed)
            check_start(verifier, &frame->game, tiles_at_start(verifier), frame->line, frame);
        return;
    }
    verifier->has_moved |= step->kind == STEP_MOVE;
    const Direction stated = verifier->checks_move ? steps_stated(steps, step) : NO_DIRECTION;
    const unsigned played = stated != NO_DIRECTION ? fits & 1U << stated : fits;
    if (step->inference.mistake != MISTAKE_NONE) {
        step_explain(step, stated, begin_fault(verifier, frame->line));
    } else if (played == 0 && stated != NO_DIRECTION && step->kind == STEP_REPEAT) {
        text_format(begin_fault(verifier, frame->line),
                    "no-move: The stated move, %s, would have changed the board.",
                    direction_name(stated));
    } else if (played == 0 && stated != NO_DIRECTION) {
        text_format(begin_fault(verifier, frame->line),
                    "wrong-direction: The stated move is %s, but the tiles went %s.",
                    direction_name(stated), direction_name(direction_first(fits)));
    } else if (verifier->checks_seed && step->kind == STEP_MOVE &&
               !is_seeded(step->before, played, &frame->game.board)) {
        text_add(begin_fault(verifier, frame->line), mistake_name(MISTAKE_BAD_SPAWN));
        add_unseeded(verifier->report, step->before);
    } else {
        return;
    }
    end_fault(verifier->report, frame);
}

static void verify_start(Verifier *verifier, const Game *game, int64_t line)
{
    /* A log may start empty, and then place the first tiles. */
    if (verifier->checks_seed)
        check_start(verifier, game, board_sum(&game->board) == 0 ? 0 : tiles_at_start(verifier),
                    line, NULL);
}

/* Placements with no move may complete a first board, or stand for a move that slid nothing. */
static Mistake judge_placements(Verifier *verifier, const Game *before, const Player *player,
                                int64_t line)
{
    const Turn *turn = &player->turn;
    const Board *after = &player->game->board;
    for (int index = 0; index < turn->placement_count; index++)
        if (turn->placements[index].tile > 4)
            return MISTAKE_BAD_SPAWN;
    if (player->tried == 0 && board_tile_count(after) <= tiles_at_start(verifier)) {
        if (verifier->checks_seed)
            check_start(verifier, player->game, board_tile_count(after), line, NULL);
        return MISTAKE_NONE;
    }
    if (!before->spawn_always)
        return MISTAKE_SPAWN_WITHOUT_MOVE;
    return infer_directions(&before->board, &(Claim){.board = after}, SPAWN_ALWAYS) != 0
               ? MISTAKE_NONE
               : MISTAKE_BAD_SPAWN;
}

/* Checks the turn of a log that the player has just played from `before`. */
static void verify_turn(Verifier *verifier, const Game *before, const Player *player, int64_t line)
{
    const Direction direction = player->turn.direction;
    const Board *after = &player->game->board;
    const bool is_move = direction != NO_DIRECTION;
    const Spawning spawning = spawning_in(before, player->options.no_spawn);
    const Mistake mistake =
        is_move ? judge_move(&before->board, direction, &(Claim){.board = after}, spawning)
                : judge_placements(verifier, before, player, line);
    const bool has_tile = is_move ? player->turn.placement_count > 0 : player->tried > 0;
    const bool is_unseeded =
        mistake == MISTAKE_NONE && verifier->checks_seed && has_tile &&
        !is_seeded(before, is_move ? 1U << direction : (1U << DIRECTION_COUNT) - 1, after);
    verifier->has_moved |= player->slide.moved;
    if (mistake == MISTAKE_NONE && !is_unseeded)
        return;
    Text *report = begin_fault(verifier, line);
    text_format(report, "%s, %s move %" PRId64,
                mistake_name(is_unseeded ? MISTAKE_BAD_SPAWN : mistake), is_move ? "in" : "after",
                player->tried);
    if (is_unseeded)
        add_unseeded(report, before);
    else
        text_format(report, ": %s", mistake_sentence(mistake));
    end_fault(report, NULL);
}

static void verify_series(Verifier *verifier, Source *source, LogReader *log)
{
    ReadOptions read = log->options.read;
    const SeriesStep *step;
    Error error;
    Next next;
    read.scores = SCORES_IGNORED;
    read.wants_moves = verifier->checks_move;
    Steps *steps = series_open_steps(log, &read);
    while ((next = steps_next(steps, &step, &error)) == NEXT_FOUND) {
        verify_step(verifier, steps, step);
        sink_wrote(source->sink);
    }
    if (next == NEXT_FAILED) {
        series_refuse(log, &error);
        source_fail(source, &error, span_of(""));
    }
    if (verifier->checks_move && !steps->states_moves)
        source_fail(source,
                    &(Error){0, "no move is stated, so '--check move' has nothing to check",
                             "leave it out, or say where the moves are with {move} in --from, and "
                             "name their --keys"},
                    span_of(""));
    if (steps->pictures > 0) {
        refuse(&error,
               PHRASE("passed over %" PRId64 " board%s of a move in progress", steps->pictures,
                      steps->pictures == 1 ? "" : "s"),
               "");
        source_warn(source, &error);
    }
}

static void verify_log(Verifier *verifier, Source *source, Replay *replay)
{
    Game before;
    Error error;
    Next next = NEXT_NONE;
    while (next != NEXT_FAILED && (next = replay_start(replay, &error)) == NEXT_FOUND) {
        verify_start(verifier, &replay->game, replay->entry.line);
        for (game_copy(&before, &replay->game); (next = replay_turn(replay, &error)) == NEXT_FOUND;
             game_copy(&before, &replay->game)) {
            if (!replay->player.turn.changes_fields)
                verify_turn(verifier, &before, &replay->player, replay->entry.line);
            sink_wrote(source->sink);
        }
    }
    if (next == NEXT_FAILED)
        source_fail(source, &error, text_span(&replay->detail));
}

/* Returns whether the file has a fault. */
static bool verify_file(const Options *options, const char *path, Sink *sink)
{
    Source source = {0};
    Verifier verifier;
    Replay replay;
    verifier_open(&verifier, options, &source, &sink->text);
    LogOptions log = options_for_logs(options);
    log.needs_start = true;
    boards_open_source(&source, &log.read, path, sink, NULL);
    replay_open(&replay, &source.input, &log, &(PlayOptions){.no_spawn = log.no_spawn});
    if (log_format(&replay.log) == &series_format)
        verify_series(&verifier, &source, &replay.log);
    else
        verify_log(&verifier, &source, &replay);
    if (!verifier.has_moved && !verifier.has_fault)
        source_fail(&source,
                    &(Error){0, "there is no move to check", "give a game with at least one move"},
                    span_of(""));
    replay_close(&replay);
    source_close(&source);
    return verifier.has_fault;
}

static int run(const Options *options)
{
    Sink sink;
    bool has_fault = false;
    sink_open(&sink, NULL, options_have(options, OPTION_QUIET));
    for (int index = 0; index < options_file_count(options); index++) {
        sink_flush(&sink);
        has_fault |= verify_file(options, options_operand(options, index), &sink);
    }
    sink_close(&sink);
    return has_fault;
}

static const OptionHelp option_helps[] = {
    {OPTION_CHECK, "also demand these: move, seed, or move,seed"},
    {OPTION_END, NULL},
};

const Command verify_command = {
    .name = "verify",
    .operands = "[FILE...]",
    .summary = "check that a recorded game is legal",
    .details = "Check that each board follows from the one before by a slide and one new 2 or 4.\n"
               "In a log, check that each move got one new 2 or 4. Print a line for each step\n"
               "that is not legal, and then exit with 1. '--check move' also demands the move\n"
               "that the input names, and '--check seed' the tiles that the seed gives.\n",
    .example = "2048 auto --until 20 --trace --to grid game | 2048 verify",
    .most_operands = ANY_NUMBER,
    .options = TAKES_READING | TAKES_RULES | TAKES(NO_SPAWN) | TAKES(TILES) | TAKES(CHECK),
    .most_used = TAKES(SEED) | TAKES(CHECK) | TAKES(FROM),
    .option_helps = option_helps,
    .run = run,
};
