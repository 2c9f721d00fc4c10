#include "log/replay.h"
#include "base/error.h"
#include "base/span.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/filter.h"
#include "cli/options.h"
#include "cli/output.h"
#include "commands/commands.h"
#include "game/fields.h"
#include "game/game.h"
#include "log/format.h"
#include "os/fail.h"
#include "os/file.h"
#include "play/player.h"
#include "store/source.h"

#include <unistd.h>

/* One call of this command: the log that is replayed, and where its states go. */
typedef struct {
    Source source;
    Replay replay;
    Filter filter;
} ReplayCall;

static void open_replay(ReplayCall *call)
{
    const Options *options = call->filter.options;
    LogOptions log = options_for_logs(options);
    log.read.scores = call->filter.read.scores;
    const PlayOptions play = options_for_playing(options);
    replay_open(&call->replay, &call->source.input, &log, &play);
}

/* Fails at an error or an empty log, and otherwise returns whether something was found. */
static bool found_or_fail(const ReplayCall *call, Next next, const Error *error)
{
    static const Error empty = {0, "the log has nothing in it",
                                "write moves such as LURD, or a line such as 'start seed=7'"};
    if (next == NEXT_FAILED || call->replay.is_empty)
        source_fail(&call->source, next == NEXT_FAILED ? error : &empty,
                    text_span(&call->replay.detail));
    return next == NEXT_FOUND;
}

/* Plays the game that has begun, and returns its exit status. */
static int play_game(ReplayCall *call)
{
    Replay *replay = &call->replay;
    Output *output = &call->filter.output;
    Error error;
    output_begin(output, replay->player.game);
    if (output_follows_turns(output)) {
        while (found_or_fail(call, replay_turn(replay, &error), &error))
            output_turn(output, &replay->player);
    } else {
        found_or_fail(call, replay_finish(replay, &error) ? NEXT_NONE : NEXT_FAILED, &error);
    }
    output_end(output, replay->player.game);
    return player_outcome(&replay->player);
}

static int play_on_board(Filter *filter, Game *game)
{
    ReplayCall *call = filter->context;
    if (filter->boards.count > 1) {
        if (!source_rewind(&call->source))
            source_fail(&call->source,
                        &(Error){0, "a pipe cannot be replayed on a second board",
                                 "save the log to a file"},
                        span_of(""));
        replay_close(&call->replay);
        open_replay(call);
    }
    replay_give(&call->replay, game);
    return play_game(call);
}

static int play_on_boards(ReplayCall *call, const char *path)
{
    /* A template in --from describes the log, and not these boards. */
    call->filter.read.template = NULL;
    call->filter.history_use = HISTORY_LEFT_OUT;
    return filter_each(&call->filter, path, "to play the log on a new game, give --new --seed N");
}

/* Fails if the log starts its own game. That error should come before any about FILE, which may be
 * no board at all. A log in a pipe is read only if the call is failing anyway, because the pipe's
 * writer may be waiting for the first state. */
static void refuse_own_game(ReplayCall *call, bool is_failing)
{
    Error error;
    if ((file_info_of(call->source.descriptor).kind != FILE_REGULAR && !is_failing) ||
        !found_or_fail(call, replay_start(&call->replay, &error), &error))
        return;
    replay_refuse_given(&call->replay, &error);
    source_fail(&call->source, &error, span_of(""));
}

static int play_on_new_game(ReplayCall *call)
{
    const Fields *fields = &call->filter.options->fields;
    Game *game = &call->replay.game;
    if (!fields_have(fields, FIELD_SEED)) {
        refuse_own_game(call, true);
        fail("'--new' needs random tiles, and a replay never invents a seed; give --seed");
    }
    game_reset(game);
    fields_apply(fields, game);
    game_begin(game, fields->size, USUAL_TILES);
    replay_give(&call->replay, game);
    return play_game(call);
}

/* Plays the log's own games or, if it has no start, plays it on the boards of stdin. */
static int play_own_games(ReplayCall *call, const char *log)
{
    Error error;
    int status = 0;
    while (found_or_fail(call, replay_start(&call->replay, &error), &error))
        status = play_game(call);
    if (!replay_needs_game(&call->replay))
        return status;
    if (means_stdin(log))
        fail("stdin: the log has no 'start'; name a FILE to play it on, or give --new --seed N");
    return play_on_boards(call, NULL);
}

static void open_call(ReplayCall *call, const Options *options, const char *log, const char *path)
{
    Source *source = &call->source;
    if (path != NULL && options_have(options, OPTION_NEW))
        fail("'--new' and '%s' both give a board to start from; give one", path);
    if (path != NULL && means_stdin(path) && means_stdin(log))
        fail("the log and the board cannot both be '-'; name a file for one of them");
    if (!source_open(source, log))
        fail_to("open", log);
    filter_open(&call->filter, options, path, NULL, play_on_board, call);
    source->sink = output_sink(&call->filter.output);
    const char *written = source->sink->path;
    if (file_is_same(file_info_of(source->descriptor),
                     written != NULL ? file_info(written) : file_info_of(STDOUT_FILENO)))
        fail("%s: the log is also where the state would go; write the state to another file",
             source->name);
    open_replay(call);
}

static int run(const Options *options)
{
    const char *log = options->operand_count > 0 ? options->operands[0] : "-",
               *path = options_operand(options, 1);
    ReplayCall call;
    open_call(&call, options, log, path);
    if (path != NULL)
        refuse_own_game(&call, false);
    const int status = options_have(options, OPTION_NEW) ? play_on_new_game(&call)
                       : path != NULL                    ? play_on_boards(&call, path)
                                                         : play_own_games(&call, log);
    replay_close(&call.replay);
    source_close(&call.source);
    output_close(&call.filter.output);
    return status;
}

const Command replay_command = {
    .name = "replay",
    .operands = "[LOG [FILE]]",
    .summary = "play a recorded game",
    .details = "Play the games in LOG, and write the last state of each. LOG is moves, a series\n"
               "of boards in any form, a 2048verse game or TCG episodes. Moves with no 'start'\n"
               "line are played on FILE or stdin, or with --new on a new game. The exit status\n"
               "is as for move.\n",
    .example = "echo LURD | 2048 replay - --new --seed 7 --trace",
    .most_operands = 2,
    .options = TAKES_MOVING | TAKES_WATCHING | TAKES(NEW) | TAKES(STRICT),
    .most_used = TAKES(SEED) | TAKES(NEW) | TAKES(TRACE) | TAKES(UNTIL) | TAKES(DELAY) | TAKES(TO),
    .run = run,
};
