/* 2048: the game as a Unix filter. A folder's files share a header, with a section for each; only
 * read/, grade/ and os/ have more. `2048 move -i left game` runs through them in this order:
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
 *     grade, cases      grade/: builds, runs and marks submissions; commands/grade.c has its map
 *
 * Includes go only rightwards in: commands grade cli store log play read write solve game base os.
 * From log/ to game/ nothing does I/O or exits; a fault there is returned as an Error. */
#include "cli/cli.h"
#include "os/system.h"

#define VERSION "2.0.0"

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
        fail("'play' is not a command; the game at the keyboard is 2048-play, or "
             "examples/play/play.sh in the source");
    guess_consider(&guess, "help");
    for (const Command *const *command = commands; *command != NULL; command++)
        guess_consider(&guess, (*command)->name);
    fail("%s is not a command; %s", quote(guess.word).text,
         guess_cure(&guess, "", "'2048 --help' lists them").text);
}

enum { HELP_COLUMN = 28 };

static void help_write_overview(Text *text)
{
    text_add(
        text,
        "usage: 2048 COMMAND [OPTION...] [OPERAND...]\n\n"
        "The game 2048 as a filter: it reads a board, applies moves, and writes the result.\n\n");
    for (const Command *const *command = commands; *command != NULL; command++)
        text_format(text, "  %-8s%s\n", (*command)->name, (*command)->summary);
    text_add(text,
             "\nExit status: 0 changed, 1 no change, 2 error, 3 won, 4 lost. Under set -e or\n"
             "make, give --exit-zero, so that only an error stops the script.\n"
             "To play at the keyboard, run 2048-play.\n"
             "For more, run '2048 help COMMAND', '2048 help templates' or 'man 1 2048'.\n\n"
             "Example:\n"
             "  2048 new --to log -o game; 2048 move -i left up game; 2048 undo -i game\n");
}

/* For an option that means something else in each command. */
static const char *help_of(const Command *command, Option option)
{
    static const struct {
        char command[8];
        Option option;
        char help[54];
    } particular[] = {
        {"undo", OPTION_COUNT, "how many moves to take back (default 1)"},
        {"diff", OPTION_SCORE, "give all boards this score, so that none differs"},
        {"verify", OPTION_CHECK, "also demand these: move, seed, or move,seed"},
        {"cases", OPTION_SEED, "seed of the --random cases (default 1)"},
        {"grade", OPTION_SEED, "seed of the games or --random (1; fresh for a bot)"},
        {"grade", OPTION_COUNT, "how many games each bot plays (default 20)"},
        {"grade", OPTION_UNTIL, "most keys for a game (3000), or moves for a bot"},
    };
    for (size_t index = 0; index < sizeof particular / sizeof *particular; index++)
        if (particular[index].option == option &&
            strcmp(particular[index].command, command->name) == 0)
            return particular[index].help;
    return option_table[option].help;
}

static void add_option(Text *text, const OptionRow *row, const char *help)
{
    const size_t start = text->length;
    if (row->letter != 0)
        text_format(text, "  -%c, --%s", row->letter, row->name);
    else
        text_format(text, "      --%s", row->name);
    text_format(text, "%s%s", row->value[0] != '\0' ? " " : "", row->value);
    const int width = (int)(text->length - start);
    const bool fits = width + 2 <= HELP_COLUMN;
    text_format(text, "%s%*s%s\n", fits ? "" : "\n", fits ? HELP_COLUMN - width : HELP_COLUMN, "",
                help);
}

static void help_write_command(Text *text, const Command *command)
{
    text_format(text, "usage: 2048 %s [OPTION...]%s%s\n\n%s\nOptions:\n", command->name,
                command->operands[0] != '\0' ? " " : "", command->operands, command->details);
    for (Option option = 0; option < OPTION_END; option++)
        if ((command->options | TAKES_ALWAYS) >> option & 1)
            add_option(text, &option_table[option], help_of(command, option));
    if (command->options & TAKES(TO)) {
        text_add(text, "\nFormats:");
        for (const Format *format = formats; format->name != NULL; format++)
            if (!format->is_film || command->options & TAKES(DELAY))
                text_format(text, " %s", format->name);
        text_add(text, "\n'man 5 2048' shows each, and '2048 help templates' lists the fields.\n");
    }
    text_format(text, "\nExample:\n  %s\n", command->example);
}

static void help_write_templates(Text *text)
{
    text_add(
        text,
        "A template is text with fields in braces. The escapes are \\n \\t \\e \\\\ {{ and }}.\n\n"
        "With --to, these are written:\n");
    template_describe(text);
    text_add(text,
             "\nWith --from, the game's fields are read, from {score} to {status}, and:\n"
             "  {board}      the board as one word, of any size\n"
             "  {cells}      all cells, on one line; a blank word is an empty cell\n"
             "  {exponents}  the same, with 1 for a 2, 2 for a 4, and so on\n"
             "  {grid}       all cells, over any number of lines\n"
             "  {rows}       the size, which is square without {cols}; else --size, else 4x4\n"
             "  {cols}       how many columns\n"
             "  {move}       the stated move: a word, an initial, an arrow or one of --keys\n"
             "  {skip}       any one word\n"
             "  {rest}       all that is left of the line\n"
             "Any comma, semicolon, tab, bar or run of spaces stands for any other.\n\n"
             "In --input and the command of grade, there is no last move, but there are:\n"
             "  {dir}        the direction as a word\n"
             "  {key}        the direction as its key\n"
             "  {file}       a file that holds the input\n"
             "  {tmp}        an empty directory\n"
             "  {}           the submission\n\n"
             "Example:\n"
             "  echo LURD | 2048 replay - --new -s 7 --trace -t '{before};{move};{points}'\n");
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
        help_write_overview(&sink.text);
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
