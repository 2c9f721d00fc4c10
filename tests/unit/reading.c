/* What must hold for any input: it is read the same however it is cut into reads, and whatever is
 * accepted survives a write and a read. */
#include "check.h"

#include "grade/answer.h"
#include "log/record.h"
#include "log/replay.h"
#include "play/fast.h"
#include "play/judge.h"
#include "read/reader.h"
#include "write/format.h"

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
static Text read_boards(Trickle trickle, const Reading *reading)
{
    static Reader reader;
    static Found found;
    Input input;
    Error error = {0};
    Text account = {0};
    Next next;
    input_open(&input, read_trickle, &trickle);
    reader_open(&reader, &input, reading);
    while ((next = reader_next(&reader, &found, &error)) == NEXT_FOUND) {
        const Board *board = &found.game.board;
        for (int cell = 0; cell < board_cell_count(board); cell++)
            CHECK(board->cells[cell] == 0 || tile_is_valid(board->cells[cell]));
        if (account.length == 0 && trickle.most == SIZE_MAX)
            check_round_trips(&found.game);
        text_format(&account, "%lld: ", (long long)found.line);
        line_write(&account, &found.game, (Style){0});
    }
    if (next == NEXT_FAILED) {
        CHECK(error.line > 0 && error.text[0] != '\0');
        text_format(&account, "%lld: %s", (long long)error.line, error.text);
    }
    reader_close(&reader);
    input_close(&input);
    return account;
}

void check_boards(Span input)
{
    static const Reading readings[] = {
        {.size = {4, 4}},        {.size = {2, 3}},         {.from = FROM_HEX},
        {.from = FROM_BITBOARD}, {.from = FROM_EXPONENTS},
    };
    const size_t length = span_length(input);
    const Reading both[] = {{.from = FROM_DETECTED},
                            readings[length % (sizeof readings / sizeof *readings)]};
    for (int index = 0; index < 2; index++)
        check_same(read_boards((Trickle){input, SIZE_MAX}, &both[index]),
                   read_boards((Trickle){input, 1 + length % 7}, &both[index]));

    /* As a student's output, the input may hold any integers, and the judge must bear them. */
    static Answer answer;
    static const Board before = {4, 4, {2, 2, 4, 0, 0, 8, 0, 8, 2, 4, 2}};
    answer_read(&answer, input, before.rows, before.columns);
    for (Direction direction = LEFT; answer.has_board && direction <= DOWN; direction++)
        CHECK(judge_move(&before, direction, &answer.board, SPAWN_IF_MOVED) < MISTAKE_COUNT);
}

/* Returns an account of where each game ends and of the error, if there is one. With a record it
 * goes step by step, and records the games that end; without, it takes the fast path. */
static Text replay_log(Trickle trickle, Record *record, bool tells_error)
{
    static Replay replay;
    static Game given;
    Input input;
    Keys keys;
    Error error = {0};
    Text account = {0};
    size_t recorded = 0;
    keys_read(&keys, NULL, &error);
    input_open(&input, read_trickle, &trickle);
    replay_open(&replay, &input, &keys);
    replay.log.wants_runs = record == NULL;
    replay.played = RUN_BREAK_EVEN;
    ReplayStage stage;
    while ((stage = replay_next(&replay, &error)) != REPLAY_DONE && stage != REPLAY_FAILED) {
        if (stage == REPLAY_NEEDS_BOARD) {
            game_reset(&given);
            given.has_seed = true;
            game_begin(&given, 0, 0, USUAL_TILES);
            replay_give(&replay, &given);
        } else if (stage == REPLAY_ENDED) {
            line_write(&account, &replay.game, (Style){0});
        }
        if (record != NULL && stage == REPLAY_BEGAN)
            record_start(record, &replay.game);
        if (record != NULL && stage == REPLAY_STEPPED && replay.step_changed)
            record_step(record, &replay.event.step, replay.event.placement_follows);
        if (record != NULL && stage == REPLAY_ENDED)
            recorded = record->text.length;
    }
    if (record != NULL)
        record->text.length = recorded;
    if (stage == REPLAY_FAILED && tells_error) {
        CHECK(error.line > 0 && error.text[0] != '\0');
        text_format(&account, "%lld: %s", (long long)error.line, error.text);
    }
    replay_close(&replay);
    input_close(&input);
    return account;
}

void check_logs(Span input)
{
    const Trickle whole = {input, SIZE_MAX}, cut = {input, 1 + span_length(input) % 31};
    Record record = {0};
    check_same(replay_log(whole, NULL, true), replay_log(cut, &record, true));
    check_same(replay_log(cut, NULL, false),
               replay_log((Trickle){text_span(&record.text), SIZE_MAX}, NULL, true));
    text_free(&record.text);
}
