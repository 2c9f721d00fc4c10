/* Our own log format, which is also how moves are given as arguments:
 *
 *     start seed=7
 *     left, UP  LLRD   # a word is a direction's name or a run of keys
 *     right 8@r4c1     # a move is joined by the placements that follow it on its line
 *     expect moves=7
 *
 * A line or a run of keys may be of any length, so nothing here looks further ahead than one short
 * word. The file has three parts: words, entries, and what tells a log from other text. */
#include "log/own.h"

#include "base/guess.h"
#include "base/input.h"
#include "base/number.h"
#include "base/span.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/keys.h"
#include "game/turn.h"
#include "play/run.h"
#include "read/compact.h"
#include "read/frame.h"
#include "read/options.h"

#include <string.h>

/* Longer than any word but a run of keys. */
enum { WORD_MAX = 24 };

#define NO_BREAK_SPACE "\xC2\xA0"
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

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

/* Steps over separators, up to the next word, comment or line end. No-break spaces count, as they
 * come from web pages, and so do byte-order marks, from files that were joined. */
static void skip_separators(const LogReader *log)
{
    Input *input = log->input;
    while (!input_is_far_ahead(input)) {
        if (is_separator(log, input_peek(input, 0)))
            input_take(input);
        else if (!input_skip(input, NO_BREAK_SPACE) && !input_skip(input, BYTE_ORDER_MARK))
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

/* The word of a log that this one may have been meant to be. */
static Guess guess_word(const LogReader *log, Span word)
{
    Guess guess = {.word = word};
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        guess_consider(&guess, direction_name(direction));
    for (int index = 0; index < 2 && !log->options.is_arguments; index++)
        guess_consider(&guess, index == 0 ? "start" : "expect");
    return guess;
}

static bool refuse_word(const LogReader *log, Span word, Error *error)
{
    const bool has_initials = keys_are_initials(log->options.read.keys);
    if (is_digit(*word.start) && has_initials)
        return refuse(error, PHRASE("%s is not a move", quote(word).text),
                      "programs number the directions in different orders, so say which with "
                      "--keys, as in --keys 0123=URDL");
    const char *keys = span_is_empty(span_trim(word, "wasdWASD"))   ? "wasd"
                       : span_is_empty(span_trim(word, "hjklHJKL")) ? "hjkl"
                                                                    : NULL;
    if (keys != NULL && has_initials)
        return refuse(error, PHRASE("%s is not a move", quote(word).text),
                      PHRASE("to play with those keys, give --keys %s", keys));
    const Guess guess = guess_word(log, word);
    return refuse(
        error, PHRASE("%s is not a move", quote(word).text),
        guess_cure(
            &guess, "",
            has_initials
                ? "write left, up, right, down or their initials, or name other keys with --keys"
                : "write left, up, right, down or the --keys, which replace the initials")
            .text);
}

static bool refuse_after_keyword(Span word, Error *error)
{
    return refuse(error, PHRASE("%s is neither a board in line form nor a field", quote(word).text),
                  "put moves on the next line");
}

typedef struct {
    bool in_keys;    /* Part of a run of keys has been taken. */
    bool is_holding; /* A Run ended at a move that turned out to have a placement. */
    Direction held;  /* That move, which the next entry begins with. */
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

/* As add_keys, for a log that gives its tiles. It takes moves such as "L 2@r1c3" for as long as
 * another key or a line end follows, which shows that the turn has no second placement. */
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

/* Longer than the first row of any board in line form. */
enum { LINE_PEEK = 1024 };

static void skip_word(const LogReader *log, Span word)
{
    log->input->unread.start = word.end;
    skip_separators(log);
}

/* "start seed=7" opens a game, and "Start game" is a title. */
static Opening look_at_keyword(const LogReader *log, Span word, Error *error)
{
    Input *input = log->input;
    const bool is_start = span_is_any_case(word, "start");
    size_t length = 0;
    skip_word(log, word);
    while (length < LINE_PEEK && input_peek(input, length) >= ' ')
        length++;
    const Span rest = {input->unread.start, input->unread.start + length};
    if (fields_begin(rest) || line_form_begins(rest, &log->options.read))
        return is_start ? OPENS_GAME : OPENS_LOG;
    word = peek_word(log);
    refuse_after_keyword(word, error);
    return is_letter(span_first(word)) && !span_has(word, '=') ? OPENS_TEXT : OPENS_LOG;
}

/* If `is_first` is set and the word is a move, the next word is looked at too, because a title may
 * start as "Up to you" does. */
static Opening look_at_word(const LogReader *log, bool is_first, Error *error)
{
    const Span word = peek_word(log);
    if (is_keyword(log, word))
        return is_first ? look_at_keyword(log, word, error) : OPENS_LOG;
    if (span_is_any_case(word, "@none") || (is_digit(span_first(word)) && span_has(word, '@')))
        return OPENS_LOG;
    if (direction_find(word) == NO_DIRECTION && !is_keys(log->options.read.keys, word)) {
        refuse_word(log, word, error);
        return span_is_empty(span_trim(word, "01234")) ? OPENS_NUMBER
               : guess_word(log, word).name != NULL    ? OPENS_TYPO
                                                       : OPENS_TEXT;
    }
    if (!is_first || span_length(word) == WORD_MAX)
        return OPENS_LOG;
    skip_word(log, word);
    return look_at_word(log, false, error);
}

Opening log_opening(const LogReader *log, Error *error)
{
    const InputMark mark = input_mark(log->input, input_place(log->input));
    const Opening opening = find_word(log, true) ? look_at_word(log, true, error) : OPENS_LOG;
    error->line = log->input->line;
    input_return(log->input, mark);
    return opening;
}

/* Some programs print a line such as "start seed=7" above their boards, so the word after it must
 * be of a log too. */
static bool goes_on_as_log(const LogReader *log, Error *error)
{
    Span line;
    if (input_line(log->input, &line, error) != NEXT_FOUND || !fields_begin(line) ||
        !find_word(log, true))
        return true;
    const Opening opening = look_at_word(log, false, error);
    error->line = log->input->line;
    return opening == OPENS_LOG || opening == OPENS_TYPO;
}

bool log_opens_game_file(const LogReader *log, Error *error)
{
    const InputMark mark = input_mark(log->input, input_place(log->input));
    const bool is_game = find_word(log, true) && is_keyword(log, peek_word(log)) &&
                         look_at_keyword(log, peek_word(log), error) == OPENS_GAME;
    const bool goes_on = is_game && goes_on_as_log(log, error);
    if (goes_on || !is_game)
        error->line = 0;
    input_return(log->input, mark);
    return goes_on;
}
