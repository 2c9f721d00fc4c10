/* Our own log format, which is also how moves are given as arguments:
 *
 *     start seed=7
 *     left, UP  LLRD   # a word is a direction's name or a run of keys
 *     right 8@r4c1     # a move is joined by the placements that follow it on its line
 *     expect moves=7
 *
 * A line or a run of keys may be of any length, so this looks no further ahead than one short word.
 */
#include "log/own.h"

#include "base/number.h"
#include "read/word.h"

/* Longer than any word but a run of keys. */
enum { WORD_MAX = 24 };

/* Longer than the first row of any board in line form. */
enum { LINE_FORM_PEEK = 1024 };

#define NO_BREAK_SPACE "\xC2\xA0"

typedef struct {
    bool in_keys;    /* part of a run of keys has been taken */
    bool is_holding; /* a run ended at a move that turned out to have a placement */
    Direction held;
} OwnState;

/* Brackets and quotes are among them so that a list such as ["LEFT", "UP"] is a log. */
static bool is_separator(const LogReader *log, int byte)
{
    switch (byte) {
    case ' ':
    case '\t':
    case ',':
    case '\f':
    case '\v':
        return true;
    case '[':
    case ']':
    case '"':
    case '\'':
    case ';':
        return !log->options.is_arguments &&
               log->options.read.keys->directions[byte] == NO_DIRECTION;
    default:
        return false;
    }
}

/* Whether the byte this far ahead is past the end of a word. */
static bool ends_word(const LogReader *log, size_t ahead)
{
    const int byte = input_peek(log->input, ahead);
    if (is_letter(byte) || is_digit(byte))
        return false;
    if (byte == (unsigned char)NO_BREAK_SPACE[0])
        return input_peek(log->input, ahead + 1) == (unsigned char)NO_BREAK_SPACE[1];
    return byte == INPUT_END || byte == '\n' || is_separator(log, byte) ||
           (byte == '#' && !log->options.is_arguments);
}

/* No-break spaces come from web pages, and byte-order marks from files that were joined. */
static void skip_separators(const LogReader *log)
{
    Input *input = log->input;
    while (!input_is_far_ahead(input)) {
        if (is_separator(log, input_peek(input, 0)))
            input_take(input);
        else if (!input_skip(input, NO_BREAK_SPACE) && !input_skip(input, "\xEF\xBB\xBF"))
            return;
    }
}

/* Moves to the next word. False at the end or, unless it `may_wait`, at a line not yet read. */
static bool find_word(const LogReader *log, bool may_wait)
{
    Input *input = log->input;
    while (may_wait || !span_is_empty(input->unread)) {
        skip_separators(log);
        if (!ends_word(log, 0))
            return true;
        for (int byte = 0; byte != '\n';)
            if ((byte = input_take(input)) == INPUT_END || input_is_far_ahead(input))
                return false;
    }
    return false;
}

/* The next word, or its first WORD_MAX bytes. */
static Span peek_word(const LogReader *log)
{
    size_t length = 0;
    while (length < WORD_MAX && !ends_word(log, length))
        length++;
    return (Span){log->input->unread.start, log->input->unread.start + length};
}

/* The end of a word that was cut short may be half an arrow, and is not judged. */
static bool is_keys(const Keys *keys, Span word)
{
    const size_t unjudged = span_length(word) == WORD_MAX ? ARROW_LENGTH - 1 : 0;
    while (span_length(word) > unjudged)
        if (keys_take(keys, &word) == NO_DIRECTION)
            return false;
    return true;
}

static bool is_keyword(const LogReader *log, Span word)
{
    return !log->options.is_arguments &&
           (span_is_any_case(word, "start") || span_is_any_case(word, "expect"));
}

static bool refuse_word(const LogReader *log, Span word, Error *error)
{
    const bool has_initials = strncmp(log->options.read.keys->keys, INITIALS, DIRECTION_COUNT) == 0;
    if (is_digit(*word.start) && has_initials)
        return error_set(error,
                         "%s is not a move; programs number the directions in different orders, so "
                         "say which with --keys, as in --keys 0123=URDL",
                         quote(word).text);
    Guess guess = {.word = word};
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        guess_consider(&guess, direction_name(direction));
    for (int index = 0; index < 2 && !log->options.is_arguments; index++)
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
        return error_set(error, "'@none' must come directly after a move, on its line");
    if (!number_take(&rest, TILE_MAX, &tile) || !tile_is_valid((Tile)tile) ||
        !(span_skip(&rest, "@r") || span_skip(&rest, "@R")) || !number_take(&rest, 99, &row) ||
        !(span_skip(&rest, "c") || span_skip(&rest, "C")) || !number_read(rest, 99, &column) ||
        row == 0 || column == 0 || span_length(word) == WORD_MAX)
        return error_set(error,
                         "%s is not a placement; write a tile up to 2^48, its row and its column, "
                         "counted from 1, as in 4@r1c3",
                         quote(word).text);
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

static bool refuse_after_keyword(Span word, Error *error)
{
    return error_set(error,
                     "%s is neither a board in line form nor a field; put moves on the next line",
                     quote(word).text);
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
    frame->any_shape = entry->kind == ENTRY_EXPECT;
    if (entry->kind == ENTRY_EXPECT && span_is_empty(line))
        return error_set(
            error, "'expect' asserts nothing; follow it with a board in line form, or fields");
    if (!entry->has_board)
        return fields_read(&frame->fields, &line, error);
    if (!word_is_line_form(line) && !is_digit(*line.start))
        return refuse_after_keyword(first, error);
    return word_read_line_form(&line, false, options, frame, error) &&
           frame_finish(frame, options, error) == NEXT_FOUND;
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

/* Nearly all of a long log passes through here. It leaves the last key of each word, which a
 * placement may follow, and all of a word that is too short to be surely a run of keys. */
static void add_inner_keys(LogReader *log, Run *run)
{
    OwnState *state = log->state;
    Span *unread = &log->input->unread;
    const uint8_t *meanings = log->options.read.keys->directions;
    const unsigned char *bytes = (const unsigned char *)unread->start;
    const size_t room = (size_t)(RUN_MAX - run->count);
    const size_t limit = span_length(*unread) < room ? span_length(*unread) : room;
    uint8_t *directions = run->directions + run->count;
    size_t count = 0;
    while (count < limit && (directions[count] = meanings[bytes[count]]) != NO_DIRECTION)
        count++;
    if (count < (state->in_keys ? 1 : WORD_MAX))
        return;
    state->in_keys = true;
    unread->start += count - 1;
    run->count += (int)count - 1;
}

static void next_run(LogReader *log, Run *run)
{
    OwnState *state = log->state;
    while (!state->is_holding && run->count < RUN_MAX &&
           (state->in_keys || find_word(log, run->count == 0))) {
        run->words[run->word_count].line = log->input->line;
        run->words[run->word_count++].first = run->count;
        add_inner_keys(log, run);
        if ((state->held = take_move(log)) == NO_DIRECTION)
            return;
        state->is_holding = !state->in_keys && peek_placement(log);
        if (!state->is_holding)
            run->directions[run->count++] = (uint8_t)state->held;
    }
}

/* For a keyword, with the input at the word after it. */
static Opening opening_of_keyword(const LogReader *log, bool is_start)
{
    const Span word = peek_word(log);
    Span name = word;
    if (span_has(word, '=') && field_find(span_cut(&name, '=')) != FIELD_COUNT)
        return is_start ? OPENS_GAME : OPENS_LOG;
    /* The commas of a board end a word, so the board is looked at as a whole. */
    size_t length = 0;
    while (length < LINE_FORM_PEEK && input_peek(log->input, length) >= ' ')
        length++;
    if (word_is_line_form((Span){log->input->unread.start, log->input->unread.start + length}))
        return is_start ? OPENS_GAME : OPENS_LOG;
    return is_letter(input_peek(log->input, 0)) && !span_has(peek_word(log), '=') ? OPENS_TEXT
                                                                                  : OPENS_LOG;
}

static bool is_move(const LogReader *log, Span word)
{
    return direction_find(word) != NO_DIRECTION || is_keys(log->options.read.keys, word);
}

static Opening opening_of_word(const LogReader *log, Error *error)
{
    const Span word = peek_word(log);
    const bool is_number = span_is_empty(span_trim(word, "01234"));
    if (is_keyword(log, word)) {
        const bool is_start = span_is_any_case(word, "start");
        log->input->unread.start = word.end;
        skip_separators(log);
        if (error != NULL)
            refuse_after_keyword(peek_word(log), error);
        return opening_of_keyword(log, is_start);
    }
    if (is_move(log, word) || span_is_any_case(word, "@none") ||
        (is_digit(*word.start) && span_has(word, '@')))
        return OPENS_LOG;
    if (error != NULL)
        refuse_word(log, word, error);
    return is_number ? OPENS_NUMBER : OPENS_TEXT;
}

Opening own_opening(const LogReader *log, Error *error)
{
    const InputMark mark = input_mark(log->input, input_place(log->input));
    Opening opening = find_word(log, true) ? opening_of_word(log, error) : OPENS_LOG;
    /* A title may start with a move, as "Up to you" does. */
    const Span word = peek_word(log);
    if (opening == OPENS_LOG && !log->options.needs_start && is_move(log, word) &&
        span_length(word) < WORD_MAX) {
        log->input->unread.start = word.end;
        skip_separators(log);
        opening = ends_word(log, 0) ? OPENS_LOG : opening_of_word(log, error);
    }
    if (error != NULL)
        error->line = log->input->line;
    input_return(log->input, mark);
    return opening;
}

const LogFormat own_format = {
    .name = "log",
    .is_written = true,
    .state_size = sizeof(OwnState),
    .next = next,
    .next_run = next_run,
    .mismatch = "",
};
