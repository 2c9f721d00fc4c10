#include "cli/command.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/seed.h"
#include "commands/commands.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/game.h"
#include "os/fail.h"

static int run(const Options *options)
{
    const Size size = options->fields.size;
    const int tiles = (int)options_number(options, OPTION_TILES, USUAL_TILES);
    Game game;
    game_reset(&game);
    fields_apply(&options->fields, &game);
    seed_if_missing(&game, 0);
    game_begin(&game, size, 0);
    if (tiles > board_cell_count(&game.board))
        fail("--tiles: '%d' is more than the %d cells of the board; give fewer, or a larger --size",
             tiles, board_cell_count(&game.board));

    Output output;
    output_open(&output, options, NULL, NULL);
    for (int64_t left = options_number(options, OPTION_COUNT, 1); left > 0; left--, game.seed++) {
        game_begin(&game, size, tiles);
        output_end(&output, &game);
    }
    output_close(&output);
    return 0;
}

const Command new_command = {
    .name = "new",
    .operands = "",
    .summary = "start a game",
    .details = "Start a game. '--to log' makes it a game file, which keeps the moves for undo\n"
               "and replay. With --count, start N games, with seeds S, S+1, and so on.\n",
    .example = "2048 new --seed 7 --to log -o game",
    .options = TAKES_RULES | TAKES(SCORE) | TAKES(SIZE) | TAKES(TILES) | TAKES(COUNT) | TAKES(TO) |
               TAKES(OUTPUT) | TAKES(EXIT_ZERO),
    .most_used = TAKES(SEED) | TAKES(SIZE) | TAKES(COUNT) | TAKES(TO) | TAKES(OUTPUT),
    .run = run,
};
