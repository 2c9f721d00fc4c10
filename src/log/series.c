/* A series of boards as a log: each step becomes the turn that leads there, with its tile given. */
#include "log/series.h"

#include "base/error.h"
#include "base/text.h"
#include "game/board.h"
#include "game/fields.h"
#include "log/own.h"
#include "log/steps.h"
#include "play/infer.h"
#include "play/judge.h"
#include "play/mistake.h"
#include "play/run.h"
#include "read/frame.h"
#include "read/options.h"
#include "read/reader.h"

typedef struct {
    bool is_open;    /* Whether `steps` has been opened. */
    Opening opening; /* How the input looks as a log in our own format. */
    /* Why the input is not such a log. This is the error if it has no board either. */
    Error as_own;
    const SeriesStep *held; /* A step that was read but not yet given out, or NULL. */
    Steps steps;
} SeriesState;

static bool detect(const LogReader *log)
{
    if (log->options.read.template != NULL)
        return true;
    const Opening opening = log_opening(log, &(Error){0});
    return log->options.needs_start ? opening != OPENS_GAME
                                    : opening != OPENS_GAME && opening != OPENS_LOG;
}

static void close_series(LogReader *log)
{
    SeriesState *state = log->state;
    if (state->is_open)
        steps_close(&state->steps);
}

Steps *series_open_steps(LogReader *log, const ReadOptions *read)
{
    SeriesState *state = log->state;
    state->opening = log_opening(log, &state->as_own);
    steps_open(&state->steps, log->input, read, &log->options.overrides, log->options.no_spawn);
    state->is_open = true;
    return &state->steps;
}

Next series_refuse(const LogReader *log, Error *error)
{
    const SeriesState *state = log->state;
    const Steps *steps = &state->steps;
    const ReadNotes *notes = reader_notes(steps->reader);
    if (log->options.read.template != NULL)
        return NEXT_FAILED;
    if (notes->has_no_board && notes->has_json) {
        error_add_cure(error, "if it holds moves, pick their list, as with jq .moves");
    } else if (notes->has_no_board && state->opening == OPENS_LOG) {
        refuse(error, "there is no board or 'start' line to begin from",
               "if it is a list of moves, put a line such as 'start seed=7' above them");
    } else if (notes->has_no_board && error->line == 0) {
        *error = state->as_own;
        if (state->opening == OPENS_TEXT)
            error_add_cure(error, "if the lines hold other words too, " TEMPLATE_CURE);
    } else if (steps->end == NEXT_NONE && !notes->has_json) {
        error_add_cure(error, "a game keeps its moves if it starts with 'new --to log'; to replay "
                              "a log on this board, name the log first");
    } else if (notes->boards == 0 && state->opening == OPENS_NUMBER) {
        error_add_cure(error,
                       "if the numbers are moves, say which with --keys, as in --keys 0123=URDL");
    }
    return NEXT_FAILED;
}

static void refuse_step(const SeriesStep *step, Error *error)
{
    const Mistake mistake = step->inference.mistake;
    Text text = {0};
    step_explain(step, NO_DIRECTION, &text);
    text.length--; /* This drops the sentence's full stop. */
    refuse(
        error, text_string(&text),
        mistake == MISTAKE_SPAWN_WITHOUT_MOVE ? "if that is the program's rule, give --spawn always"
        : mistake == MISTAKE_NO_SPAWN         ? "if the program adds none, give --no-spawn"
        : mistake == MISTAKE_WRONG_SCORE
            ? "to drop the scores, first pass the file through 2048 show --to '{board} size={size}'"
            : "'2048 verify' lists all such steps");
    frame_refuse(&step->frame, step->frame.line, error);
    text_free(&text);
}

static void make_turn(Steps *steps, const SeriesStep *step, LogEntry *entry)
{
    const unsigned fits = step->inference.fits;
    const Board *after = &step->frame.game.board;
    const Direction stated =
        direction_alone(fits) == NO_DIRECTION ? steps_stated(steps, step) : NO_DIRECTION;
    const Direction direction = fits >> stated & 1 ? stated : direction_first(fits);
    entry_begin_turn(entry, direction);
    /* In our own trace of a game with spawn=always, a tile with no slide was counted as a move.
     * Only a random tile is, so it is replayed as one. */
    entry->turn.is_random = step->spawning == SPAWN_ALWAYS &&
                            !fields_have(&steps->overrides, FIELD_SPAWN) &&
                            infer_is_seeded(step->before, direction, after);
    if (!entry->turn.is_random)
        entry->turn.placement_count =
            infer_placements(&step->before->board, direction, after, entry->placements);
}

/* Holds the next step that has anything to play or to refuse, unless one is held. */
static Next hold_step(SeriesState *state, Error *error)
{
    Next found = NEXT_FOUND;
    while (found == NEXT_FOUND &&
           (state->held == NULL ||
            (state->held->kind == STEP_REPEAT && state->held->inference.mistake == MISTAKE_NONE)))
        found = steps_next(&state->steps, &state->held, error);
    return found;
}

/* Directions that fit one step lead to one state, so no stated move need choose among them. An
 * error is left for the next entry, which finds it again. */
static void next_run(LogReader *log, Run *run)
{
    SeriesState *state = log->state;
    Error error;
    for (; state->is_open && run->count < RUN_MAX && hold_step(state, &error) == NEXT_FOUND;
         state->held = NULL) {
        const SeriesStep *step = state->held;
        run_note_line(run, step->frame.line);
        if (!run_add(run, direction_first(step->inference.fits), step->tile))
            return;
    }
}

static Next next(LogReader *log, LogEntry *entry, Error *error)
{
    SeriesState *state = log->state;
    if (!state->is_open) {
        ReadOptions options = log->options.read;
        options.wants_moves = options.only_hints_at_moves = true;
        if (options.scores == SCORES_NEEDED)
            options.scores = SCORES_OPTIONAL;
        series_open_steps(log, &options);
    }
    const Next found = hold_step(state, error);
    const SeriesStep *step = state->held;
    state->held = NULL;
    if (found != NEXT_FOUND)
        return found == NEXT_FAILED ? series_refuse(log, error) : NEXT_NONE;
    entry->line = step->frame.line;
    if (step->kind == STEP_BEGIN) {
        entry->kind = ENTRY_START;
        entry->has_board = true;
        frame_copy(&entry->frame, &step->frame);
    } else if (step->inference.mistake != MISTAKE_NONE) {
        entry->kind = ENTRY_FAULT;
        refuse_step(step, &entry->fault);
    } else {
        make_turn(&state->steps, step, entry);
    }
    return NEXT_FOUND;
}

const LogFormat series_format = {
    .name = "series of boards",
    .state_size = sizeof(SeriesState),
    .detect = detect,
    .next = next,
    .next_run = next_run,
    .close = close_series,
};
