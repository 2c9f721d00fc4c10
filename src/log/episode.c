/* The episodes of the TCG course, a game a line: NAMES@TIME|C1E2#U92#L[4]B1|NAME@TIME. */
#include "base/number.h"
#include "log/log.h"

enum { TAG_MAX = 1024, SIDE = BOARD_USUAL_SIDE };

#define NOT_2048 "episodes of Threes and other games cannot be replayed"

/* The length of the NAME@TIME that comes next, or 0. */
static size_t peek_tag(Input *input)
{
    size_t length = 0, digits = 0;
    bool has_at = false;
    for (int byte; length < TAG_MAX && (byte = input_peek(input, length)) >= ' ' && byte != '|';
         length++) {
        if (byte == ' ')
            continue;
        has_at = byte == '@' || (has_at && is_digit(byte));
        digits = is_digit(byte) ? digits + 1 : 0;
    }
    return has_at && digits > 0 ? length : 0;
}

bool episode_detect(Input *input)
{
    const size_t length = peek_tag(input);
    return length > 0 && input_peek(input, length) == '|' &&
           !span_has((Span){input->unread.start, input->unread.start + length}, '#');
}

static bool refuse_action(Input *input, Error *error)
{
    size_t length = 0;
    while (length < 8 && input_peek(input, length) > ' ')
        length++;
    if (length == 0)
        return error_set(error, "the episode has no closing |NAME@TIME; it may have been cut off");
    return error_set(error, "%s is not part of a 2048 episode; " NOT_2048,
                     quote((Span){input->unread.start, input->unread.start + length}).text);
}

/* Takes [points] or (time), if that comes next. */
static bool take_note(Input *input, const char *opening, const char *closing, int64_t *number)
{
    if (!input_skip(input, opening))
        return true;
    for (*number = 0; is_digit(input_peek(input, 0)) && *number < INT64_MAX / 100;)
        *number = *number * 10 + input_take(input) - '0';
    return input_skip(input, closing);
}

static bool read_action(Input *input, Event *event, Error *error)
{
    const int first = input_peek(input, 0), second = first > ' ' ? input_peek(input, 1) : INPUT_END;
    const int cell = digit_value(first), rank = digit_value(second);
    if (first == '#' && is_one_of(second, INITIALS)) {
        const Span initials = span_of(INITIALS);
        event->step =
            (Step){.kind = STEP_SLIDE,
                   .direction = (Direction)(span_find(initials, (char)second) - initials.start)};
    } else if (cell >= 0 && cell < SIDE * SIDE && (rank == 1 || rank == 2)) {
        event->step = (Step){.kind = STEP_PLACE,
                             .tile = tile_of_rank(rank),
                             .row = cell / SIDE,
                             .column = cell % SIDE};
    } else {
        return refuse_action(input, error);
    }
    input->unread.start += 2;
    int64_t time;
    event->kind = EVENT_STEP;
    event->points = 0;
    if (!take_note(input, "[", "]", &event->points) || !take_note(input, "(", ")", &time) ||
        input_peek(input, 0) < ' ')
        return refuse_action(input, error);
    event->placement_follows = digit_value(input_peek(input, 0)) >= 0;
    return true;
}

static bool read_start(Log *log, Event *event, Error *error)
{
    Input *input = log->input;
    Game *game = &event->found.game;
    if (!episode_detect(input))
        return error_set(error,
                         "the line does not start with NAMES@TIME|; keep each episode on one line");
    input->unread.start += peek_tag(input) + 1;
    event_start_empty(event, (Size){SIDE, SIDE});
    int tiles = 0;
    for (; input_peek(input, 0) != '#' && input_peek(input, 0) != '|'; tiles++) {
        if (!read_action(input, event, error))
            return false;
        const StepResult result = game_step(game, &event->step);
        if (result != STEP_CHANGED)
            return step_refuse(result, &event->step, &game->board, error);
    }
    event->kind = EVENT_START;
    log->begun = true;
    return tiles == USUAL_TILES ||
           error_set(error, "the episode starts with %d tiles and not 2; " NOT_2048, tiles);
}

Next episode_next(Log *log, Event *event, Error *error)
{
    Input *input = log->input;
    error->line = input->line;
    if (log->begun && input_skip(input, "|")) {
        const size_t length = peek_tag(input);
        if (length == 0) {
            error_set(error, "the episode does not end in |NAME@TIME; it may have been cut off");
            return NEXT_FAILED;
        }
        input->unread.start += length;
        log->begun = false;
    }
    while (!log->begun && is_one_of(input_peek(input, 0), " \t\n"))
        input_take(input);
    event->line = error->line = input->line;
    if (!log->begun && input_peek(input, 0) == INPUT_END)
        return NEXT_NONE;
    return (log->begun ? read_action(input, event, error) : read_start(log, event, error))
               ? NEXT_FOUND
               : NEXT_FAILED;
}
