/* Our own log format, which is also how moves are given as arguments:
 *
 *     start seed=7
 *     left, UP  LLRD   # a word is a direction's name or a run of keys
 *     right 8@r4c1     # a move is joined by the placements that follow it on its line
 *     expect moves=7 */
#include "base/number.h"
#include "log/words.h"

typedef struct {
    bool in_keys;    /* part of a run of keys has been taken */
    bool is_holding; /* a run ended at a move that turned out to have a placement */
    Direction held;
} OwnState;

/* Whether a placement or @none comes next on this line. */
static bool peek_placement(const LogReader *log)
{
    if (input_peek(log->input, 0) == '\n')
        return false;
    skip_separators(log);
    return span_has(peek_word(log), '@');
}

static bool read_placement(Span word, Placement *placement, Error *error)
{
    uint64_t tile, row, column;
    Span rest = word;
    if (span_is_any_case(word, "@none"))
        return refuse(error, "'@none' must come directly after a move, on its line",
                      "move it there");
    if (!number_take(&rest, TILE_MAX, &tile) || !tile_is_valid((Tile)tile) ||
        !(span_skip(&rest, "@r") || span_skip(&rest, "@R")) || !number_take(&rest, 99, &row) ||
        !(span_skip(&rest, "c") || span_skip(&rest, "C")) || !number_read(rest, 99, &column) ||
        row == 0 || column == 0 || span_length(word) == WORD_MAX)
        return refuse(
            error, PHRASE("%s is not a placement", quote(word).text),
            "write a tile up to 2^48, its row and its column, counted from 1, as in 4@r1c3");
    *placement = (Placement){(Tile)tile, (int)row - 1, (int)column - 1};
    return true;
}

/* Reads what follows the move, which has been taken. No board has room for more placements than
 * the entry has, so any others can wait to be a turn of their own. */
static bool read_turn(LogReader *log, Direction direction, LogEntry *entry, Error *error)
{
    const OwnState *state = log->state;
    Turn *turn = &entry->turn;
    entry_begin_turn(entry, direction);
    turn->is_random = state->in_keys || !peek_placement(log);
    if (turn->is_random)
        return true;
    if (direction != NO_DIRECTION && span_is_any_case(peek_word(log), "@none"))
        log->input->unread.start += strlen("@none");
    while (turn->placement_count < BOARD_MAX_CELLS && peek_placement(log)) {
        const Span word = peek_word(log);
        if (!read_placement(word, &entry->placements[turn->placement_count++], error))
            return false;
        log->input->unread.start = word.end;
    }
    return true;
}

static bool read_keyword(LogReader *log, Span word, LogEntry *entry, Error *error)
{
    const ReadOptions *options = &log->options.read;
    Frame *frame = &entry->frame;
    Span line;
    entry->kind = span_is_any_case(word, "start") ? ENTRY_START : ENTRY_EXPECT;
    if (input_line(log->input, &line, error) != NEXT_FOUND)
        return false;
    line.start += span_length(word);
    line = span_trim(span_cut(&line, '#'), " \t,");
    Span rest = line;
    const Span first = span_take_word(&rest);
    entry->has_board = !span_is_empty(first) && !span_has(first, '=');
    frame_begin(frame, entry->line, NULL);
    if (entry->kind == ENTRY_EXPECT && span_is_empty(line))
        return refuse(error, "'expect' asserts nothing",
                      "follow it with a board in line form, or fields");
    if (!entry->has_board)
        return fields_read(&frame->fields, &line, error);
    if (!line_form_begins(line, options) && !is_digit(*line.start))
        return refuse_after_keyword(first, error);
    return line_form_take(&line, options, frame, error) &&
           fields_read(&frame->fields, &line, error) &&
           frame_finish(frame, entry->kind == ENTRY_EXPECT, options, error);
}

/* Takes the next move, or returns NO_DIRECTION if what comes next is something else. */
static Direction take_move(LogReader *log)
{
    OwnState *state = log->state;
    Input *input = log->input;
    if (!state->in_keys) {
        const Span word = peek_word(log);
        const Direction named = direction_find(word);
        if (named != NO_DIRECTION) {
            input->unread.start = word.end;
            return named;
        }
        if (is_keyword(log, word) || !is_keys(log->options.read.keys, word))
            return NO_DIRECTION;
    }
    if (input_peek(input, 0) == (unsigned char)ARROW[0])
        input_peek(input, ARROW_LENGTH - 1);
    const Direction direction = keys_take(log->options.read.keys, &input->unread);
    state->in_keys = direction == NO_DIRECTION || !ends_word(log, 0);
    return direction;
}

static bool read_entry(LogReader *log, LogEntry *entry, Error *error)
{
    OwnState *state = log->state;
    const Direction direction = state->is_holding ? state->held : take_move(log);
    state->is_holding = false;
    if (direction != NO_DIRECTION)
        return read_turn(log, direction, entry, error);
    const Span word = peek_word(log);
    if (!state->in_keys && is_keyword(log, word))
        return read_keyword(log, word, entry, error);
    if (!state->in_keys && span_has(word, '@'))
        return read_turn(log, NO_DIRECTION, entry, error);
    return !log->options.is_probe && refuse_word(log, word, error);
}

static Next next(LogReader *log, LogEntry *entry, Error *error)
{
    const OwnState *state = log->state;
    if (!state->is_holding && !state->in_keys && !find_word(log, true))
        return NEXT_NONE;
    entry->line = log->input->line;
    entry->offset = input_offset(log->input);
    return read_entry(log, entry, error) ? NEXT_FOUND : error_at(error, entry->line);
}

/* Nearly all of a long log passes through here. Two things are left for take_move: a word shorter
 * than WORD_MAX, which may be a name, and a last key that a placement may follow. */
static void add_keys(LogReader *log, Run *run)
{
    OwnState *state = log->state;
    Span *unread = &log->input->unread;
    const uint8_t *meanings = log->options.read.keys->directions;
    const unsigned char *bytes = (const unsigned char *)unread->start;
    const size_t room = (size_t)(RUN_MAX - run->count);
    const size_t limit = span_length(*unread) < room ? span_length(*unread) : room;
    uint8_t *directions = run->turns + run->count;
    size_t count = 0;
    /* Four at a time, as NO_DIRECTION is a bit that no direction has. */
    for (; count + 4 <= limit; count += 4) {
        const uint8_t four[] = {meanings[bytes[count]], meanings[bytes[count + 1]],
                                meanings[bytes[count + 2]], meanings[bytes[count + 3]]};
        if ((four[0] | four[1] | four[2] | four[3]) & NO_DIRECTION)
            break;
        memcpy(directions + count, four, sizeof four);
    }
    while (count < limit && (directions[count] = meanings[bytes[count]]) != NO_DIRECTION)
        count++;
    if (count < (state->in_keys ? 1 : WORD_MAX))
        return;
    state->in_keys = count == limit || bytes[count] != '\n';
    count -= state->in_keys;
    unread->start += count + !state->in_keys;
    log->input->line += !state->in_keys;
    run->count += (int)count;
}

/* The same for a log that gives its tiles. It takes moves such as "L 2@r1c3" for as long as another
 * key or a line end follows, which shows that the turn has no second placement. */
static void add_given_turns(LogReader *log, Run *run)
{
    enum { TAIL = sizeof " 2@r1c3" - 1, LOOKAHEAD = sizeof "right 2@r1c3 L " };
    const uint8_t *meanings = log->options.read.keys->directions;
    Input *input = log->input;
    Span rest = input->unread;
    int64_t line = input->line;
    while (span_length(rest) >= LOOKAHEAD) {
        const char *tail = rest.start + 1;
        Direction direction = meanings[(unsigned char)*rest.start];
        if (*tail != ' ') {
            while (tail < rest.start + strlen("right") && is_letter(*tail))
                tail++;
            direction = direction_find((Span){rest.start, tail});
        }
        const bool ends_line = tail[TAIL] == '\n';
        if (direction == NO_DIRECTION || tail[0] != ' ' || memcmp(tail + 2, "@r", 2) != 0 ||
            tail[5] != 'c' ||
            !(ends_line ||
              (tail[TAIL] == ' ' && is_letter(tail[TAIL + 1]) && tail[TAIL + 2] == ' ')) ||
            !run_add(run, direction, (Placement){tail[1] - '0', tail[4] - '1', tail[6] - '1'}))
            break;
        rest.start = tail + TAIL + 1;
        if (ends_line && run->count < RUN_MAX)
            run_note_line(run, line + 1);
        line += ends_line;
    }
    input->unread = rest;
    input->line = line;
}

/* As find_word, but quicker where a line starts with a letter. */
static bool finds_next(const LogReader *log, const Run *run)
{
    return is_letter(span_first(log->input->unread)) || find_word(log, run->count == 0);
}

static void next_run(LogReader *log, Run *run)
{
    OwnState *state = log->state;
    while (!state->is_holding && run->count < RUN_MAX && (state->in_keys || finds_next(log, run))) {
        const int count = run->count;
        run_note_line(run, log->input->line);
        add_keys(log, run);
        if (run->count == count && !state->in_keys)
            add_given_turns(log, run);
        if (run->count > count && !state->in_keys)
            continue;
        if ((state->held = take_move(log)) == NO_DIRECTION)
            return;
        state->is_holding = !state->in_keys && peek_placement(log);
        if (!state->is_holding)
            run->turns[run->count++] = (uint8_t)state->held;
    }
}

const LogFormat own_format = {
    .name = "log",
    .state_size = sizeof(OwnState),
    .next = next,
    .next_run = next_run,
};
