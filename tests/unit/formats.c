/* What is written reads back. */
#include "check.h"

#include "base/error.h"
#include "base/input.h"
#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "read/frame.h"
#include "read/options.h"
#include "read/reader.h"
#include "write/formats.h"
#include "write/style.h"

/* Replaces the game with what is read back from the format. False if that cannot hold it. */
static bool pass_through(Game *game, const char *name, Style style, ReadOptions options)
{
    static Frame frame;
    const Format *format = format_find(name);
    Text text = {0};
    Input input;
    Error error;
    if (!format_check(format, &game->board, &error))
        return false;
    /* Digits that start with an empty cell and 2^33 would pass for this prefix. */
    text_repeat(&text, "0x",
                options.from == FROM_HEX && game->board.cells[0] == 0 &&
                    game->board.cells[1] == tile_of_rank(33));
    format->write(&text, game, style);
    input_open_text(&input, text);
    Reader *reader = reader_open(&input, &options);
    CHECK(reader_next(reader, &frame, &error) == NEXT_FOUND);
    game_copy(game, &frame.game);
    CHECK(reader_next(reader, &frame, &error) == NEXT_NONE);
    reader_close(reader);
    input_close(&input);
    return true;
}

static const char *const whole_formats[] = {"state", "line", "box", "json", "web"};
enum { WHOLE_COUNT = sizeof whole_formats / sizeof *whole_formats };

void check_round_trips(const Game *game)
{
    for (int index = 0; index < 2 * WHOLE_COUNT; index++) {
        Game copy;
        game_copy(&copy, game);
        pass_through(&copy, whole_formats[index / 2], (Style){index % 2, index % 2},
                     (ReadOptions){0});
        CHECK(game_equal(&copy, game));
    }
}

void test_round_trips(void)
{
    int bitboards = 0;
    for (int round = 0; round < 1500; round++) {
        Game game, copy;
        pick_game(&game, TILE_MAX_RANK);
        game.has_seed = pick(4) > 0;
        game.seed *= game.has_seed;
        check_round_trips(&game);

        const Size size = {game.board.rows, game.board.columns};
        game_copy(&copy, &game);
        pass_through(&copy, "grid", (Style){0}, (ReadOptions){.size = size});
        pass_through(&copy, "hex", (Style){0}, (ReadOptions){.size = size, .from = FROM_HEX});
        bitboards +=
            pass_through(&copy, "bitboard", (Style){0}, (ReadOptions){.from = FROM_BITBOARD});
        CHECK(board_equal(&copy.board, &game.board));
    }
    CHECK(bitboards > 100);
}

void test_one_call_is_many(void)
{
    for (int round = 0; round < 100; round++) {
        Game straight, saved;
        pick_game(&straight, 11);
        game_copy(&saved, &straight);
        for (int move = 0; move < 50; move++) {
            const Direction direction = (Direction)pick(DIRECTION_COUNT);
            CHECK(play_move(&straight, direction) == play_move(&saved, direction));
            pass_through(&saved, whole_formats[pick(WHOLE_COUNT)], (Style){0}, (ReadOptions){0});
        }
        CHECK(game_equal(&straight, &saved));
    }
}
