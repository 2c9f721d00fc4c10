/* The replays of 2048verse, a game a line: ROWSxCOLS-TAG_, then a record for each turn. A record is
 * three digits in base 128, which pack a direction and a new tile. In
 *
 *     2x2-1_000 00g 012          (without the spaces)
 *
 * the first two records only place the starting tiles, and the third is left with a 2 on r2c1.
 *
 * The digits are 0-9, a-z, A-Z, U+00C0 to U+00FF, U+00A4 and U+00BE, most significant first. Bits 0
 * and 1 of a record are the direction (up, down, left, right), 2 and 3 the tile (0 for a 2, 1 for a
 * 4), 4 to 6 its column, and 7 to 9 its row. The rest is timing. */
#include "log/verse.h"

#include "base/error.h"
#include "base/input.h"
#include "base/number.h"
#include "base/span.h"
#include "game/board.h"
#include "game/game.h"
#include "game/turn.h"
#include "play/run.h"
#include "read/frame.h"

#include <limits.h>

enum { HEADER_MAX = 40, RECORD_DIGITS = 3, RECORD_BYTES_MAX = 6, LOOKAHEAD = 4096 };

/* What the site's older replays start with. They have one character for each turn. */
#define OLD_HEADER "replay_"

typedef enum { FORM_UNKNOWN, FORM_LATIN1, FORM_UTF8 } TextForm;

typedef struct {
    TextForm form;                 /* The encoding is unknown until a byte is not ASCII. */
    bool in_game;                  /* A game's header has been read. */
    int16_t values[UCHAR_MAX + 1]; /* The result of value_of for each byte. */
} VerseState;

/* Steps over the header, if the text starts with one. */
static bool skip_header(Span *text, uint64_t *rows, uint64_t *columns)
{
    if (!number_take(text, 99, rows) || !span_skip(text, "x") || !number_take(text, 99, columns) ||
        !span_skip(text, "-") || !span_has(*text, '_'))
        return false;
    span_cut(text, '_');
    return true;
}

static Span peek_header(Input *input)
{
    size_t length = 0;
    for (int byte = 0;
         length < HEADER_MAX && byte != '_' && (byte = input_peek(input, length)) > ' ';)
        length++;
    return (Span){input->unread.start, input->unread.start + length};
}

/* A title such as "replay_3.txt" starts as an old game does, but is no whole input. */
static bool is_old_game(Input *input)
{
    size_t length = 0;
    if (!span_is(peek_header(input), OLD_HEADER))
        return false;
    while (length < LOOKAHEAD && input_peek(input, length) >= ' ')
        length++;
    return length > HEADER_MAX || input_peek(input, length + 1) == INPUT_END;
}

static bool detect(const LogReader *log)
{
    uint64_t rows, columns;
    log_skip_space(log->input);
    if (log->options.read.template != NULL)
        return false;
    Span header = peek_header(log->input);
    return skip_header(&header, &rows, &columns) || is_old_game(log->input);
}

static bool is_utf8_digit(int first, int second)
{
    return (first == 0xC3 && (second & ~0x3F) == 0x80) ||
           (first == 0xC2 && (second == 0xA4 || second == 0xBE));
}

/* Four pairs of Latin-1 digits are also one digit in UTF-8. Any other high byte settles it. */
static TextForm detect_form(Input *input)
{
    for (size_t ahead = 0; ahead < LOOKAHEAD && input_peek(input, ahead) != INPUT_END; ahead++) {
        const int byte = input_peek(input, ahead);
        if (byte >= 0x80 && !is_utf8_digit(byte, input_peek(input, ++ahead)))
            return FORM_LATIN1;
    }
    return FORM_UTF8;
}

/* The value of a digit in Latin-1, or -1. */
static int value_of(int character)
{
    if (character >= 0xC0)
        return 62 + character - 0xC0;
    if (character == 0xA4 || character == 0xBE)
        return character == 0xA4 ? 126 : 127;
    return digit_value(character) + (character >= 'A' && character <= 'Z' ? 26 : 0);
}

/* Takes a digit from text that holds all of it, and returns its value or -1. */
static inline int take_digit(const VerseState *state, Span *text)
{
    const int first = (unsigned char)*text->start++;
    if (first < 0x80 || state->form == FORM_LATIN1)
        return state->values[first];
    return state->form == FORM_UTF8 && is_utf8_digit(first, span_first(*text))
               ? state->values[(first & 3) << 6 | (*text->start++ & 0x3F)]
               : -1;
}

static Direction direction_of(int record)
{
    static const Direction directions[] = {UP, DOWN, LEFT, RIGHT};
    return directions[record & 3];
}

static Placement placement_of(int record)
{
    return (Placement){
        .tile = (Tile)2 << (record >> 2 & 3), .column = record >> 4 & 7, .row = record >> 7 & 7};
}

static bool read_record(LogReader *log, LogEntry *entry, Error *error)
{
    VerseState *state = log->state;
    Input *input = log->input;
    int record = 0;
    for (int index = 0; index < RECORD_DIGITS; index++) {
        const int byte = input_peek(input, 0);
        if (byte == INPUT_END || byte == '\n')
            return refuse(error, "the 2048verse game ends inside a record",
                          "it may have been cut off");
        if (byte >= 0x80 && state->form == FORM_UNKNOWN)
            state->form = detect_form(input);
        input_peek(input, byte >= 0x80 && state->form == FORM_UTF8);
        const int digit = take_digit(state, &input->unread);
        if (digit < 0)
            return refuse(error, PHRASE("byte 0x%02x is not a 2048verse digit", (unsigned)byte),
                          "save the file as Latin-1 or UTF-8");
        record = record << 7 | digit;
    }
    entry_begin_turn(entry, direction_of(record));
    entry->placements[entry->turn.placement_count++] = placement_of(record);
    return entry->placements[0].tile <= 4 ||
           refuse(error, "the 2048verse record has a tile that is neither a 2 nor a 4",
                  "the file may be damaged");
}

static void next_run(LogReader *log, Run *run)
{
    const VerseState *state = log->state;
    Span *unread = &log->input->unread;
    run_note_line(run, log->input->line);
    for (Span rest = *unread; state->in_game && span_length(rest) >= RECORD_BYTES_MAX;
         unread->start = rest.start) {
        /* The first digit is only timing. */
        const int first = take_digit(state, &rest), second = take_digit(state, &rest),
                  third = take_digit(state, &rest), record = second * 128 + third;
        if ((first | second | third) < 0 ||
            !run_add(run, direction_of(record), placement_of(record)))
            break;
    }
}

static bool read_start(LogReader *log, LogEntry *entry, Error *error)
{
    uint64_t rows = 0, columns = 0;
    Span header = peek_header(log->input);
    if (span_is(header, OLD_HEADER))
        return refuse(error, "this is the older 'replay_' format of 2048verse, which is not read",
                      "convert it to the newer one, which starts as 4x4-1_ does, with oldToNew in "
                      "2048verse's 2048-replay-utils");
    if (!skip_header(&header, &rows, &columns))
        return refuse(
            error,
            PHRASE("%s does not start a 2048verse game", quote(peek_header(log->input)).text),
            "keep each game on one line");
    const Size size = {(int)rows, (int)columns};
    if (!size_check(size, error))
        return false;
    log->input->unread.start = header.start;
    entry_start_empty(entry, size);
    for (int tile = 0; tile < USUAL_TILES; tile++)
        if (!read_record(log, entry, error) ||
            !placement_apply(entry->placements, &entry->frame.game.board, error))
            return false;
    entry->kind = ENTRY_START;
    return true;
}

static Next next(LogReader *log, LogEntry *entry, Error *error)
{
    VerseState *state = log->state;
    for (; is_one_of(input_peek(log->input, 0), " \t\n"); state->in_game = false)
        input_take(log->input);
    for (int byte = 0; byte <= UCHAR_MAX && state->values[UCHAR_MAX] == 0; byte++)
        state->values[byte] = (int16_t)value_of(byte);
    entry->line = log->input->line;
    if (input_peek(log->input, 0) == INPUT_END)
        return NEXT_NONE;
    state->in_game = (state->in_game ? read_record : read_start)(log, entry, error);
    return state->in_game ? NEXT_FOUND : error_at(error, entry->line);
}

const LogFormat verse_format = {
    .name = "2048verse game",
    .state_size = sizeof(VerseState),
    .detect = detect,
    .next = next,
    .next_run = next_run,
};
