#include "log/replay.h"

#include "play/fast.h"
#include "write/compare.h"

#include <inttypes.h>

void replay_open(Replay *replay, Input *input, const Keys *keys)
{
    memset(replay, 0, offsetof(Replay, event));
    replay->until = -1;
    replay->is_empty = true;
    log_open(&replay->log, input, keys);
}

void replay_close(Replay *replay)
{
    text_free(&replay->detail);
}

void replay_give(Replay *replay, const Game *game)
{
    game_copy(&replay->game, game);
    replay->given = true;
}

static ReplayStage begin(Replay *replay)
{
    replay->games++;
    replay->in_game = true;
    replay->changed = replay->stopped = false;
    replay->steps = 0;
    return REPLAY_BEGAN;
}

static bool start(Replay *replay, Error *error)
{
    const Found *found = &replay->event.found;
    Game *game = &replay->game;
    Size size = {0, 0};
    if (replay->given)
        return error_set(error, "the log starts its own game; leave out FILE and --new, or put "
                                "'start' before the first move");
    if (replay->event.has_board)
        board_copy(&game->board, &found->game.board);
    else if (!found_wanted_size(&found->fields, &replay->log.reading, &size, error))
        return false;
    game_reset(game);
    fields_apply(&found->fields, game);
    fields_apply(&replay->overrides, game);
    if (replay->event.has_board)
        return true;
    if (!game->has_seed)
        return error_set(error, "'start' needs random tiles, and there is no seed; add seed=N or a "
                                "board, or give --seed");
    game_begin(game, size.rows, size.columns, USUAL_TILES);
    return true;
}

static bool check_field(const Replay *replay, Field field, Error *error)
{
    const Fields *fields = &replay->event.found.fields;
    Game expected;
    game_copy(&expected, &replay->game);
    fields_apply(fields, &expected);
    if (field == FIELD_SIZE)
        board_clear(&expected.board, fields->size.rows, fields->size.columns);
    Text wanted = {0}, actual = {0};
    if (field == FIELD_STATUS)
        text_add(&wanted, fields->status < 0 ? "something other than playing, won or lost"
                                             : status_name((Status)fields->status));
    else
        field_write(&wanted, field, &expected);
    field_write(&actual, field, &replay->game);
    const bool same =
        span_is(text_span(&wanted), text_string(&actual)) ||
        error_set(error, "after move %" PRId64 ", 'expect' says %s=%s but the game has %s=%s",
                  replay->steps, field_name(field), text_string(&wanted), field_name(field),
                  text_string(&actual));
    text_free(&wanted);
    text_free(&actual);
    return same;
}

static bool check_expect(Replay *replay, Error *error)
{
    const Found *found = &replay->event.found;
    const Board *actual = &replay->game.board,
                *expected = replay->event.has_board ? &found->game.board : actual;
    bool met =
        board_equal(expected, actual) ||
        error_set(error, "after move %" PRId64 ", the board is not the one that 'expect' gives",
                  replay->steps);
    for (Field field = 0; met && field < FIELD_COUNT; field++)
        met = !fields_have(&found->fields, field) || check_field(replay, field, error);
    if (!met)
        compare_write(&replay->detail, (Panel[]){{"expected", expected}, {"actual", actual}}, 2,
                      false);
    return met;
}

static bool check_strictly(Replay *replay, const Step *step, bool placement_follows, Error *error)
{
    if (step->kind == STEP_PLACE)
        return replay->steps == 0 || (++replay->tiles == 1 && step->tile <= 4) ||
               error_set(error,
                         "'%" PRId64 "@r%dc%d' is not one 2 or 4 after a move, as --strict demands",
                         step->tile, step->row + 1, step->column + 1);
    replay->tiles = step->kind == STEP_MOVE;
    if (!replay->step_changed)
        return error_set(error, "'%s' changes nothing, which --strict forbids",
                         direction_name(step->direction));
    return replay->tiles == 1 || placement_follows ||
           error_set(error, "'%s' gets no new tile, which --strict forbids",
                     direction_name(step->direction));
}

static bool number_the_move(const Replay *replay, Error *error)
{
    const Error cause = *error;
    return replay->steps > 0 && error_set(error, "move %" PRId64 ": %s", replay->steps, cause.text);
}

static bool has_stopped(Replay *replay)
{
    return replay->stopped |= replay->until >= 0 && replay->game.moves >= replay->until;
}

static bool play_step(Replay *replay, Step *step, Error *error)
{
    const Event *event = &replay->event;
    const int64_t score = replay->game.score;
    if (step->kind == STEP_MOVE && replay->no_spawn)
        step->kind = STEP_SLIDE;
    replay->steps += step->kind != STEP_PLACE;
    const StepResult result = game_step(&replay->game, step);
    replay->changed |= replay->step_changed = result == STEP_CHANGED;
    if (result != STEP_CHANGED && result != STEP_UNCHANGED)
        step_refuse(result, step, &replay->game.board, error);
    else if (event->points >= 0 && event->points != replay->game.score - score)
        error_set(error,
                  "the record says %" PRId64 " points but the move scores %" PRId64
                  "; it is damaged, or of another game such as Threes",
                  event->points, replay->game.score - score);
    else if (!replay->strict || check_strictly(replay, step, event->placement_follows, error))
        return true;
    return number_the_move(replay, error);
}

/* The fast path plays what it can. Whatever it leaves, and every fault, goes the plain way. */
static bool play_run(Replay *replay, Error *error)
{
    const Event *event = &replay->event;
    Game *game = &replay->game;
    replay->played += event->count;
    bool fast = replay->played > RUN_BREAK_EVEN && !replay->no_spawn;
    for (int index = 0, line = 0; index < event->count && !has_stopped(replay);) {
        const int64_t before = game->moves,
                      allowed = replay->until < 0 ? INT64_MAX : replay->until - before;
        const int count = event->count - index < allowed ? event->count - index : (int)allowed;
        const int taken =
            fast ? run_play(game, event->directions + index, count, replay->strict) : 0;
        fast = taken > 0;
        index += taken;
        replay->steps += taken;
        replay->changed |= game->moves != before;
        replay->tiles = 1;
        if (fast)
            continue;
        for (; line < event->line_count && event->lines[line].first <= index; line++)
            error->line = event->lines[line].number;
        if (!play_step(replay, &(Step){.kind = STEP_MOVE, .direction = event->directions[index++]},
                       error))
            return false;
    }
    return true;
}

static ReplayStage end(Replay *replay)
{
    const bool was_in_game = replay->in_game;
    replay->in_game = false;
    return was_in_game ? REPLAY_ENDED : REPLAY_DONE;
}

ReplayStage replay_next(Replay *replay, Error *error)
{
    Event *event = &replay->event;
    if (replay->given && replay->games == 0)
        return begin(replay);
    /* No other game can follow one that was given, so a stop need not wait for the log's end. */
    while (!(replay->given && replay->stopped)) {
        const Next next = replay->has_event ? NEXT_FOUND : log_next(&replay->log, event, error);
        if (next != NEXT_FOUND)
            return next == NEXT_FAILED ? REPLAY_FAILED : end(replay);
        error->line = event->line;
        replay->is_empty = false;
        replay->has_event = !replay->given && (event->kind == EVENT_START) == replay->in_game;
        if (replay->has_event)
            return replay->in_game ? end(replay) : REPLAY_NEEDS_BOARD;
        if (event->kind == EVENT_START)
            return start(replay, error) ? begin(replay) : REPLAY_FAILED;
        if (replay->stopped ||
            (event->kind == EVENT_STEP && event->step.kind != STEP_PLACE && has_stopped(replay)))
            continue;
        if (event->kind == EVENT_STEP)
            return play_step(replay, &event->step, error) ? REPLAY_STEPPED : REPLAY_FAILED;
        if (!(event->kind == EVENT_RUN ? play_run(replay, error) : check_expect(replay, error)))
            return REPLAY_FAILED;
    }
    return end(replay);
}
