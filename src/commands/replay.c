#include "log/replay.h"
#include "base/fail.h"
#include "cli/command.h"
#include "cli/filter.h"

typedef struct {
    const Options *options;
    Keys keys;
    int status;
    Source source;
    Replay replay;
    Filter filter;
} Playback;

static void open_replay(Playback *playback)
{
    const Options *options = playback->options;
    Replay *replay = &playback->replay;
    replay_open(replay, &playback->source.input, &playback->keys);
    replay->overrides = options->fields;
    replay->no_spawn = options_have(options, OPTION_NO_SPAWN);
    replay->strict = options_have(options, OPTION_STRICT);
    replay->until = options_number(options, OPTION_UNTIL, -1);
    replay->log.reading = boards_reading(options);
    replay->log.wants_runs = !output_follows_steps(&playback->filter.output);
}

/* Plays up to the end of a game, or until the log is done or needs a board. */
static ReplayStage play_game(Playback *playback)
{
    Replay *replay = &playback->replay;
    Output *output = &playback->filter.output;
    for (Error error = {0};;) {
        const ReplayStage stage = replay_next(replay, &error);
        if (stage == REPLAY_BEGAN) {
            output_begin(output, &replay->game);
        } else if (stage == REPLAY_STEPPED) {
            output_step(output, &replay->game, &replay->event.step, replay->step_changed,
                        replay->event.placement_follows);
        } else {
            if (stage != REPLAY_FAILED && replay->is_empty)
                error = (Error){.text = "the log has nothing in it; write moves such as LURD, or a "
                                        "line such as 'start seed=7'"};
            if (stage == REPLAY_FAILED || replay->is_empty)
                source_fail(&playback->source, &error, text_span(&replay->detail));
            if (stage == REPLAY_ENDED)
                playback->status = (int)game_outcome(&replay->game, replay->changed);
            return stage;
        }
    }
}

static int play_on_board(Filter *filter, Game *game, void *context)
{
    Playback *playback = context;
    if (filter->boards.count > 1) {
        if (!source_rewind(&playback->source))
            source_fail(
                &playback->source,
                &(Error){.text =
                             "a pipe cannot be replayed on a second board; save the log to a file"},
                span_of(""));
        replay_close(&playback->replay);
        open_replay(playback);
    }
    replay_give(&playback->replay, game);
    play_game(playback);
    game_copy(game, &playback->replay.game);
    return playback->status;
}

static void give_new_game(Playback *playback)
{
    const Fields *fields = &playback->options->fields;
    Game game;
    game_reset(&game);
    fields_apply(fields, &game);
    if (!game.has_seed)
        fail("'--new' needs random tiles, and a replay never invents a seed; give --seed");
    game_begin(&game, fields->size.rows, fields->size.columns, USUAL_TILES);
    replay_give(&playback->replay, &game);
}

static void open_playback(Playback *playback, const Options *options, const char *log,
                          const char *path)
{
    Output *output = &playback->filter.output;
    Error error;
    playback->options = options;
    if (!keys_read(&playback->keys, options->values[OPTION_KEYS], &error))
        fail("--keys: %s", error.text);
    if (path != NULL && options_have(options, OPTION_NEW))
        fail("'--new' and '%s' both give a board to start from; give one", path);
    if (path != NULL && means_stdin(path) && means_stdin(log))
        fail("the log and the board cannot both be '-'; name a file for one of them");
    source_open(&playback->source, log);
    const FileInfo info = file_info_of(playback->source.descriptor);
    if (options_have(options, OPTION_LOG) &&
        file_is_same(info, file_info(options->values[OPTION_LOG])))
        fail("%s: the log is also the one that --log would add to; name another",
             playback->source.name);
    output_open(output, options, path, "state");
    output_refuse_alias(output, playback->source.name, info, false);
    playback->source.flush = sink_flush;
    playback->source.context = &output->sink;
    open_replay(playback);
}

static int run(const Options *options)
{
    const char *log = options->operands[0], *path = options_operand(options, 1);
    Playback playback;
    open_playback(&playback, options, log, path);
    if (options_have(options, OPTION_NEW))
        give_new_game(&playback);
    ReplayStage stage = REPLAY_NEEDS_BOARD;
    while (path == NULL && (stage = play_game(&playback)) == REPLAY_ENDED)
        output_end(&playback.filter.output, &playback.replay.game);
    if (stage == REPLAY_NEEDS_BOARD && path == NULL && means_stdin(log))
        fail("stdin: the log has no 'start'; name a FILE to play it on, or give --new --seed N");
    if (stage == REPLAY_NEEDS_BOARD)
        filter_each(&playback.filter, path, "; to play the log on a new game, give --new --seed N",
                    play_on_board, &playback);
    replay_close(&playback.replay);
    source_close(&playback.source);
    output_close(&playback.filter.output);
    return playback.status;
}

const Command replay_command = {
    .name = "replay",
    .operands = "LOG [FILE]",
    .summary = "play a recorded game",
    .details = "Play the games in LOG, and write the last state of each. A log with no 'start'\n"
               "line is played on FILE or stdin, or with --new on a new game. 2048verse replays\n"
               "and TCG episodes are read too. The exit status is as for move.\n",
    .example = "echo LURD | 2048 replay - --new --seed 7 --trace",
    .least_operands = 1,
    .most_operands = 2,
    .options = TAKES_MOVING | TAKES_WATCHING | TAKES(NEW) | TAKES(STRICT),
    .run = run,
};
