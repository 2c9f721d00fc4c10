#include "base/text.h"
#include "cli/boards.h"
#include "cli/command.h"
#include "cli/filter.h"
#include "cli/options.h"
#include "cli/output.h"
#include "commands/commands.h"
#include "game/fields.h"
#include "game/game.h"
#include "log/history.h"
#include "os/fail.h"

#include <unistd.h>

static int take_back(Filter *filter, Game *game)
{
    Boards *boards = &filter->boards;
    HistoryEnd *ending = &boards->ending;
    if (!boards->is_game_file && boards_next(boards) != NULL)
        fail("%s: this holds several boards, and is not a game file; if they are one game, convert "
             "it with '2048 replay FILE -o game.log'",
             boards->source.name);
    if (!boards->is_game_file && boards->source.descriptor == STDIN_FILENO)
        fail("stdin: this is a state with no history; give --to log to the command that wrote it");
    if (!boards->is_game_file)
        fail("%s: this is a state with no history; '2048 show -i --to log FILE' makes it keep one "
             "from now on",
             boards->source.name);
    Text shorter = {0};
    const int64_t count = options_number(filter->options, OPTION_COUNT, 1);
    filter->any_game_changed = history_undo(boards->history, ending, count, &shorter) > 0;
    filter_pass_on_history(filter, text_span(&shorter));
    game_copy(game, &ending->game);
    fields_apply(&filter->options->fields, game);
    output_end(&filter->output, game);
    text_free(&shorter);
    return filter->any_game_changed ? OUTCOME_CHANGED : OUTCOME_UNCHANGED;
}

static int run(const Options *options)
{
    const char *path = options_operand(options, 0);
    Filter filter;
    filter_open(&filter, options, path, NULL, take_back, NULL);
    filter.history_use = HISTORY_NEEDED;
    const int status = filter_each(&filter, path, NULL);
    filter_close(&filter, "there is no move to undo");
    return status;
}

static const OptionHelp option_helps[] = {
    {OPTION_COUNT, "how many moves to take back (default 1)"},
    {OPTION_END, NULL},
};

const Command undo_command = {
    .name = "undo",
    .operands = "[FILE]",
    .summary = "take back moves",
    .details = "Write the state before the last move of a game file. --count goes back further.\n"
               "With -i the moves are taken out of the file. Exit with 1 if there is no move.\n",
    .example = "2048 move -i down game; 2048 undo -i game",
    .most_operands = 1,
    .options = TAKES_MOVING | TAKES(COUNT),
    .most_used = TAKES(COUNT) | TAKES(IN_PLACE),
    .option_helps = option_helps,
    .run = run,
};
