#include "log/history.h"

#include "game/keys.h"
#include "log/format.h"
#include "log/log.h"
#include "log/own.h"
#include "log/replay.h"
#include "play/player.h"

/* At least this many bytes come after the bookmark. They hold a few hundred moves. */
enum { BOOKMARK_DISTANCE = 512 };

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

/* Plays all that the input has, beginning with the rest of any game that is under way. */
static bool play_on(Replay *replay, HistoryEnd *ending, Error *error)
{
    while (ending->games == 0 || replay_finish(replay, error)) {
        const Next next = replay_start(replay, error);
        if (next != NEXT_FOUND)
            return next == NEXT_NONE;
        ending->games++;
        ending->first_moves = replay->game.moves;
        ending->line = replay->entry.line;
    }
    return false;
}

/* Plays up to a line near the end, and puts the bookmark there. It does nothing for a short log, or
 * for one that is not all in memory. */
static bool play_to_bookmark(Replay *replay, Input *input, HistoryEnd *ending, Error *error)
{
    const Span log = input->unread;
    if (!input->ended || span_length(log) <= BOOKMARK_DISTANCE)
        return true;
    const char *line = log.end - BOOKMARK_DISTANCE;
    while (line > log.start && line[-1] != '\n')
        line--;
    /* For now, the input seems to end before that line. */
    input->unread.end = line;
    const bool is_played = play_on(replay, ending, error);
    input->unread.end = log.end;
    if (is_played && ending->games > 0) {
        ending->bookmark.games = ending->games;
        ending->bookmark.offset = line - log.start;
        ending->bookmark.started = replay->started;
        game_copy(&ending->bookmark.game, &replay->game);
    }
    return is_played;
}

bool history_read(Input *input, HistoryEnd *ending, Error *error, Text *detail)
{
    Keys keys;
    Replay replay;
    open_replay(&replay, input, &keys);
    ending->games = ending->bookmark.games = 0;
    const bool is_read =
        play_to_bookmark(&replay, input, ending, error) && play_on(&replay, ending, error);
    if (is_read)
        game_copy(&ending->game, &replay.game);
    text_add_span(detail, text_span(&replay.detail));
    replay_close(&replay);
    return is_read;
}

/* Leaves the replay as it was when it reached the bookmark. */
static void resume(Replay *replay, const Bookmark *bookmark)
{
    game_copy(&replay->game, &bookmark->game);
    replay->started = bookmark->started;
    replay->progression = GAME_PLAYED;
    player_begin(&replay->player, &replay->game);
}

/* Passes over the games before the one with this number, counted from 1, and begins that one. */
static void begin_game(Replay *replay, int64_t number)
{
    Error unused;
    while (replay_start(replay, &unused) == NEXT_FOUND && --number > 0)
        replay_finish(replay, &unused);
}

/* A game cannot be played backwards, so the log is played again, up to this count of moves in its
 * last game. That cannot fail a second time. It starts at the bookmark if a move that is to stay
 * comes after that. Returns the offset at which to cut the log. */
static int64_t go_back(Span log, HistoryEnd *ending, int64_t moves)
{
    const Bookmark *bookmark = &ending->bookmark;
    const bool resumes = bookmark->games == ending->games && bookmark->game.moves < moves;
    const int64_t skipped = resumes ? bookmark->offset : 0;
    Input input;
    Keys keys;
    Replay replay;
    Error unused;
    log.start += skipped;
    input_open(&input, read_span, &log);
    input.encoding = ENCODING_BYTES;
    open_replay(&replay, &input, &keys);
    if (resumes)
        resume(&replay, bookmark);
    else
        begin_game(&replay, ending->games);
    /* A change of seed or rules is taken back with the move that it was made for. */
    int64_t offset = -1;
    game_copy(&ending->game, &replay.game);
    while (replay_turn(&replay, &unused) == NEXT_FOUND && replay.game.moves <= moves) {
        if (!replay.player.turn.changes_fields) {
            game_copy(&ending->game, &replay.game);
            offset = -1;
        } else if (offset < 0) {
            offset = replay.entry.offset;
        }
    }
    offset = offset < 0 ? replay.entry.offset : offset;
    replay_close(&replay);
    input_close(&input);
    return skipped + offset;
}

/* Copies the log up to the offset, which is past its start line and not within a comment. Of what
 * comes after, only comments are kept. */
static void cut(Span log, int64_t offset, Text *shorter)
{
    const Span kept = {log.start, log.start + offset};
    bool in_comment = false, line_is_open = kept.end[-1] != '\n';
    text_add_span(shorter, kept);
    for (const char *at = kept.end; at < log.end; at++) {
        in_comment = *at == '#' || (in_comment && *at != '\n');
        if (in_comment || (*at == '\n' && line_is_open)) {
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
    const int64_t offset =
        count > 0 ? go_back(log, ending, ending->game.moves - count) : log.end - log.start;
    cut(log, offset, shorter);
    return count;
}
