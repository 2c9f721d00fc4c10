#include "cli/filter.h"

#include "log/log.h"

/* -i rewrites a file in the format that it has, and only if that keeps all that is in it. */
static void keep_format(Filter *filter)
{
    const Boards *boards = &filter->boards;
    const bool is_ours =
        boards->found.format != NULL && boards->reader.reading.from != FROM_EXPONENTS;
    const Format *format = is_ours ? format_find(boards->found.format) : NULL;
    if (format == NULL || (boards->count > 1 && format != filter->output.format)) {
        Error error;
        error_set(&error, "-i would change the form of this board; give --to to convert it, or -o "
                          "to write another file");
        boards_fail(boards, &error);
    }
    filter->output.format = format;
}

static void refuse_dropped_text(const Filter *filter)
{
    const Reader *reader = &filter->boards.reader;
    Error error = {.line = reader->text_line};
    if (error.line == 0 && filter->output.format->write != box_write)
        error.line = reader->rule_line;
    if (error.line == 0)
        return;
    error_set(&error, "-i would drop text on this line that is no part of a board; give --to to "
                      "allow that, or -o to write another file");
    source_fail(&filter->boards.source, &error, span_of(""));
}

bool filter_step(Filter *filter, Game *game, const Step *step, bool placement_follows)
{
    const StepResult result = game_step(game, step);
    if (result != STEP_CHANGED && result != STEP_UNCHANGED) {
        Error error;
        step_refuse(result, step, &game->board, &error);
        boards_fail(&filter->boards, &error);
    }
    output_step(&filter->output, game, step, result == STEP_CHANGED, placement_follows);
    return result == STEP_CHANGED;
}

int filter_each(Filter *filter, const char *path, const char *advice, Action *action, void *context)
{
    const Options *options = filter->output.options;
    const bool keeps_format =
        options_have(options, OPTION_IN_PLACE) && !options_have(options, OPTION_TO);
    int status = 0;
    boards_open(&filter->boards, options, path, &filter->output.sink, advice);
    for (Game *game; (game = boards_next(&filter->boards)) != NULL;) {
        if (keeps_format)
            keep_format(filter);
        status = action(filter, game, context);
        output_end(&filter->output, game);
    }
    if (keeps_format)
        refuse_dropped_text(filter);
    boards_close(&filter->boards);
    return status;
}

int filter_run(const Options *options, const char *path, Action *action, void *context)
{
    Filter filter;
    output_open(&filter.output, options, path, "state");
    const int status = filter_each(&filter, path, NULL, action, context);
    output_close(&filter.output);
    return status;
}
