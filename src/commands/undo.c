#include "base/fail.h"
#include "cli/command.h"
#include "cli/filter.h"

static int take_back(Filter *filter, Game *game)
{
    const Options *options = filter->options;
    const char *log = options->values[OPTION_LOG];
    Game earlier;
    game_copy(&earlier, game);
    if (boards_next(&filter->boards) != NULL)
        boards_fail(&filter->boards, &(Error){.text = "undo takes one board, and this is a second; "
                                                      "give only the state that the log ends at"});
    const UndoResult result =
        store_undo(&filter->output.store, &earlier, options_number(options, OPTION_COUNT, 1));
    if (result == UNDO_OTHER_STATE)
        fail("%s: the log does not end at the state in %s%s; '2048 replay %s -o FILE' writes the "
             "state that it does end at",
             log, filter->boards.source.name,
             options->fields.given != 0 ? " as the options change it" : "", log);
    output_end(&filter->output, &earlier);
    return result == UNDO_DONE ? OUTCOME_CHANGED : OUTCOME_UNCHANGED;
}

static int run(const Options *options)
{
    if (!options_have(options, OPTION_LOG))
        fail("'undo' needs the log that the moves were recorded in; give --log LOG");
    return filter_run(options, options_operand(options, 0), NULL, take_back, NULL);
}

const Command undo_command = {
    .name = "undo",
    .operands = "--log LOG [FILE]",
    .summary = "take back logged moves",
    .details = "Remove the last move, or up to --count of them, from LOG, and write the state\n"
               "before it. LOG must end at the given state. Exit with 1 if there is no move.\n",
    .example = "2048 move -i --log game.log down game; 2048 undo -i --log game.log game",
    .most_operands = 1,
    .options = TAKES_MOVING | TAKES(COUNT),
    .run = run,
};
