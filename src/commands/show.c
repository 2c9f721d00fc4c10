#include "base/error.h"
#include "base/span.h"
#include "cli/command.h"
#include "cli/filter.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/stream.h"
#include "commands/commands.h"
#include "game/game.h"
#include "os/fail.h"
#include "os/file.h"
#include "store/source.h"
#include "write/formats.h"
#include "write/step.h"
#include "write/template.h"

static int show(Filter *filter, Game *game)
{
    output_name_move(&filter->output, filter->boards.frame.move, MOVE_STATED);
    output_end(&filter->output, game);
    return 0;
}

/* Returns the operand that -o would replace, which must be locked before it is read. If there is
 * none, returns the first operand. */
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
    filter->read.wants_moves = filter->output.needs_move || stream_is_table(&filter->output.file) ||
                               stream_is_table(&filter->output.printed);
}

/* Under -i, any other command prints what --to asks for. show has nothing to save, so it converts
 * the file, as naming it with -o would. */
static void convert(const Options *options, const char *path)
{
    const char *to = options->values[OPTION_TO];
    const Format *format = format_find(to);
    Options named = *options;
    Filter filter;
    named.given ^= TAKES(IN_PLACE) | TAKES(OUTPUT);
    named.values[OPTION_OUTPUT] = path;
    open_filter(&filter, &named, path);
    if (format != NULL ? format->is_document : !template_holds_board(to))
        fail("%s: no board could be read back from %s, so -i would lose the game; leave out -i to "
             "print it, or name another file with -o",
             path, quote(span_of(to)).text);
    filter_each(&filter, path, NULL);
    output_close(&filter.output);
}

static void show_in_place(const Options *options, const char *path)
{
    if (options_have(options, OPTION_TO) && !options_have(options, OPTION_OUTPUT) &&
        !means_stdin(path))
        convert(options, path);
    else
        filter_run(options, path, "box", show, NULL, NULL);
}

static int run(const Options *options)
{
    Filter filter;
    if (options_have(options, OPTION_IN_PLACE)) {
        for (int index = 0; index < options_file_count(options); index++)
            show_in_place(options, options_operand(options, index));
        return 0;
    }
    open_filter(&filter, options, endangered_input(options));
    return filter_each_operand(&filter);
}

const Command show_command = {
    .name = "show",
    .operands = "[FILE...]",
    .summary = "draw or convert boards",
    .details = "Draw each board, or convert it with --to.\n",
    .example = "2048 show --to json game",
    .most_operands = ANY_NUMBER,
    .options = TAKES_FILTERING | TAKES(SCORE),
    .most_used = TAKES(SIZE) | TAKES(FROM) | TAKES(TO) | TAKES(OUTPUT),
    .run = run,
};
