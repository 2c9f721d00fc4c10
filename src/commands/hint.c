#include "base/text.h"
#include "cli/command.h"
#include "cli/filter.h"
#include "cli/options.h"
#include "cli/output.h"
#include "commands/commands.h"
#include "game/board.h"
#include "game/game.h"
#include "os/fail.h"
#include "solve/evaluate.h"
#include "solve/search.h"
#include "store/sink.h"
#include "write/step.h"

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
    Sink *sink = output_sink(&filter->output);
    output_name_move(&filter->output, ranking.count > 0 ? ranking.moves[0].direction : NO_DIRECTION,
                     MOVE_ADVISED);
    if (options_have(filter->options, OPTION_TO))
        output_end(&filter->output, game);
    else
        add_hint(&sink->text, &ranking, options_have(filter->options, OPTION_ALL));
    sink_flush(sink);
    return ranking.count > 0 ? 0 : OUTCOME_LOST;
}

static int run(const Options *options)
{
    if (options_have(options, OPTION_ALL) && options_have(options, OPTION_TO))
        fail("'--all' and '--to' both say what to print; give one");
    Search *search =
        search_create((int)options_number(options, OPTION_EFFORT, EFFORT_USUAL), tuned_weights);
    Filter filter;
    filter_open(&filter, options, NULL, "{move}", hint, search);
    const int status = filter_each_operand(&filter);
    free(search);
    return status;
}

const Command hint_command = {
    .name = "hint",
    .operands = "[FILE...]",
    .summary = "print the best move",
    .details = "Print the best move for each board, or 'none' and exit with 4 if there is none.\n"
               "In a template for --to, it is {move}. The search never sees the seed.\n",
    .example = "2048 move -i \"$(2048 hint game)\" game",
    .most_operands = ANY_NUMBER,
    .options = TAKES_READING | TAKES_RULES | TAKES(SCORE) | TAKES(EFFORT) | TAKES(ALL) | TAKES(TO) |
               TAKES(EXIT_ZERO),
    .most_used = TAKES(EFFORT) | TAKES(ALL),
    .run = run,
};
