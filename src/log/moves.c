/* Our own log format, which is also how moves are given as arguments. A line may be of any length,
 * so this looks no further ahead than one short word. */
#include "base/number.h"
#include "log/log.h"
#include "read/word.h"

/* Longer than any word but a run of keys. */
enum { WORD_MAX = 24 };

/* An arrow is these two bytes, then FIRST_ARROW plus its direction. */
#define ARROW "\xE2\x86"
enum { ARROW_LENGTH = 3, FIRST_ARROW = 0x90 };

#define NO_BREAK_SPACE "\xC2\xA0"

static bool is_separator(int byte)
{
    return is_blank(byte) || byte == ',' || byte == '\f' || byte == '\v';
}

/* Whether the byte this far ahead is past the end of a word. */
static bool ends_word(const Log *log, size_t ahead)
{
    const int byte = input_peek(log->input, ahead);
    if (byte == (unsigned char)NO_BREAK_SPACE[0])
        return input_peek(log->input, ahead + 1) == (unsigned char)NO_BREAK_SPACE[1];
    return byte <= ',' && (byte == INPUT_END || byte == '\n' || is_separator(byte) ||
                           (byte == '#' && !log->is_arguments));
}

/* No-break spaces come from web pages, and byte-order marks from files that were joined. */
static void skip_separators(Input *input)
{
    for (;;) {
        if (is_separator(input_peek(input, 0)))
            input_take(input);
        else if (!input_skip(input, NO_BREAK_SPACE) && !input_skip(input, "\xEF\xBB\xBF"))
            return;
    }
}

/* Moves to the next word. False at the end or, unless it `may_wait`, at a line not yet read. */
static bool find_word(const Log *log, bool may_wait)
{
    Input *input = log->input;
    while (may_wait || !span_is_empty(input->unread)) {
        skip_separators(input);
        if (!ends_word(log, 0))
            return true;
        for (int byte = 0; byte != '\n';)
            if ((byte = input_take(input)) == INPUT_END)
                return false;
    }
    return false;
}

/* The next word, or its first WORD_MAX bytes. */
static Span peek_word(const Log *log)
{
    size_t length = 0;
    while (length < WORD_MAX && !ends_word(log, length))
        length++;
    return (Span){log->input->unread.start, log->input->unread.start + length};
}

/* Takes one key or arrow and returns its direction, or KEY_NONE. */
static int take_key(const Keys *keys, Span *rest)
{
    Span after = *rest;
    int direction = keys->directions[(unsigned char)*after.start];
    if (direction == KEY_NONE && span_skip(&after, ARROW) &&
        (span_first(after) & ~3) == FIRST_ARROW)
        direction = span_first(after) - FIRST_ARROW;
    if (direction != KEY_NONE)
        rest->start = after.start + 1;
    return direction;
}

static bool is_run(const Keys *keys, Span word)
{
    const size_t unjudged = span_length(word) == WORD_MAX ? ARROW_LENGTH - 1 : 0;
    while (span_length(word) > unjudged)
        if (take_key(keys, &word) == KEY_NONE)
            return false;
    return true;
}

static int named_direction(Span word)
{
    Direction direction = LEFT;
    while (direction <= DOWN && !span_is_any_case(word, direction_name(direction)))
        direction++;
    return (int)direction;
}

static bool is_keyword(const Log *log, Span word)
{
    return !log->is_arguments &&
           (span_is_any_case(word, "start") || span_is_any_case(word, "expect"));
}

static bool refuse_word(const Log *log, Span word, Error *error)
{
    const bool has_initials = strncmp(log->keys->keys, INITIALS, DIRECTION_COUNT) == 0;
    if (is_digit(*word.start) && has_initials)
        return error_set(error,
                         "%s is not a move; programs number the directions in different orders, so "
                         "say which with --keys, as in --keys 0123=URDL%s",
                         quote(word).text,
                         log->is_arguments ? "" : "; if this is a board, name it after the log");
    Guess guess = {.word = word};
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        guess_consider(&guess, direction_name(direction));
    for (int index = 0; index < 2 && !log->is_arguments; index++)
        guess_consider(&guess, index == 0 ? "start" : "expect");
    return error_set(
        error, "%s is not a move; %s", quote(word).text,
        guess_cure(
            &guess, "",
            has_initials
                ? "write left, up, right, down or their initials, or name other keys with --keys"
                : "write left, up, right, down or the --keys, which replace the initials")
            .text);
}

/* Whether a placement or @none comes next on this line. */
static bool peek_placement(const Log *log)
{
    if (input_peek(log->input, 0) == '\n')
        return false;
    skip_separators(log->input);
    return span_has(peek_word(log), '@');
}

static bool read_placement(Log *log, Span word, Event *event, Error *error)
{
    uint64_t tile, row, column;
    Span rest = word;
    if (span_is_any_case(word, "@none"))
        return error_set(error, "'@none' must come directly after a move, on its line");
    if (!number_take(&rest, TILE_MAX, &tile) || !tile_is_valid((Tile)tile) ||
        !(span_skip(&rest, "@r") || span_skip(&rest, "@R")) || !number_take(&rest, 99, &row) ||
        !(span_skip(&rest, "c") || span_skip(&rest, "C")) || !number_read(rest, 99, &column) ||
        row == 0 || column == 0 || span_length(word) == WORD_MAX)
        return error_set(error,
                         "%s is not a placement; write a tile up to 2^48, its row and its column, "
                         "counted from 1, as in 4@r1c3",
                         quote(word).text);
    log->input->unread.start = word.end;
    event->kind = EVENT_STEP;
    event->step = (Step){
        .kind = STEP_PLACE, .tile = (Tile)tile, .row = (int)row - 1, .column = (int)column - 1};
    event->placement_follows = peek_placement(log);
    return true;
}

static bool read_keyword(Log *log, Span word, Event *event, Error *error)
{
    event->kind = span_is_any_case(word, "start") ? EVENT_START : EVENT_EXPECT;
    Span line;
    if (input_line(log->input, &line, error) != NEXT_FOUND)
        return false;
    line.start += span_length(word);
    line = span_trim(span_cut(&line, '#'), " \t,");
    Span first = line;
    event->has_board = !span_is_empty(line) && !span_has(span_take_word(&first), '=');
    event->found.fields = (Fields){0};
    game_reset(&event->found.game);
    if (event->kind == EVENT_EXPECT && span_is_empty(line))
        return error_set(
            error, "'expect' asserts nothing; follow it with a board in line form, or fields");
    if (event->has_board && !word_is_line_form(line) && !is_digit(*line.start))
        return error_set(
            error, "%s is neither a board in line form nor a field; put moves on the next line",
            quote(span_take_word(&line)).text);
    return event->has_board ? word_read_line_form(&line, &log->reading, event->kind == EVENT_EXPECT,
                                                  &event->found, error)
                            : fields_read(&event->found.fields, &line, error);
}

/* Nearly all of a long log passes through here. It leaves the last key of each word, which a
 * placement may follow, and all of a word that is too short to be surely a run. */
static void add_inner_keys(Log *log, Event *event)
{
    Span *unread = &log->input->unread;
    const uint8_t *directions = log->keys->directions;
    const unsigned char *bytes = (const unsigned char *)unread->start;
    const size_t room = (size_t)(RUN_MAX - event->count);
    const size_t limit = span_length(*unread) < room ? span_length(*unread) : room;
    uint8_t *run = event->directions + event->count;
    size_t count = 0;
    while (count < limit && (run[count] = directions[bytes[count]]) != KEY_NONE)
        count++;
    if (count < (log->in_run ? 1 : WORD_MAX))
        return;
    log->in_run = true;
    unread->start += count - 1;
    event->count += (int)count - 1;
}

/* Takes the next move and returns its direction, or KEY_NONE if the next word is something else. */
static int take_move(Log *log, Event *event)
{
    Input *input = log->input;
    if (log->wants_runs)
        add_inner_keys(log, event);
    if (!log->in_run) {
        const Span word = peek_word(log);
        const int named = named_direction(word);
        if (named != KEY_NONE) {
            input->unread.start = word.end;
            return named;
        }
        if (is_keyword(log, word) || !is_run(log->keys, word))
            return KEY_NONE;
    }
    if (input_peek(input, 0) == (unsigned char)ARROW[0])
        input_peek(input, ARROW_LENGTH - 1);
    const int direction = take_key(log->keys, &input->unread);
    log->in_run = direction == KEY_NONE || !ends_word(log, 0);
    return direction;
}

static Next read_slide(Log *log, Event *event)
{
    const Span word = peek_word(log);
    log->is_holding = false;
    event->kind = EVENT_STEP;
    event->step = log->held;
    if (span_is_any_case(word, "@none"))
        log->input->unread.start = word.end;
    event->placement_follows = peek_placement(log);
    return NEXT_FOUND;
}

static bool read_other_word(Log *log, Event *event, Error *error)
{
    const Span word = peek_word(log);
    if (!log->in_run && is_keyword(log, word))
        return read_keyword(log, word, event, error);
    if (!log->in_run && span_has(word, '@'))
        return read_placement(log, word, event, error);
    return !log->is_probe && refuse_word(log, word, error);
}

Next moves_next(Log *log, Event *event, Error *error)
{
    const int most = log->wants_runs ? RUN_MAX : 1;
    event->count = event->line_count = 0;
    event->line = log->input->line;
    while (!log->is_holding && event->count < most &&
           (log->in_run || find_word(log, event->count == 0))) {
        if (event->count == 0) {
            event->line = error->line = log->input->line;
            event->offset = input_offset(log->input);
        }
        event->lines[event->line_count].number = log->input->line;
        event->lines[event->line_count++].first = event->count;
        const int direction = take_move(log, event);
        if (direction == KEY_NONE && event->count == 0)
            return read_other_word(log, event, error) ? NEXT_FOUND : NEXT_FAILED;
        if (direction == KEY_NONE)
            break;
        log->held = (Step){.kind = STEP_SLIDE, .direction = (Direction)direction};
        log->is_holding = !log->in_run && peek_placement(log);
        if (!log->is_holding)
            event->directions[event->count++] = (uint8_t)direction;
    }
    if (event->count == 0)
        return log->is_holding ? read_slide(log, event) : NEXT_NONE;
    event->kind = log->wants_runs ? EVENT_RUN : EVENT_STEP;
    event->step = (Step){.kind = STEP_MOVE, .direction = (Direction)event->directions[0]};
    return NEXT_FOUND;
}
