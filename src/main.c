/* 2048: the game as a Unix filter. Each module has a header that says what it is for, and a source
 * that opens with its method. `2048 move -i left --seed 7 game` runs through them in this order:
 *
 *     main.c            finds the command, after cli/options.c has read the options.
 *     commands/move.c   reads "left" as a log would be read, and gives the filter its action.
 *     cli/filter.c      opens the output, which locks the file, and runs the action on each board.
 *     cli/boards.c      gets the boards. store/source.c reads the bytes, and then either
 *       read/             turns the text into a Frame, which is a board as someone wrote it, or
 *       log/history.c     plays a game file to its last state.
 *     play/player.c     plays a Turn, which is a move and its tile, by the rules in game/.
 *     cli/output.c      passes the result to a stream (cli/stream.c), in which either
 *       write/            formats the new state, or
 *       log/writer.c      adds the turn to the game file's text.
 *     store/sink.c      writes the text. It has os/replace.c replace the file whole.
 *
 * `2048 move left < board.txt` takes the same path with no lock, from stdin to stdout. The board
 * comes from read/, whose map is in read/reader.c.
 *
 * These terms are used throughout:
 *
 *     state       a board with its fields (score, seed and rules); in memory it is a Game
 *     trailer     the line of fields below a board's rows, such as "# score=4 seed=7"
 *     log         a recorded game: where it starts, and its turns
 *     game file   a log in our format that opens with a start line; it stands for its last state
 *     cure        the part of an error message that tells the user what to do
 *
 * Other commands differ in where their turns come from:
 *
 *     replay, verify    log/: a table of formats, ours and others', and any series of boards
 *     hint, auto        solve/: the search for the best move
 *     grade, cases      grade/: all that only a teacher needs; grade/commands/grade.c has its map
 *
 * A folder includes headers only from the folders that follow it in this list:
 *
 *     commands grade cli store log play read write solve game os base
 *
 * The folders from log/ to game/ do no I/O. They return a fault as an Error, and do not exit. */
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

#define VERSION "3.0.0"

static const Command *const commands[] = {
    &new_command,    &move_command,  &show_command,   &status_command,
    &replay_command, &undo_command,  &verify_command, &review_command,
    &diff_command,   &cases_command, &grade_command,  &hint_command,
    &auto_command,   NULL,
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
    const Span topic = span_of(name != NULL ? name : "help");
    const bool is_templates = span_is(topic, "templates"), is_formats = span_is(topic, "formats");
    const Command *command =
        is_templates || is_formats || span_is(topic, "help") ? NULL : find_command(name);
    Sink sink;
    sink_open(&sink, NULL, options_have(options, OPTION_QUIET));
    if (options_have(options, OPTION_VERSION))
        text_add(&sink.text, "2048 " VERSION "\n");
    else if (is_templates)
        help_write_templates(&sink.text);
    else if (is_formats)
        help_write_formats(&sink.text);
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
    /* Only the commands that play whole games take --delay. */
    options.plays_games = command->options & TAKES(DELAY);
    /* The first operand was the command's name, so the command gets the ones after it. */
    options.operands++;
    options.operand_count--;
    options.first_after_dashes -= options.first_after_dashes > 0;
    check_usage(command, &options);
    const int status = command->run(&options);
    return options_have(&options, OPTION_EXIT_ZERO) ? 0 : status;
}
