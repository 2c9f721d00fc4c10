#include "log/replay.h"

#include "game/board.h"
#include "game/turn.h"
#include "log/log.h"
#include "log/own.h"
#include "play/run.h"
#include "read/frame.h"
#include "write/compare.h"

#include <inttypes.h>

void replay_open(Replay *replay, Input *input, const LogOptions *log, const PlayOptions *play)
{
    log_open(&replay->log, input, log);
    replay->player = (Player){.options = *play};
    replay->unseen_player.run_total = 0;
    replay->is_given = replay->has_entry = false;
    replay->is_empty = true;
    replay->detail = (Text){0};
}

void replay_close(Replay *replay)
{
    log_close(&replay->log);
    text_free(&replay->detail);
}

static Next peek(Replay *replay, Error *error)
{
    const Next next =
        replay->has_entry ? NEXT_FOUND : log_next(&replay->log, &replay->entry, error);
    replay->has_entry = next == NEXT_FOUND;
    replay->is_empty &= !replay->has_entry;
    return next;
}

/* Makes the game that the start line in `entry` describes. */
static bool make_game(const Replay *replay, Game *game, Error *error)
{
    const Frame *frame = &replay->entry.frame;
    Size size;
    game_reset(game);
    fields_apply(&frame->fields, game);
    fields_apply(&replay->log.options.overrides, game);
    if (replay->entry.has_board) {
        board_copy(&game->board, &frame->game.board);
        return true;
    }
    if (!size_wanted(&frame->fields, &replay->log.options.read, &size, error))
        return false;
    if (!game->has_seed)
        return refuse(error, "'start' needs random tiles, and there is no seed",
                      "add seed=N or a board, or give --seed");
    game_begin(game, size, USUAL_TILES);
    return true;
}

Next replay_start(Replay *replay, Error *error)
{
    const Next next = peek(replay, error);
    if (next != NEXT_FOUND || replay->entry.kind != ENTRY_START)
        return next == NEXT_FAILED ? NEXT_FAILED : NEXT_NONE;
    replay->has_entry = false;
    replay->started = replay->entry.frame.fields;
    replay->progression = GAME_PLAYED;
    player_begin(&replay->player, &replay->game);
    return make_game(replay, &replay->game, error) ? NEXT_FOUND
                                                   : error_at(error, replay->entry.line);
}

void replay_give(Replay *replay, Game *game)
{
    replay->is_given = true;
    replay->progression = GAME_PLAYED;
    player_begin(&replay->player, game);
}

void replay_refuse_given(const Replay *replay, Error *error)
{
    if (replay->player.tried > 0 || replay->player.changed)
        refuse(error, "'start' comes after moves that have none",
               "put a 'start' before those too, and leave out FILE and --new");
    else
        refuse(error, PHRASE("the %s starts its own game", replay->log.format->name),
               "leave out FILE and --new, or for several logs use cat A B | 2048 replay -");
    error->line = replay->entry.line;
}

static bool check_expect(Replay *replay, Error *error)
{
    const Game *game = replay->player.game;
    const Frame *frame = &replay->entry.frame;
    const Board *expected = replay->entry.has_board ? &frame->game.board : &game->board;
    if ((board_equal(expected, &game->board) ||
         refuse(error, "the board is not the one that 'expect' gives",
                "check that no move is missing, and that the rules are the same")) &&
        fields_check(&frame->fields, game, error))
        return true;
    compare_write(&replay->detail, (Panel[]){{"expected", expected}, {"actual", &game->board}}, 2,
                  false);
    return error_prefix(error, PHRASE("after move %" PRId64 ", ", replay->player.tried));
}

static Next refuse_turn(const Replay *replay, int64_t line, Error *error)
{
    if (replay->player.tried > 0)
        error_prefix(error, PHRASE("move %" PRId64 ": ", replay->player.tried));
    return error_at(error, line);
}

/* The player that gets the next turn, or NULL if there is none. Only our own format can go on with
 * a game after a start line, so no other needs to be played unseen. */
static Player *current_player(Replay *replay)
{
    if (replay->progression == GAME_PLAYED && replay->player.has_stopped) {
        replay->progression =
            replay->log.format == &own_format ? GAME_PLAYED_UNSEEN : GAME_PASSED_OVER;
        replay->unseen_player = (Player){.options.no_spawn = replay->player.options.no_spawn,
                                         .run_total = replay->unseen_player.run_total};
        game_copy(&replay->unseen_game, replay->player.game);
        player_begin(&replay->unseen_player, &replay->unseen_game);
    }
    return replay->progression == GAME_PLAYED          ? &replay->player
           : replay->progression == GAME_PLAYED_UNSEEN ? &replay->unseen_player
                                                       : NULL;
}

/* Whether the board is the first that the game's own seed deals. */
static bool is_freshly_dealt(const Game *game)
{
    Game dealt;
    if (game->moves != 0 || !game->has_seed)
        return false;
    game_copy(&dealt, game);
    game_begin(&dealt, board_size(&game->board), board_tile_count(&game->board));
    return board_equal(&dealt.board, &game->board);
}

/* Whether the start line in `entry` goes on with the game; `next` gets the game that the line
 * describes. It goes on if it has the same board and count of moves, and another seed, rule or
 * score. But two seeds often deal the same first board, and those are two games. */
static bool goes_on(const Replay *replay, const Game *game, Game *next)
{
    const Fields *stated = &replay->entry.frame.fields;
    const bool keeps_score = fields_have(&replay->log.options.overrides, FIELD_SCORE);
    Error unused;
    if (replay->log.format != &own_format || !make_game(replay, next, &unused) ||
        next->moves != game->moves || !board_equal(&next->board, &game->board))
        return false;
    if (keeps_score)
        next->score = game->score;
    if (fields_have(&replay->started, FIELD_SEED) && stated->seed != replay->started.seed &&
        is_freshly_dealt(next))
        return false;
    return next->score != game->score || !fields_have_same_rules(stated, &replay->started);
}

/* Acts on a start line within a game. Gives NEXT_NONE if it begins another. */
static Next play_start(Replay *replay, bool *is_played)
{
    Player *player = current_player(replay);
    Game next;
    if (player == NULL || !goes_on(replay, player->game, &next))
        return NEXT_NONE;
    /* As undo does, --until gives the game as it was before the call that made the next move. */
    if (player_stops(player))
        player = current_player(replay);
    replay->has_entry = false;
    replay->started = replay->entry.frame.fields;
    *is_played = player == &replay->player && !game_equal(&next, player->game);
    game_copy(player->game, &next);
    player->turn = (Turn){.direction = NO_DIRECTION, .changes_fields = true};
    player->slide = (Slide){false, 0};
    return NEXT_FOUND;
}

static Next play_turn(Replay *replay, bool *is_played, Error *error)
{
    const LogEntry *entry = &replay->entry;
    const Next played = player_play(&replay->player, &entry->turn, error);
    *is_played = played == NEXT_FOUND;
    if (played == NEXT_NONE && current_player(replay) != NULL &&
        player_play(&replay->unseen_player, &entry->turn, error) == NEXT_FAILED)
        replay->progression = GAME_PASSED_OVER;
    return played == NEXT_FAILED ? refuse_turn(replay, entry->line, error) : NEXT_FOUND;
}

/* Acts on one entry of the game. */
static Next play_entry(Replay *replay, bool *is_played, Error *error)
{
    const LogEntry *entry = &replay->entry;
    const Next next = peek(replay, error);
    if (next != NEXT_FOUND)
        return next;
    if (entry->kind == ENTRY_START && !replay->is_given)
        return play_start(replay, is_played);
    replay->has_entry = false;
    if (entry->kind == ENTRY_START) {
        replay_refuse_given(replay, error);
        return NEXT_FAILED;
    }
    if (entry->kind == ENTRY_FAULT) {
        *error = entry->fault;
        error_add_cure(error, PHRASE("'replay --until %" PRId64 "' stops before this step",
                                     replay->game.moves));
        return player_stops(&replay->player) ? NEXT_FOUND : NEXT_FAILED;
    }
    if (entry->kind == ENTRY_EXPECT)
        return replay->player.has_stopped || check_expect(replay, error)
                   ? NEXT_FOUND
                   : error_at(error, entry->line);
    return play_turn(replay, is_played, error);
}

/* No other game can follow one that was given, so a stop need not wait for the log's end. */
static bool is_over(const Replay *replay)
{
    return replay->is_given && replay->player.has_stopped;
}

Next replay_turn(Replay *replay, Error *error)
{
    Next next = NEXT_FOUND;
    for (bool is_played = false; next == NEXT_FOUND && !is_played;)
        next = is_over(replay) ? NEXT_NONE : play_entry(replay, &is_played, error);
    return next;
}

static Next play_run(Replay *replay, const Run *run, Error *error)
{
    const int played = player_play_run(&replay->player, run, 0, error);
    replay->is_empty = false;
    if (played == run->count)
        return NEXT_FOUND;
    if (!replay->player.has_stopped)
        return refuse_turn(replay, run_line_of(run, played), error);
    if (current_player(replay) != NULL &&
        player_play_run(&replay->unseen_player, run, played, error) < run->count)
        replay->progression = GAME_PASSED_OVER;
    return NEXT_FOUND;
}

bool replay_finish(Replay *replay, Error *error)
{
    Run run;
    Next next = NEXT_FOUND;
    for (bool unused; next == NEXT_FOUND && !is_over(replay);)
        next = !replay->has_entry && log_next_run(&replay->log, &run)
                   ? play_run(replay, &run, error)
                   : play_entry(replay, &unused, error);
    return next != NEXT_FAILED;
}
