#include "log/history.h"

#include "game/keys.h"
#include "log/format.h"
#include "log/log.h"
#include "log/own.h"
#include "log/replay.h"
#include "play/player.h"

static LogOptions fixed_options(Keys *keys)
{
    keys_read(keys, NULL, NULL);
    return (LogOptions){.read.keys = keys};
}

bool history_is_game_file(Input *input, Error *error)
{
    Keys keys;
    return log_opens_game_file(&(LogReader){.input = input, .options = fixed_options(&keys)},
                               error);
}

static void open_replay(Replay *replay, Input *input, Keys *keys)
{
    const LogOptions options = fixed_options(keys);
    replay_open(replay, input, &options, &(PlayOptions){0});
    log_choose(&replay->log, &own_format);
}

bool history_read(Input *input, HistoryEnd *ending, Error *error, Text *detail)
{
    Keys keys;
    Replay replay;
    Next next;
    open_replay(&replay, input, &keys);
    for (ending->games = 0; (next = replay_start(&replay, error)) == NEXT_FOUND; ending->games++) {
        ending->first_moves = replay.game.moves;
        ending->line = replay.entry.line;
        if (!replay_finish(&replay, error))
            break;
    }
    if (next == NEXT_NONE)
        game_copy(&ending->game, &replay.game);
    text_add_span(detail, text_span(&replay.detail));
    replay_close(&replay);
    return next == NEXT_NONE;
}

/* A game cannot be played backwards, so the log is played again, up to this count of moves in its
 * last game. That cannot fail a second time. Returns the offset at which to cut the log. */
static int64_t go_back(Span log, HistoryEnd *ending, int64_t moves)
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
    /* A change of seed or rules is taken back with the move that it was made for. */
    int64_t offset = -1;
    game_copy(&ending->game, &replay.game);
    while (replay_turn(&replay, &unused) == NEXT_FOUND && replay.game.moves <= moves) {
        if (!replay.player.turn.changes_fields) {
            game_copy(&ending->game, &replay.game);
            offset = -1;
        } else if (replay.player.turn.changes_fields && offset < 0) {
            offset = replay.entry.offset;
        }
    }
    offset = offset < 0 ? replay.entry.offset : offset;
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
    if (line_is_open)
        text_add(shorter, "\n");
}

int64_t history_undo(Span log, HistoryEnd *ending, int64_t count, Text *shorter)
{
    const int64_t played = ending->game.moves - ending->first_moves;
    count = count < played ? count : played;
    cut(log, count > 0 ? go_back(log, ending, ending->game.moves - count) : INT64_MAX, shorter);
    return count;
}
