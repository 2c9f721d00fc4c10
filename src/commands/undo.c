#include "base/escape.h"
#include "base/fail.h"
#include "cli/command.h"
#include "cli/filter.h"

static _Noreturn void refuse_other_state(const Filter *filter, const char *log)
{
    const char *name = filter->boards.source.name;
    Text word = {0};
    escape_shell(&word, span_of(log));
    if (filter->boards.is_game_file && options_have(filter->options, OPTION_LOG))
        fail("%s: the log does not end at the state in %s, which keeps its own history; leave out "
             "--log",
             log, name);
    if (filter->options->fields.given != 0)
        fail("%s: the log does not end at the state in %s as the options change it; leave out "
             "those that set the seed or the rules",
             log, name);
    fail("%s: the log does not end at the state in %s; '2048 show %s -o FILE' writes the state "
         "that it does end at",
         log, name, text_string(&word));
}

/* These two take the game back, and return by how many moves. */
static int64_t undo_in_log(Filter *filter, Game *game, int64_t count)
{
    Store *store = &filter->output.store;
    if (!store_undo(store, game, count))
        refuse_other_state(filter, store->log_path);
    output_resume(&filter->output, text_span(&store->shorter.text), game);
    return store->shorter.count;
}

static int64_t undo_in_game_file(Filter *filter, int64_t count, Text *shorter)
{
    Boards *boards = &filter->boards;
    count = history_undo(boards->history, &boards->ending, count, shorter);
    output_resume(&filter->output, text_span(shorter), &boards->ending.game);
    return count;
}

static int take_back(Filter *filter, Game *game)
{
    Boards *boards = &filter->boards;
    const bool has_log = options_have(filter->options, OPTION_LOG);
    int64_t count = options_number(filter->options, OPTION_COUNT, 1);
    Text shorter = {0};
    Game earlier;
    game_copy(&earlier, game);
    if (!has_log && !boards->is_game_file)
        fail("%s: this is a state with no history; '2048 show -i --to log FILE' makes it keep one "
             "from now on, or if the moves are in another file, give --log LOG",
             boards->source.name);
    if (!has_log && !game_equal(game, &boards->ending.game))
        refuse_other_state(filter, boards->source.name);
    if (boards_next(boards) != NULL)
        boards_fail(boards,
                    &(Error){.text = "undo takes one board, and this is a second; give only "
                                     "the state that the log ends at"});
    if (has_log)
        count = undo_in_log(filter, &earlier, count);
    if (boards->is_game_file)
        count = undo_in_game_file(filter, count, &shorter);
    output_end(&filter->output, has_log ? &earlier : &boards->ending.game);
    text_free(&shorter);
    filter->has_changed = count > 0;
    return count > 0 ? OUTCOME_CHANGED : OUTCOME_UNCHANGED;
}

static int run(const Options *options)
{
    const char *path = options_operand(options, 0);
    Filter filter;
    filter_open(&filter, options, path, NULL, take_back, NULL);
    filter.history = HISTORY_NEEDED;
    const int status = filter_each(&filter, path, "");
    filter_close(&filter, "there is no move to undo");
    return status;
}

const Command undo_command = {
    .name = "undo",
    .operands = "[FILE]",
    .summary = "take back moves",
    .details = "Write the state before the last move of a game file, or before the last --count.\n"
               "With -i the moves are taken out of the file. Exit with 1 if there is no move.\n"
               "With --log, FILE is the state that LOG ends at, and LOG always loses the moves.\n",
    .example = "2048 move -i down game; 2048 undo -i game",
    .most_operands = 1,
    .options = TAKES_MOVING | TAKES(COUNT),
    .run = run,
};
