#include "cli/command.h"
#include "cli/filter.h"
#include "solve/search.h"

#include <inttypes.h>
#include <stdlib.h>

static void add_hint(Text *text, const Ranking *ranking, bool all)
{
    if (ranking->count == 0)
        text_add(text, "none");
    else if (!all)
        text_add(text, direction_name(ranking->moves[0].direction));
    for (int index = 0; all && index < ranking->count; index++)
        text_format(text, "%s%s=%" PRId64, index > 0 ? " " : "",
                    direction_name(ranking->moves[index].direction), ranking->moves[index].value);
    text_add_byte(text, '\n');
}

static int hint(Filter *filter, Game *game)
{
    const Ranking ranking = search_rank(filter->context, &game->board, game->four);
    add_hint(output_text(&filter->output), &ranking, options_have(filter->options, OPTION_ALL));
    store_flush(&filter->output.store);
    return ranking.count > 0 ? 0 : OUTCOME_LOST;
}

static int run(const Options *options)
{
    Search *search =
        search_create((int)options_number(options, OPTION_EFFORT, EFFORT_USUAL), tuned_weights);
    const int status = filter_run(options, options_operand(options, 0), NULL, hint, search);
    free(search);
    return status;
}

const Command hint_command = {
    .name = "hint",
    .operands = "[FILE]",
    .summary = "print the best move",
    .details = "Print the best move for each board, or 'none' and exit with 4 if there is none.\n"
               "The search never sees the seed.\n",
    .example = "2048 move -i \"$(2048 hint game)\" game",
    .most_operands = 1,
    .options = TAKES_READING | TAKES_RULES | TAKES(EFFORT) | TAKES(ALL) | TAKES(EXIT_ZERO),
    .run = run,
};
