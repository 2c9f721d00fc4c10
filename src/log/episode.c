/* The episodes of the course Theory of Computer Games (TCG), a game a line:
 *
 *     NAMES@TIME|C1E2#U92#L[4](12)B1|NAME@TIME
 *
 * C1 places the tile of rank 1 on hex cell C, and #U is a move. After either, [4] gives its points
 * and (12) its time. The points become an expected score after each turn, since only they tell an
 * episode of 2048 from one of the game Threes. */
#include "base/number.h"
#include "log/log.h"

enum { TAG_MAX = 1024, NOTE_MAX = 18, SIDE = BOARD_USUAL_SIDE };

#define NOT_2048 "episodes of Threes and other games cannot be replayed"

typedef struct {
    bool in_game;
    bool after_turn; /* the score is to be expected next */
    uint64_t score;  /* the sum of the points so far */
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
    while (length < 8 && input_peek(input, length) > ' ')
        length++;
    if (length == 0)
        return error_set(error, "the episode has no closing |NAME@TIME; it may have been cut off");
    return error_set(error, "%s is not part of a 2048 episode; " NOT_2048,
                     quote((Span){input->unread.start, input->unread.start + length}).text);
}

/* Takes [points] or (time), if that comes next. */
static bool take_note(Input *input, const char *opening, const char *closing, uint64_t *number)
{
    if (!input_skip(input, opening))
        return true;
    size_t length = 0;
    while (length < NOTE_MAX && is_digit(input_peek(input, length)))
        length++;
    number_read((Span){input->unread.start, input->unread.start + length}, UINT64_MAX, number);
    input->unread.start += length;
    return input_skip(input, closing);
}

/* Steps over an action, which is two characters, and its notes. */
static bool end_action(LogReader *log, Error *error)
{
    EpisodeState *state = log->state;
    Input *input = log->input;
    uint64_t points = 0, time;
    input->unread.start += 2;
    if (!take_note(input, "[", "]", &points) || !take_note(input, "(", ")", &time) ||
        input_peek(input, 0) < ' ')
        return refuse_action(input, error);
    state->score += points;
    return true;
}

/* Adds the placements before the next move to the entry's turn. */
static bool read_placements(LogReader *log, LogEntry *entry, Error *error)
{
    Input *input = log->input;
    for (int first; (first = input_peek(input, 0)) != '#' && first != '|';) {
        const int cell = digit_value(first),
                  rank = cell >= 0 ? digit_value(input_peek(input, 1)) : 0;
        if (cell >= SIDE * SIDE || (rank != 1 && rank != 2) ||
            entry->turn.placement_count == BOARD_MAX_CELLS)
            return refuse_action(input, error);
        entry->placements[entry->turn.placement_count++] =
            (Placement){tile_of_rank(rank), cell / SIDE, cell % SIDE};
        if (!end_action(log, error))
            return false;
    }
    return true;
}

static bool read_turn(LogReader *log, LogEntry *entry, Error *error)
{
    const Span initials = span_of(INITIALS);
    const char *initial = span_find(initials, (char)input_peek(log->input, 1));
    if (initial == initials.end)
        return refuse_action(log->input, error);
    entry_begin_turn(entry, (Direction)(initial - initials.start));
    return end_action(log, error) && read_placements(log, entry, error);
}

static bool read_start(LogReader *log, LogEntry *entry, Error *error)
{
    if (!detect(log))
        return error_set(error,
                         "the line does not start with NAMES@TIME|; keep each episode on one line");
    log->input->unread.start += peek_tag(log->input) + 1;
    entry_begin_turn(entry, NO_DIRECTION);
    if (!read_placements(log, entry, error))
        return false;
    entry_start_empty(entry, USUAL_SIZE);
    const int tiles = entry->turn.placement_count;
    for (int index = 0; index < tiles; index++)
        if (!placement_apply(&entry->placements[index], &entry->frame.game.board, error))
            return false;
    *(EpisodeState *)log->state = (EpisodeState){.in_game = true};
    return tiles == USUAL_TILES ||
           error_set(error, "the episode starts with %d tiles and not 2; " NOT_2048, tiles);
}

static Next next(LogReader *log, LogEntry *entry, Error *error)
{
    EpisodeState *state = log->state;
    Input *input = log->input;
    if (state->after_turn) {
        state->after_turn = entry->has_board = false;
        entry->kind = ENTRY_EXPECT;
        entry->line = input->line;
        entry->frame.fields = (Fields){.given = 1U << FIELD_SCORE, .score = state->score};
        return NEXT_FOUND;
    }
    if (state->in_game && input_skip(input, "|")) {
        const size_t length = peek_tag(input);
        if (length == 0) {
            error_set(error, "the episode does not end in |NAME@TIME; it may have been cut off");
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
    state->after_turn = state->in_game;
    return (state->in_game ? read_turn : read_start)(log, entry, error)
               ? NEXT_FOUND
               : error_at(error, entry->line);
}

const LogFormat episode_format = {
    .name = "TCG episode",
    .state_size = sizeof(EpisodeState),
    .detect = detect,
    .next = next,
    .mismatch = "; the episode is damaged, or of another game such as Threes",
};
