/* 2048: the game as a Unix filter. Data goes one way, and two values carry it:
 *
 *     bytes --read/--> Frame --log/series--> Turn --play/player--> Game --write/, store/--> bytes
 *     bytes --log/-------------------------> Turn
 *
 * A Frame (read/frame.h) is a board as someone wrote it. A Turn (game/turn.h) is a whole move, with
 * its tile. Between two frames of a series lies a Step (log/steps.h), and a long log's turns travel
 * in bulk, as a Run (play/run.h). `2048 move left game` goes through the folders in this order:
 *
 *     cli/       reads the options; filter.c is the loop that acts on each board in turn
 *     commands/  a file for each; those that play differ only in where their turns come from
 *     log/       a table of formats that give turns: moves, other programs' logs, a series
 *     read/      lines -> pieces -> frames; scanner.h and reader.c say how
 *     play/      the one player of turns, its fast path, and the judge of other programs' turns
 *     game/      the rules: board, slide, random tile, turn, status
 *     write/     the formats that are written; format.c has their table
 *     store/     where text comes from and goes to; a file is replaced whole
 *
 * Two more serve commands of their own, and two are utilities:
 *
 *     grade/     runs submissions and reports; a folder for each task, screen/ to read what they
 *                draw, and kit/ to build them
 *     solve/     the search for the best move
 *     base/      spans, growing text, errors, numbers: nothing that knows of 2048
 *     os/        the only POSIX: files, locks, signals, child processes and their confinement
 *
 * Includes go only rightwards in: commands grade cli store log play read write solve game base os.
 * From log/ to game/ there is no I/O and no exit; those folders return an Error. */
#include "base/fail.h"
#include "cli/command.h"
#include "cli/help.h"
#include "os/system.h"
#include "store/store.h"

#define VERSION "1.1.0"

extern const Command new_command, move_command, show_command, status_command, replay_command,
    undo_command, verify_command, diff_command, cases_command, grade_command, hint_command,
    auto_command;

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
        fail("'play' is not a command; the game at the keyboard is 2048-play, or examples/play.sh "
             "in the source");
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
