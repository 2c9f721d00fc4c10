/* 2048: the game as a Unix filter. Each module has a header that says what it is for, and a source
 * that opens with its method. `2048 move -i left game` runs through them in this order:
 *
 *     main.c            finds the command; cli/options.c reads the options
 *     commands/move.c   reads "left" as a log would be read, and gives the filter its action
 *     cli/filter.c      opens the output, which locks the file, and then loops over the input's
 *                       boards, which cli/boards.c gets from
 *       store/source.c    bytes from a file or stdin, which base/input.c decodes, by way of
 *       read/             text to a Frame: a board as someone wrote it; or, for a game file,
 *       log/history.c     the last state of its log
 *     play/player.c     plays a Turn, which is a move and its tile, by the rules in game/
 *     cli/output.c      has write/ make the new state, or log/writer.c add the turn to a game
 *                       file's text, and hands that to
 *       store/sink.c      which writes stdout, or has os/replace.c replace the file whole
 *
 * Other commands differ in where their turns come from:
 *
 *     replay, verify    log/: a table of formats, ours and others', and any series of boards
 *     hint, auto        solve/: the search for the best move
 *     grade, cases      grade/: all that only a teacher needs; grade/commands/grade.c has its map
 *
 * Includes go only rightwards in: commands grade cli store log play read write solve game os base.
 * From log/ to game/ nothing does I/O or exits; a fault there is returned as an Error. */
#include "base/error.h"
#include "base/guess.h"
#include "base/span.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/help.h"
#include "cli/options.h"
#include "commands/commands.h"
#include "game/board.h"
#include "grade/commands/commands.h"
#include "os/fail.h"
#include "os/system.h"
#include "store/sink.h"

#define VERSION "2.0.0"

static const Command *const commands[] = {
    &new_command,  &move_command,   &show_command, &status_command, &replay_command,
    &undo_command, &verify_command, &diff_command, &cases_command,  &grade_command,
    &hint_command, &auto_command,   NULL,
};

static const Command *find_command(const char *name)
{
    Guess guess = {.word = span_of(name)};
    for (const Command *const *command = commands; *command != NULL; command++)
        if (span_is(guess.word, (*command)->name))
            return *command;
    if (direction_find(guess.word) != NO_DIRECTION)
        fail("'%s' is not a command; did you mean 'move %s'?", name, name);
    if (span_is(guess.word, "play"))
        fail("'play' is not a command; the game at the keyboard is 2048-play, or "
             "examples/play/play.sh in the source");
    guess_consider(&guess, "help");
    for (const Command *const *command = commands; *command != NULL; command++)
        guess_consider(&guess, (*command)->name);
    fail("%s is not a command; %s", quote(guess.word).text,
         guess_cure(&guess, "", "'2048 --help' lists them").text);
}

/* `name` is the command or topic that help is wanted for, or NULL. */
static int print_help(const Options *options, const char *name)
{
    const bool is_templates = name != NULL && span_is(span_of(name), "templates");
    const Command *command = name != NULL && !is_templates && !span_is(span_of(name), "help")
                                 ? find_command(name)
                                 : NULL;
    Sink sink;
    sink_open(&sink, NULL, options_have(options, OPTION_QUIET));
    if (options_have(options, OPTION_VERSION))
        text_add(&sink.text, "2048 " VERSION "\n");
    else if (is_templates)
        help_write_templates(&sink.text);
    else if (command != NULL)
        help_write_command(&sink.text, command);
    else
        help_write_overview(&sink.text, commands);
    sink_close(&sink);
    return 0;
}

static void check_usage(const Command *command, const Options *options)
{
    for (Option option = 0; option < OPTION_END; option++)
        if ((options->given & ~(command->options | TAKES_ALWAYS)) >> option & 1)
            fail("'--%s' is not an option of %s; '2048 help %s' lists them",
                 option_table[option].name, command->name, command->name);
    if (options->operand_count < command->least_operands)
        fail("an operand is missing; usage: 2048 %s %s", command->name, command->operands);
    if (options->operand_count > 0 && command->most_operands == 0)
        fail("%s is one operand too many; %s reads no file, and writes to one with -o FILE",
             quote(span_of(options->operands[0])).text, command->name);
    if (options->operand_count > command->most_operands)
        fail("%s is one operand too many; usage: 2048 %s %s",
             quote(span_of(options->operands[command->most_operands])).text, command->name,
             command->operands);
}

int main(int argc, char **argv)
{
    Options options;
    system_prepare();
    options_read(&options, argc - 1, argv + 1);
    options.program = argv[0];
    const char *name = options_operand(&options, 0);
    if (name != NULL && span_is(span_of(name), "help"))
        return print_help(&options, options_operand(&options, 1));
    if (options_have(&options, OPTION_HELP) || options_have(&options, OPTION_VERSION))
        return print_help(&options, name);
    if (name == NULL)
        fail("no command was given; '2048 new' starts a game, and '2048 --help' lists the others");

    const Command *command = find_command(name);
    options.plays_games = command->options & TAKES(DELAY);
    options.operands++;
    options.operand_count--;
    options.first_after_dashes -= options.first_after_dashes > 0;
    check_usage(command, &options);
    const int status = command->run(&options);
    return options_have(&options, OPTION_EXIT_ZERO) ? 0 : status;
}
