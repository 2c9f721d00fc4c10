#include "cli/command.h"
#include "cli/filter.h"
#include "cli/options.h"
#include "cli/output.h"
#include "commands/commands.h"
#include "game/game.h"

static int tell(Filter *filter, Game *game)
{
    const Status status = game_status(game);
    output_end(&filter->output, game);
    return status == STATUS_WON ? OUTCOME_WON : status == STATUS_LOST ? OUTCOME_LOST : 0;
}

static int run(const Options *options)
{
    Filter filter;
    filter_open(&filter, options, NULL, "{status}", tell, NULL);
    return filter_each_operand(&filter);
}

const Command status_command = {
    .name = "status",
    .operands = "[FILE...]",
    .summary = "print playing, won or lost",
    .details = "Print playing, won or lost for each board, and exit with 0, 3 or 4.\n",
    .example = "2048 status -q game && echo 'your move'",
    .most_operands = ANY_NUMBER,
    .options = TAKES_READING | TAKES(TARGET) | TAKES(EXIT_ZERO),
    .most_used = TAKES(TARGET) | TAKES(QUIET),
    .run = run,
};
