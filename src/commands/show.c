#include "cli/command.h"
#include "cli/filter.h"

static int show(Filter *filter, Game *game)
{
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

static int run(const Options *options)
{
    const int count = options->operand_count > 0 ? options->operand_count : 1;
    if (options_have(options, OPTION_IN_PLACE)) {
        for (int index = 0; index < count; index++)
            filter_run(options, options_operand(options, index), NULL, show, NULL);
        return 0;
    }
    Filter filter;
    filter_open(&filter, options, endangered_input(options), "box", show, NULL);
    for (int index = 0; index < count; index++) {
        store_flush(&filter.output.store);
        filter_each(&filter, options_operand(options, index), NULL);
    }
    output_close(&filter.output);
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
