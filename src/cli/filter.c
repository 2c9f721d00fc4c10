#include "cli/cli.h"

/* -i rewrites a file in the format that it has, and only if that keeps all that is in it. */
static void keep_format(Filter *filter)
{
    const Boards *boards = &filter->boards;
    const bool is_ours = boards->frame.format != NULL && boards->read.from != FROM_EXPONENTS;
    const Format *format = is_ours ? format_find(boards->frame.format) : NULL;
    if (format == NULL || (boards->count > 1 && format != filter->output.format)) {
        Error error;
        refuse(&error, "-i would change the form of this board, or drop some of its keys",
               "give --to to convert it, or -o to write another file");
        boards_fail(boards, &error);
    }
    filter->output.format = format;
}

static void refuse_dropped_text(const Filter *filter)
{
    const ReadNotes *notes = reader_notes(filter->boards.reader);
    const bool keeps_borders = strcmp(filter->output.format->name, "box") == 0;
    const Error error = {notes->text_line != 0 || keeps_borders ? notes->text_line
                                                                : notes->border_line,
                         "-i would drop text on this line that is no part of a board",
                         "give --to to allow that, or -o to write another file"};
    if (error.line != 0)
        source_fail(&filter->boards.source, &error, span_of(""));
}

static void pass_on_history(Filter *filter)
{
    const Boards *boards = &filter->boards;
    const char *path = filter->output.sink.path;
    const bool is_in_place = options_have(filter->options, OPTION_IN_PLACE);
    const bool is_replaced =
        is_in_place ||
        (path != NULL && file_is_same(file_info(path), file_info_of(boards->source.descriptor)));
    if (is_replaced && !output_is_log(&filter->output) && !options_have(filter->options, OPTION_TO))
        fail(
            "%s: -o would drop the history in this game file; give -i to keep it, or --to state to "
            "allow that",
            path);
    if (boards->keeps_history && (is_replaced || filter->history_use != HISTORY_LEFT_OUT))
        output_resume(&filter->output, boards->history, &boards->ending.game);
}

void filter_open(Filter *filter, const Options *options, const char *input, const char *usual,
                 Action *action, void *context)
{
    filter->options = options;
    filter->action = action;
    filter->context = context;
    filter->history_use = HISTORY_PASSED_ON;
    filter->has_changed = false;
    filter->read = options_for_reading(options, NULL);
    output_open(&filter->output, options, input, usual);
}

int filter_each(Filter *filter, const char *path, const char *advice)
{
    const Options *options = filter->options;
    const bool keeps_format =
        options_have(options, OPTION_IN_PLACE) && !options_have(options, OPTION_TO);
    int status = 0;
    boards_open(&filter->boards, options, filter->read, path, &filter->output.sink, advice);
    filter->boards.keeps_history =
        keeps_format || output_is_log(&filter->output) || filter->history_use == HISTORY_NEEDED;
    for (Game *game; (game = boards_next(&filter->boards)) != NULL;) {
        if (keeps_format)
            keep_format(filter);
        if (filter->boards.is_game_file)
            pass_on_history(filter);
        status = filter->action(filter, game);
    }
    if (keeps_format)
        refuse_dropped_text(filter);
    boards_close(&filter->boards);
    return status;
}

void filter_close(Filter *filter, const char *unchanged)
{
    const Boards *boards = &filter->boards;
    output_close(&filter->output);
    if (!filter->output.draws || boards->count != 1 || !isatty(STDERR_FILENO))
        return;
    if (!filter->has_changed && unchanged != NULL)
        remark("%s", unchanged);
    else if (filter->has_changed && filter->output.sink.path == NULL &&
             boards->source.descriptor != STDIN_FILENO &&
             file_info(boards->source.name).kind == FILE_REGULAR)
        remark("this was not saved; -i writes it back to %s", boards->source.name);
}

int filter_run(const Options *options, const char *path, const char *usual, Action *action,
               void *context)
{
    Filter filter;
    filter_open(&filter, options, path, usual, action, context);
    const int status = filter_each(&filter, path, NULL);
    filter_close(&filter, NULL);
    return status;
}

void filter_play(Filter *filter, Player *player, const Turn *turn)
{
    Error error;
    if (player_play(player, turn, &error) == NEXT_FAILED)
        boards_fail(&filter->boards, &error);
    filter->has_changed |= player->changed;
    output_turn(&filter->output, player);
}
