#include "log/history.h"

#include "log/opening.h"
#include "log/replay.h"

static LogOptions fixed_options(Keys *keys)
{
    keys_read(keys, NULL, NULL);
    return (LogOptions){.read.keys = keys};
}

bool history_begins(Input *input, Error *error)
{
    Keys keys;
    return log_opens_game_file(&(LogReader){.input = input, .options = fixed_options(&keys)},
                               error);
}

static void open_replay(Replay *replay, Input *input, Keys *keys)
{
    const LogOptions options = fixed_options(keys);
    replay_open(replay, input, &options, &(PlayOptions){0});
}

static bool play_all(Replay *replay, const char *name, Ending *ending, Error *error)
{
    Next next;
    if (log_format(&replay->log) != &own_format && replay_start(replay, error) != NEXT_FAILED)
        return error_set(error,
                         "only a log in our own format can be changed; convert it with '2048 "
                         "replay %s --to log -o NEW'",
                         name);
    if (replay->log.format != &own_format)
        return false;
    for (ending->games = 0; (next = replay_start(replay, error)) == NEXT_FOUND; ending->games++) {
        ending->first_moves = replay->game.moves;
        ending->line = replay->entry.line;
        if (!replay_finish(replay, error))
            return false;
    }
    if (next == NEXT_NONE && replay_needs_game(replay)) {
        error_set(error, "the log has no 'start', so it cannot be changed; add one, or name "
                         "another file with --log");
        next = error_at(error, replay->entry.line);
    }
    if (ending->games > 0)
        game_copy(&ending->game, &replay->game);
    return next == NEXT_NONE;
}

bool history_read(Input *input, const char *name, Ending *ending, Error *error, Text *detail)
{
    Keys keys;
    Replay replay;
    open_replay(&replay, input, &keys);
    const bool is_whole = play_all(&replay, name, ending, error);
    text_add_span(detail, text_span(&replay.detail));
    replay_close(&replay);
    return is_whole;
}

/* A game cannot be played backwards, so the log is played again, up to this count of moves in its
 * last game. That cannot fail a second time. Returns the offset of the move that comes next. */
static int64_t go_back(Span log, Ending *ending, int64_t moves)
{
    Input input;
    Keys keys;
    Replay replay;
    Error unused;
    input_open(&input, read_span, &log);
    input.encoding = ENCODING_BYTES;
    open_replay(&replay, &input, &keys);
    for (int64_t game = 1; replay_start(&replay, &unused) == NEXT_FOUND && game < ending->games;
         game++)
        replay_finish(&replay, &unused);
    do
        game_copy(&ending->game, &replay.game);
    while (replay_turn(&replay, &unused) == NEXT_FOUND && replay.game.moves <= moves);
    const int64_t offset = replay.entry.offset;
    replay_close(&replay);
    input_close(&input);
    return offset;
}

/* Copies the log up to the offset. Of what comes after, only comments are kept. */
static void cut(Span log, int64_t offset, Text *shorter)
{
    bool in_comment = false, line_is_open = false;
    for (const char *at = log.start; at < log.end; at++) {
        in_comment = *at == '#' || (in_comment && *at != '\n');
        if (at - log.start < offset || in_comment || (*at == '\n' && line_is_open)) {
            text_add_byte(shorter, *at);
            line_is_open = *at != '\n';
        }
    }
    text_repeat(shorter, "\n", line_is_open);
}

int64_t history_undo(Span log, Ending *ending, int64_t count, Text *shorter)
{
    const int64_t played = ending->game.moves - ending->first_moves;
    count = count < played ? count : played;
    cut(log, count > 0 ? go_back(log, ending, ending->game.moves - count) : INT64_MAX, shorter);
    return count;
}
