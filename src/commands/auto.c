#include "cli/command.h"
#include "cli/filter.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/seed.h"
#include "commands/commands.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/game.h"
#include "game/turn.h"
#include "os/fail.h"
#include "play/player.h"
#include "solve/evaluate.h"
#include "solve/search.h"
#include "store/progress.h"
#include "store/sink.h"

#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    Search *search;
    int64_t until; /* The count of moves at which a game stops. */
    bool until_won;
    Progress progress;
} Computer;

/* Chooses the next turn. Returns false if the game is to stop. */
static bool choose(const Computer *computer, const Game *game, Turn *turn)
{
    if (game->moves >= computer->until || (computer->until_won && game_status(game) == STATUS_WON))
        return false;
    const Ranking ranking = search_rank(computer->search, &game->board, game->four);
    *turn = (Turn){.direction = ranking.moves[0].direction, .is_random = true};
    /* Where nothing can slide, a board with room may still get a tile. */
    return ranking.count > 0 || (game->spawn_always && board_empty_count(&game->board) > 0);
}

static int play(Filter *filter, Game *game)
{
    Computer *computer = filter->context;
    Player player = {0};
    Turn turn;
    bool has_turn = choose(computer, game, &turn);
    if (has_turn)
        seed_if_missing(game, filter->boards.count);
    /* A game takes a long time, so the previous game's output is written first. */
    sink_flush(output_sink(&filter->output));
    player_begin(&player, game);
    output_begin(&filter->output, game);
    for (; has_turn; has_turn = choose(computer, game, &turn)) {
        filter_play(filter, &player, &turn);
        if (progress_is_due(&computer->progress))
            progress_show(&computer->progress,
                          "game %" PRId64 ": move %" PRId64 ", score %" PRId64
                          ", best tile %" PRId64,
                          filter->boards.count, game->moves, game->score, board_max(&game->board));
    }
    progress_clear(&computer->progress);
    output_end(&filter->output, game);
    return player_outcome(&player);
}

static int play_new_games(const Options *options, Computer *computer)
{
    Filter filter;
    Game first, game;
    int status = 0;
    game_reset(&first);
    fields_apply(&options->fields, &first);
    seed_if_missing(&first, 0);
    game_begin(&first, options->fields.size, 0);
    filter_open(&filter, options, NULL, NULL, play, computer);
    for (filter.boards.count = 1; filter.boards.count <= options_number(options, OPTION_COUNT, 1);
         filter.boards.count++, first.seed++) {
        game_copy(&game, &first);
        game_begin(&game, options->fields.size, USUAL_TILES);
        status = play(&filter, &game);
    }
    output_close(&filter.output);
    return status;
}

static int run(const Options *options)
{
    const bool is_new = options_have(options, OPTION_NEW);
    if (is_new && options->operand_count > 0)
        fail("'--new' and '%s' both give a board to start from; give one", options->operands[0]);
    if (!is_new && options_have(options, OPTION_COUNT))
        fail("'--count' is the number of new games; give --new too");
    Computer computer = {
        .search =
            search_create((int)options_number(options, OPTION_EFFORT, EFFORT_USUAL), tuned_weights),
        .until = options_number(options, OPTION_UNTIL, INT64_MAX),
        .until_won = options_say(options, OPTION_UNTIL, "won"),
    };
    progress_open(&computer.progress);
    /* Boards that appear on the terminal as they are played are progress enough. */
    if ((options->given & (TAKES(TRACE) | TAKES(DELAY))) != 0 && isatty(STDOUT_FILENO))
        computer.progress.is_wanted = false;
    const int status = is_new ? play_new_games(options, &computer)
                              : filter_run(options, options_operand(options, 0), NULL, play,
                                           &computer, "to play a new game, give --new");
    free(computer.search);
    return status;
}

static const OptionHelp option_helps[] = {
    {OPTION_NEW, "play new games, with seeds from --seed up"},
    {OPTION_COUNT, "how many new games to play (default 1)"},
    {OPTION_END, NULL},
};

const Command auto_command = {
    .name = "auto",
    .operands = "[FILE]",
    .summary = "let the computer play",
    .details = "Play each board until no move is left, or until --until. The exit status is as\n"
               "for move.\n",
    .example = "2048 auto --new --seed 7 --effort 2",
    .most_operands = 1,
    .options = TAKES_FILTERING | TAKES_RULES | TAKES(SCORE) | TAKES_WATCHING | TAKES(EFFORT) |
               TAKES(NEW) | TAKES(COUNT),
    .most_used = TAKES(SEED) | TAKES(NEW) | TAKES(EFFORT) | TAKES(UNTIL) | TAKES(TO),
    .option_helps = option_helps,
    .run = run,
};
