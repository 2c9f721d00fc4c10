#include "log/log.h"

void log_open(Log *log, Input *input, const Keys *keys)
{
    *log = (Log){.input = input, .keys = keys};
}

Next log_next(Log *log, Event *event, Error *error)
{
    if (log->next == NULL) {
        while (is_one_of(input_peek(log->input, 0), " \t\n"))
            input_take(log->input);
        log->next = verse_detect(log->input)     ? verse_next
                    : episode_detect(log->input) ? episode_next
                                                 : moves_next;
    }
    event->points = -1;
    event->placement_follows = false;
    const Next next = log->next(log, event, error);
    if (next == NEXT_FOUND)
        error->line = event->line;
    return next;
}

void event_start_empty(Event *event, Size size)
{
    event->kind = EVENT_START;
    event->has_board = true;
    event->found.fields = (Fields){0};
    game_reset(&event->found.game);
    board_clear(&event->found.game.board, size.rows, size.columns);
}

bool step_refuse(StepResult result, const Step *step, const Board *board, Error *error)
{
    switch (result) {
    case STEP_NO_SEED:
        return error_set(error,
                         "'%s' needs a random tile, and there is no seed; give --seed, or follow "
                         "the move with a placement",
                         direction_name(step->direction));
    case STEP_OFF_BOARD:
        return error_set(
            error, "'%lld@r%dc%d' is off the %dx%d board; rows and columns count from 1",
            (long long)step->tile, step->row + 1, step->column + 1, board->rows, board->columns);
    case STEP_OCCUPIED:
        return error_set(error, "'%lld@r%dc%d' is on a cell that holds %lld; name an empty one",
                         (long long)step->tile, step->row + 1, step->column + 1,
                         (long long)board->cells[step->row * board->columns + step->column]);
    default:
        return error_set(error, "'%s' would take %s", direction_name(step->direction),
                         result == STEP_TILE_LIMIT    ? "a tile over the limit of 2^48"
                         : result == STEP_SCORE_LIMIT ? "the score to the limit of 2^63"
                                                      : "moves to the limit of 2^63");
    }
}
