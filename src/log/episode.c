/* The episodes of the course Theory of Computer Games (TCG), a game a line:
 *
 *     NAMES@TIME|C1E2#U92#L[4](12)B1|NAME@TIME
 *
 * C1 places the tile of rank 1 on hex cell C, and #U is a move. After either, [4] gives its points
 * and (12) its time. The points are checked, since only they tell an episode of 2048 from one of
 * the game Threes. */
#include "log/episode.h"

#include "base/error.h"
#include "base/input.h"
#include "base/number.h"
#include "base/span.h"
#include "game/board.h"
#include "game/game.h"
#include "game/keys.h"
#include "game/turn.h"
#include "play/run.h"

enum { TAG_MAX = 1024, ACTION_MAX = 48, SIDE = BOARD_USUAL_SIDE };

#define NOT_2048 "episodes of Threes and other games cannot be replayed"

typedef struct {
    bool in_game; /* The input is between an episode's first tag and its last. */
} EpisodeState;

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

static bool detect(const LogReader *log)
{
    Input *input = log->input;
    log_skip_space(input);
    const size_t length = peek_tag(input);
    return log->options.read.template == NULL && length > 0 && input_peek(input, length) == '|' &&
           !span_has((Span){input->unread.start, input->unread.start + length}, '#');
}

static bool refuse_action(Input *input, Error *error)
{
    size_t length = 0;
    while (length < ACTION_MAX && input_peek(input, length) >= ' ')
        length++;
    if (input_peek(input, length) < ' ' &&
        !span_has((Span){input->unread.start, input->unread.start + length}, '|'))
        return refuse(error, "the episode has no closing |NAME@TIME", "it may have been cut off");
    return refuse(error,
                  PHRASE("%s is not part of a 2048 episode",
                         quote((Span){input->unread.start, input->unread.start + length}).text),
                  NOT_2048);
}

/* Takes [points] or (time), if that comes next. */
static inline bool take_note(Span *text, const char *opening, const char *closing, uint64_t *number)
{
    if (!span_skip(text, opening))
        return true;
    number_take(text, INT64_MAX / (BOARD_MAX_CELLS + 1), number);
    return span_skip(text, closing);
}

/* Steps over an action, which is two characters, and its notes. Something must come after it. */
static inline bool take_action(Span *text, int64_t *points)
{
    uint64_t noted = 0, time;
    Span rest = {text->start + 2, text->end};
    if (!take_note(&rest, "[", "]", &noted) || !take_note(&rest, "(", ")", &time) ||
        span_first(rest) < ' ')
        return false;
    *text = rest;
    *points += (int64_t)noted;
    return true;
}

/* take_move and take_placement each take an action of their kind, if the text starts with one. */
static inline bool take_move(Span *text, Direction *direction, int64_t *points)
{
    if (span_length(*text) < 2 || *text->start != '#')
        return false;
    const char initial = text->start[1];
    *direction =
        (Direction)((initial == 'U') * UP + (initial == 'R') * RIGHT + (initial == 'D') * DOWN);
    return INITIALS[*direction] == initial && take_action(text, points);
}

static inline bool take_placement(Span *text, Placement *placement, int64_t *points)
{
    if (span_length(*text) < 2)
        return false;
    const int cell = digit_value(text->start[0]), rank = text->start[1] - '0';
    *placement = (Placement){(Tile)2 * rank, cell / SIDE, cell % SIDE};
    return cell >= 0 && cell < SIDE * SIDE && (rank == 1 || rank == 2) && take_action(text, points);
}

static bool ends_turn(int byte)
{
    return byte == '#' || byte == '|';
}

/* The unread text, with the next action in it whole. */
static Span *peek_action(Input *input)
{
    for (size_t ahead = 0; ahead < ACTION_MAX && input_peek(input, ahead) >= ' ';)
        ahead++;
    return &input->unread;
}

/* Adds the placements before the next move to the entry's turn. */
static bool read_placements(Input *input, LogEntry *entry, Error *error)
{
    Turn *turn = &entry->turn;
    while (!ends_turn(input_peek(input, 0)))
        if (turn->placement_count == BOARD_MAX_CELLS ||
            !take_placement(peek_action(input), &entry->placements[turn->placement_count++],
                            &turn->points))
            return refuse_action(input, error);
    return true;
}

static bool read_turn(LogReader *log, LogEntry *entry, Error *error)
{
    Turn *turn = &entry->turn;
    entry_begin_turn(entry, NO_DIRECTION);
    turn->has_points = true;
    return take_move(peek_action(log->input), &turn->direction, &turn->points)
               ? read_placements(log->input, entry, error)
               : refuse_action(log->input, error);
}

static void next_run(LogReader *log, Run *run)
{
    const EpisodeState *state = log->state;
    Span *unread = &log->input->unread;
    run->has_points = true;
    run_note_line(run, log->input->line);
    for (Span rest = *unread; state->in_game; unread->start = rest.start) {
        Direction direction;
        Placement given;
        int64_t points = 0;
        if (!take_move(&rest, &direction, &points) || !take_placement(&rest, &given, &points) ||
            !ends_turn(*rest.start) || points > UINT32_MAX || !run_add(run, direction, given))
            break;
        run->points[run->count - 1] = (uint32_t)points;
    }
}

static bool read_start(LogReader *log, LogEntry *entry, Error *error)
{
    if (!detect(log))
        return refuse(error, "the line does not start with NAMES@TIME|",
                      "keep each episode on one line");
    log->input->unread.start += peek_tag(log->input) + 1;
    entry_begin_turn(entry, NO_DIRECTION);
    if (!read_placements(log->input, entry, error))
        return false;
    entry_start_empty(entry, USUAL_SIZE);
    const int tiles = entry->turn.placement_count;
    for (int index = 0; index < tiles; index++)
        if (!placement_apply(&entry->placements[index], &entry->frame.game.board, error))
            return false;
    ((EpisodeState *)log->state)->in_game = true;
    return tiles == USUAL_TILES ||
           refuse(error, PHRASE("the episode starts with %d tiles and not 2", tiles), NOT_2048);
}

static Next next(LogReader *log, LogEntry *entry, Error *error)
{
    EpisodeState *state = log->state;
    Input *input = log->input;
    if (state->in_game && input_skip(input, "|")) {
        const size_t length = peek_tag(input);
        if (length == 0) {
            refuse(error, "the episode does not end in |NAME@TIME", "it may have been cut off");
            return error_at(error, input->line);
        }
        input->unread.start += length;
        state->in_game = false;
    }
    if (!state->in_game)
        log_skip_space(input);
    entry->line = input->line;
    if (!state->in_game && input_peek(input, 0) == INPUT_END)
        return NEXT_NONE;
    return (state->in_game ? read_turn : read_start)(log, entry, error)
               ? NEXT_FOUND
               : error_at(error, entry->line);
}

const LogFormat episode_format = {
    .name = "TCG episode",
    .state_size = sizeof(EpisodeState),
    .detect = detect,
    .next = next,
    .next_run = next_run,
};
