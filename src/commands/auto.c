#include "cli/command.h"
#include "cli/filter.h"
#include "cli/seed.h"
#include "solve/search.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    Search *search;
    int64_t until;
    Progress progress;
} Player;

/* Returns false if the game is to stop. */
static bool choose(const Player *player, const Game *game, Step *step)
{
    if (game->moves >= player->until)
        return false;
    const Ranking ranking = search_rank(player->search, &game->board, game->four);
    *step = (Step){.kind = STEP_MOVE, .direction = ranking.moves[0].direction};
    /* Where nothing can slide, a board with room may still get a tile. */
    return ranking.count > 0 || (game->spawn_always && board_empty_count(&game->board) > 0);
}

static int play(Filter *filter, Game *game, void *context)
{
    Player *player = context;
    Step step;
    const bool changed = choose(player, game, &step);
    if (changed)
        seed_if_missing(game, filter->boards.count);
    /* A game takes long, so the one before it should not wait in the buffer. */
    sink_flush(&filter->output.sink);
    output_begin(&filter->output, game);
    for (bool going = changed; going; going = choose(player, game, &step)) {
        filter_step(filter, game, &step, false);
        if (progress_is_due(&player->progress))
            progress_show(&player->progress,
                          "game %" PRId64 ": move %" PRId64 ", score %" PRId64
                          ", best tile %" PRId64,
                          filter->boards.count, game->moves, game->score, board_max(&game->board));
    }
    progress_clear(&player->progress);
    return (int)game_outcome(game, changed);
}

static int run(const Options *options)
{
    Player player = {
        .search =
            search_create((int)options_number(options, OPTION_EFFORT, EFFORT_USUAL), tuned_weights),
        .until = options_number(options, OPTION_UNTIL, INT64_MAX),
    };
    progress_open(&player.progress);
    /* Boards that appear on the terminal as they are played are progress enough. */
    if ((options->given & (TAKES(TRACE) | TAKES(DELAY))) != 0 && file_is_terminal(STANDARD_OUTPUT))
        player.progress.is_wanted = false;
    const int status = filter_run(options, options_operand(options, 0), play, &player);
    free(player.search);
    return status;
}

const Command auto_command = {
    .name = "auto",
    .operands = "[FILE]",
    .summary = "let the computer play",
    .details = "Play each board until no move is left, or until --until. The exit status is as\n"
               "for move.\n",
    .example = "2048 new --seed 7 | 2048 auto --effort 2",
    .most_operands = 1,
    .options = TAKES_FILTERING | TAKES_RULES | TAKES_WATCHING | TAKES(LOG) | TAKES(EFFORT),
    .run = run,
};
