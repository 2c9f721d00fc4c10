#include "cli/cli.h"

static int show(Filter *filter, Game *game)
{
    output_name_move(&filter->output, filter->boards.frame.move);
    output_end(&filter->output, game);
    return 0;
}

/* The operand that -o would replace, which must be locked before it is read; or else the first. */
static const char *endangered_input(const Options *options)
{
    const char *path = options->values[OPTION_OUTPUT];
    for (int index = 0; path != NULL && index < options->operand_count; index++)
        if (file_is_same(file_info(path), file_info(options->operands[index])))
            return options->operands[index];
    return options_operand(options, 0);
}

static void open_filter(Filter *filter, const Options *options, const char *input)
{
    filter_open(filter, options, input, "box", show, NULL);
    filter->read.wants_moves = filter->output.tells_moves;
}

static int run(const Options *options)
{
    const int count = options->operand_count > 0 ? options->operand_count : 1;
    const bool is_in_place = options_have(options, OPTION_IN_PLACE);
    Filter filter;
    for (int index = 0; index < count; index++) {
        const char *path = options_operand(options, index);
        if (is_in_place || index == 0)
            open_filter(&filter, options, is_in_place ? path : endangered_input(options));
        sink_flush(&filter.output.sink);
        filter_each(&filter, path, NULL);
        if (is_in_place || index == count - 1)
            output_close(&filter.output);
    }
    return 0;
}

const Command show_command = {
    .name = "show",
    .operands = "[FILE...]",
    .summary = "draw or convert boards",
    .details = "Draw each board, or convert it with --to.\n",
    .example = "2048 show --to json game",
    .most_operands = ANY_NUMBER,
    .options = TAKES_FILTERING,
    .run = run,
};
