#include "cli/boards.h"
#include "cli/command.h"
#include "cli/verifier.h"
#include "log/replay.h"

#include <inttypes.h>

static void verify_series(Verifier *verifier, Source *source, const LogOptions *options)
{
    ReadOptions read = options->read;
    Steps steps;
    const Step *step;
    Error error;
    Next next;
    read.ignores_scores = true;
    read.wants_moves = verifier->checks_move;
    steps_open(&steps, &source->input, &read, &options->overrides, options->no_spawn);
    while ((next = steps_next(&steps, &step, &error)) == NEXT_FOUND) {
        verify_step(verifier, &steps, step);
        sink_wrote(source->sink);
    }
    if (next == NEXT_FAILED)
        source_fail(source, &error, span_of(""));
    if (verifier->checks_move && !steps.states_moves)
        source_fail(source,
                    &(Error){0, "no move is stated, so '--check move' has nothing to check",
                             "leave it out, or say where the moves are with {move} in --from, and "
                             "name their --keys"},
                    span_of(""));
    if (steps.pictures > 0) {
        refuse(&error,
               PHRASE("passed over %" PRId64 " board%s of a move in progress", steps.pictures,
                      steps.pictures == 1 ? "" : "s"),
               "");
        source_warn(source, &error);
    }
    steps_close(&steps);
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
            verify_turn(verifier, &before, &replay->player, replay->entry.line);
            sink_wrote(source->sink);
        }
    }
    if (next == NEXT_FAILED)
        source_fail(source, &error, text_span(&replay->detail));
}

static int run(const Options *options)
{
    Sink sink;
    Source source = {0};
    Verifier verifier;
    Replay replay;
    verifier_open(&verifier, options, &source, &sink.text);
    sink_open(&sink, NULL, options_have(options, OPTION_QUIET));
    LogOptions log = options_for_logs(options, &source);
    log.needs_start = true;
    boards_open_source(&source, &log.read, options_operand(options, 0), &sink, NULL);
    replay_open(&replay, &source.input, &log, &(PlayOptions){.no_spawn = log.no_spawn});
    if (log_format(&replay.log) == &series_format)
        verify_series(&verifier, &source, &log);
    else
        verify_log(&verifier, &source, &replay);
    if (!verifier.has_moved && !verifier.has_fault)
        source_fail(&source,
                    &(Error){0,
                             "there is no move to check, as no board differs from the one before",
                             "give a game with at least one move"},
                    span_of(""));
    replay_close(&replay);
    source_close(&source);
    sink_close(&sink);
    return verifier.has_fault;
}

const Command verify_command = {
    .name = "verify",
    .operands = "[FILE]",
    .summary = "check that a recorded game is legal",
    .details = "Check that each board follows from the one before by a slide and one new 2 or 4,\n"
               "or that each move of a log got one. Print a line for each step that is not\n"
               "legal, and then exit with 1. '--check move' also demands the move that the input\n"
               "states, and '--check seed' the tiles that the seed gives.\n",
    .example = "2048 auto --until 20 --trace --to grid game | 2048 verify",
    .most_operands = 1,
    .options = TAKES_READING | TAKES_RULES | TAKES(NO_SPAWN) | TAKES(TILES) | TAKES(CHECK),
    .run = run,
};
