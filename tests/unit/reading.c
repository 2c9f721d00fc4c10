/* What must hold for any input: it is read the same however it is cut into reads, and whatever is
 * accepted survives a write and a read. */
#include "check.h"

#include "base/error.h"
#include "base/input.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/game.h"
#include "game/keys.h"
#include "grade/slide/answer.h"
#include "log/format.h"
#include "log/log.h"
#include "log/replay.h"
#include "log/series.h"
#include "log/steps.h"
#include "log/writer.h"
#include "play/fast.h"
#include "play/judge.h"
#include "play/mistake.h"
#include "play/player.h"
#include "read/frame.h"
#include "read/options.h"
#include "read/reader.h"
#include "write/plain.h"
#include "write/style.h"

#include <string.h>

typedef struct {
    Span rest;
    size_t most; /* bytes in one read */
} Trickle;

static size_t read_trickle(void *source, char *bytes, size_t size)
{
    Trickle *trickle = source;
    return read_span(&trickle->rest, bytes, size < trickle->most ? size : trickle->most);
}

static void check_same(Text first, Text second)
{
    CHECK(first.length == second.length &&
          memcmp(text_string(&first), text_string(&second), first.length) == 0);
    text_free(&first);
    text_free(&second);
}

/* Returns an account of each board and of the error, if there is one. */
static Text read_boards(Trickle trickle, const ReadOptions *options)
{
    static Frame frame;
    Input input;
    Error error = {0};
    Text account = {0};
    Next next;
    input_open(&input, read_trickle, &trickle);
    Reader *reader = reader_open(&input, options);
    while ((next = reader_next(reader, &frame, &error)) == NEXT_FOUND) {
        const Board *board = &frame.game.board;
        for (int cell = 0; cell < board_cell_count(board); cell++)
            CHECK(board->cells[cell] == 0 || tile_is_valid(board->cells[cell]));
        if (account.length == 0 && trickle.most == SIZE_MAX)
            check_round_trips(&frame.game);
        text_format(&account, "%lld, %d: ", (long long)frame.line, (int)frame.move);
        if (frame.last_move != NO_DIRECTION || frame.begins_game)
            text_format(&account, "%d, %d: ", (int)frame.last_move, frame.begins_game);
        line_write(&account, &frame.game, (Style){0});
    }
    if (next == NEXT_FAILED) {
        CHECK((error.line > 0 || reader_notes(reader)->has_no_board) && error.cure[0] != '\0');
        text_format(&account, "%lld: %s", (long long)error.line, error.cause);
    }
    reader_close(reader);
    input_close(&input);
    return account;
}

/* As a student's output, the input may hold any integers. Only the right slide has no mistake. */
static void check_answer(Span input)
{
    static Answer answer;
    static const Board before = {4, 4, {2, 2, 4, 0, 0, 8, 0, 8, 2, 4, 2}};
    answer_read_tokens(&answer, input, board_size(&before));
    for (AnswerReading reading = 0; reading < READING_COUNT && !answer.has_board; reading++)
        answer_read(&answer, input, board_size(&before), 4, reading);
    for (Direction direction = LEFT; answer.has_board && direction <= DOWN; direction++) {
        const Claim claim = {.board = &answer.board};
        Board slid = before;
        board_slide(&slid, direction);
        CHECK((judge_move(&before, direction, &claim, SPAWN_NEVER) == MISTAKE_NONE) ==
              board_equal(&slid, &answer.board));
        const Tile gain = judge_move(&before, direction, &claim, SPAWN_IF_MOVED) == MISTAKE_NONE
                              ? board_sum(&answer.board) - board_sum(&before)
                              : 2;
        CHECK(gain == 2 || gain == 4);
        CHECK(judge_move(&before, direction, &(Claim){.board = &slid}, SPAWN_NEVER) ==
              MISTAKE_NONE);
    }
}

static const Keys *digit_keys(void)
{
    static Keys keys;
    keys_read(&keys, "0123=" INITIALS, &(Error){0});
    return &keys;
}

/* One of the ways to read, chosen by the input so that a fuzzer can steer it. */
static ReadOptions some_options(Span input)
{
    static const ReadOptions choices[] = {
        {.size = {4, 4}},
        {.size = {2, 3}},
        {.from = FROM_HEX},
        {.from = FROM_BITBOARD},
        {.from = FROM_EXPONENTS},
        {.wants_moves = true},
        {.needs_moves = true},
        {.template = "{cells},{move},{rest}"},
        {.template = "{rows} {cols}\\n{grid}\\n{score}"},
        {.template = "{skip} [{exponents}] s={score}", .size = {2, 2}},
        {.template = "{grid}\\n{move}"},
        {.template = "{skip} {board}"},
        {.size = {2, 2}},
    };
    ReadOptions options = choices[span_length(input) % (sizeof choices / sizeof *choices)];
    options.keys = digit_keys();
    return options;
}

/* Returns an account of all that each frame says, and of the error, if there is one. */
static Text read_frames(Span input, const ReadOptions *options)
{
    static Frame frame;
    Input stream;
    Error error;
    Text account = {0};
    Next next;
    input_open(&stream, read_span, &input);
    Reader *reader = reader_open(&stream, options);
    while ((next = reader_next(reader, &frame, &error)) == NEXT_FOUND) {
        text_format(&account, "%s %d %d %u ", frame.format != NULL ? frame.format : "foreign",
                    (int)frame.move, (int)frame.last_move, frame.fields.given);
        line_write(&account, &frame.game, (Style){0});
    }
    text_add(&account, next == NEXT_FAILED ? error.cause : "");
    reader_close(reader);
    input_close(&stream);
    return account;
}

/* A space after the first key of our own JSON keeps it from the fast path, and changes nothing that
 * is read. */
static void check_fast_json(Span input, const ReadOptions *options)
{
    for (Span rest = input; !span_is_empty(rest);) {
        const Span line = span_cut(&rest, '\n');
        Span members = line;
        Text spaced = {0};
        if (options->template != NULL || !span_skip(&members, "{\"board\":") ||
            span_has(line, '\r'))
            continue;
        text_add(&spaced, "{\"board\": ");
        text_add_span(&spaced, members);
        check_same(read_frames(line, options), read_frames(text_span(&spaced), options));
        text_free(&spaced);
    }
}

/* Only the key "move" of an object, or the column of that name, holds a move that is to be played.
 */
void test_named_moves(void)
{
    static const char *const cases[][2] = {
        {"{\"board\":[[2,0],[0,4]],\"move\":\"up\",\"before\":\"left\"}", "foreign 1 4 "},
        {"{\"board\":[[2,0],[0,4]],\"move\":\"2\"}", "json 2 4 "},
        {"{\"board\":[[2,4],[8,16]],\"move\":null}", "json 4 4 "},
        {"{\"board\":[[2,0],[0,4]],\"last\":\"up\"}", "foreign 4 4 "},
        {"{\"board\":[[2,0]],\"last\":{\"move\":\"up\",\"points\":0,\"tile\":null}}", "json 4 1 "},
        {"{\"board\":[[2,0]],\"move\":\"upp\"}", "board 1: 'upp' is not a move"},
        {"{\"board\":[[2,0]],\"move\":\"up\",\"move\":\"left\"}",
         "board 1: the key 'move' is given twice"},
        {"game,moves,score,r1c1,r1c2,move,points,status\n1,0,0,2,0,right,0,playing", "csv 2 4 "},
        {"game,moves,score,r1c1,r1c2,move,points,status,chance\n1,0,0,2,0,,,playing,0.9",
         "csv 4 4 "},
        {"game,moves,score,r1c1,r1c2,move,points,status\n1,0,0,2.0,0,up,0,playing", "foreign 1 4 "},
        {"r1c1,r1c2,move\n2,0,down", "foreign 3 4 "},
    };
    const ReadOptions options = {.keys = digit_keys(), .needs_moves = true};
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        Text account = read_frames(span_of(cases[index][0]), &options);
        Span start = text_span(&account);
        CHECK(span_skip(&start, cases[index][1]));
        text_free(&account);
    }
}

void check_boards(Span input)
{
    const ReadOptions both[] = {{.from = FROM_DETECTED}, some_options(input)};
    for (int index = 0; index < 2; index++)
        check_same(read_boards((Trickle){input, SIZE_MAX}, &both[index]),
                   read_boards((Trickle){input, 1 + span_length(input) % 7}, &both[index]));
    check_fast_json(input, &both[1]);
    check_answer(input);
    check_screen(input);
    check_view(input);
}

/* A line that is over the limit is read in parts. Wherever the cut falls in these records, they are
 * the same boards. */
void test_cuts(void)
{
    static const char records[] = "{\"a, b\": \"c\\\", [[2,0],[0,2]]\", \"s\": [[2, 0], [0, "
                                  "1024]], \"score\": 16, \"m\": \"up\"},"
                                  " {\"board\": [[0,4],[8,0]], \"é\": [1, {}]}, [[2, 2], [4, 4]]]";
    for (size_t shift = 0; shift < sizeof records; shift++) {
        Text line = {0}, expected = {0};
        text_add(&line, "[{}, \"");
        const size_t padding = LINE_LENGTH_MAX - shift - line.length - strlen("\",");
        memset(text_reserve(&line, padding), 'x', padding);
        line.length += padding;
        text_format(&line, "\",%s", records);
        text_add(&expected, "1, 1: 2,0/0,1024 score=16 moves=0 size=2x2 status=playing\n"
                            "1, 4: 0,4/8,0 score=0 moves=0 size=2x2 status=playing\n"
                            "1, 4: 2,2/4,4 score=0 moves=0 size=2x2 status=playing\n");
        check_same(read_boards((Trickle){text_span(&line), SIZE_MAX}, &(ReadOptions){0}), expected);
        text_free(&line);
    }
}

/* Records each game that ends, turn by turn. */
static bool record_game(Replay *replay, Text *record, Error *error)
{
    LogWriter writer = {0};
    const size_t length = record->length;
    Next next;
    writer_start(&writer, record, replay->player.game);
    while ((next = replay_turn(replay, error)) == NEXT_FOUND)
        writer_turn(&writer, record, &replay->player);
    writer_end_line(&writer, record);
    writer_close(&writer);
    record->length = next == NEXT_FAILED ? length : record->length;
    return next != NEXT_FAILED;
}

static Next begin_game(Replay *replay, Error *error)
{
    const Next next = replay->is_given ? NEXT_NONE : replay_start(replay, error);
    if (next != NEXT_NONE || !replay_needs_game(replay))
        return next;
    game_reset(&replay->game);
    replay->game.has_seed = true;
    game_begin(&replay->game, USUAL_SIZE, USUAL_TILES);
    replay_give(replay, &replay->game);
    return NEXT_FOUND;
}

/* Returns an account of where each game ends and of the error, if there is one. With no record to
 * write, it takes the fast path. */
static Text replay_log(Trickle trickle, const ReadOptions *options, Text *record, bool tells_error)
{
    static Replay replay;
    Input input;
    Error error = {0};
    Text account = {0};
    Next next;
    input_open(&input, read_trickle, &trickle);
    replay_open(&replay, &input, &(LogOptions){.read = *options}, &(PlayOptions){0});
    replay.player.run_total = FAST_BREAK_EVEN;
    while ((next = begin_game(&replay, &error)) == NEXT_FOUND &&
           (record != NULL ? record_game(&replay, record, &error) : replay_finish(&replay, &error)))
        line_write(&account, &replay.game, (Style){0});
    if (next != NEXT_NONE && tells_error) {
        CHECK(error.cure[0] != '\0');
        text_format(&account, "%lld: %s", (long long)error.line, error.cause);
    }
    replay_close(&replay);
    input_close(&input);
    return account;
}

/* Each turn that a series is replayed by leads to the board of its step, and the replay stops just
 * where a step has a mistake. */
static void check_series(Span input, const ReadOptions *options)
{
    static Replay replay;
    static Steps steps;
    Span sources[] = {input, input};
    Input inputs[2];
    const SeriesStep *step;
    Error error;
    for (int index = 0; index < 2; index++)
        input_open(&inputs[index], read_span, &sources[index]);
    replay_open(&replay, &inputs[0], &(LogOptions){.read = *options}, &(PlayOptions){0});
    steps_open(&steps, &inputs[1], options, &(Fields){0}, false);
    for (bool goes_on = log_format(&replay.log) == &series_format;
         goes_on && steps_next(&steps, &step, &error) == NEXT_FOUND;) {
        const bool is_legal = step->inference.mistake == MISTAKE_NONE;
        if (step->kind == STEP_REPEAT && is_legal)
            continue;
        const Next next = (step->kind == STEP_BEGIN ? replay_start : replay_turn)(&replay, &error);
        goes_on = next == NEXT_FOUND;
        CHECK(goes_on == is_legal || strstr(error.cause, "limit") != NULL);
        CHECK(!goes_on || board_equal(&replay.game.board, &step->frame.game.board));
    }
    steps_close(&steps);
    replay_close(&replay);
    for (int index = 0; index < 2; index++)
        input_close(&inputs[index]);
}

void check_logs(Span input)
{
    const Trickle whole = {input, SIZE_MAX}, cut = {input, 1 + span_length(input) % 31};
    Keys initials;
    keys_read(&initials, NULL, &(Error){0});
    const ReadOptions plain = {.keys = &initials};
    const ReadOptions choices[] = {
        plain, span_length(input) % 13 == 0
                   ? (ReadOptions){.keys = &initials, .template = "{skip},{move},{rest}"}
                   : some_options(input)};
    for (const ReadOptions *options = choices; options < choices + 2; options++) {
        Text record = {0};
        check_same(replay_log(whole, options, NULL, true), replay_log(cut, options, &record, true));
        check_same(replay_log(cut, options, NULL, false),
                   replay_log((Trickle){text_span(&record), SIZE_MAX}, &plain, NULL, true));
        check_series(input, options);
        text_free(&record);
    }
}
