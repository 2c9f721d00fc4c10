#include "cli/help.h"

#include "cli/options.h"
#include "write/formats.h"
#include "write/template.h"

enum { HELP_COLUMN = 28 };

void help_write_overview(Text *text, const Command *const *commands)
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
             "For more, run '2048 help COMMAND', '2048 help formats' or 'man 1 2048'.\n\n"
             "Example:\n"
             "  2048 new --to log -o game; 2048 move -i left up game; 2048 undo -i game\n");
}

static const char *help_of(const Command *command, Option option)
{
    for (const OptionHelp *own = command->option_helps; own != NULL && own->help != NULL; own++)
        if (own->option == option)
            return own->help;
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

static void add_options(Text *text, const Command *command, OptionSet options)
{
    for (Option option = 0; option < OPTION_END; option++)
        if (options >> option & 1)
            add_option(text, &option_table[option], help_of(command, option));
}

void help_write_command(Text *text, const Command *command)
{
    text_format(text, "usage: 2048 %s [OPTION...]%s%s\n\n%s\nOptions:\n", command->name,
                command->operands[0] != '\0' ? " " : "", command->operands, command->details);
    add_options(text, command, command->most_used);
    text_add(text, "\nOther options:\n");
    add_options(text, command, (command->options | TAKES_ALWAYS) & ~command->most_used);
    if (command->options & TAKES(TO) && !command->writes_no_boards) {
        text_add(text, "\nFormats:");
        for (const Format *format = formats; format->name != NULL; format++)
            if (!format->is_film || command->options & TAKES(DELAY))
                text_format(text, " %s", format->name);
        text_add(
            text,
            "\n'2048 help formats' explains each, and '2048 help templates' lists the fields.\n");
    }
    text_format(text, "\nExample:\n  %s\n", command->example);
}

void help_write_formats(Text *text)
{
    text_add(text, "With --to, a board is written in one of these formats:\n");
    for (const Format *format = formats; format->name != NULL; format++)
        text_format(text, "  %-11s%s\n", format->name, format->help);
    text_add(text,
             "For any other form, give a template; '2048 help templates' lists its fields.\n\n"
             "On input, the format is detected. Only hex, bitboard, exponents and templates\n"
             "need --from. Pictures are not read. 'man 5 2048' shows an example of each.\n\n"
             "Example:\n"
             "  2048 new --seed 7 --to json | 2048 move left --to line\n");
}

void help_write_templates(Text *text)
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
             "  {rows}       how many rows, in place of --size; alone, it gives a square\n"
             "  {cols}       how many columns\n"
             "  {move}       the stated move: a word, an initial, an arrow or one of --keys\n"
             "  {skip}       any one word\n"
             "  {rest}       all that is left of the line\n"
             "Commas, semicolons, tabs, bars and runs of spaces all match each other.\n"
             "A table with a step number, the cells, a move and more on each line needs\n"
             "  --from '{skip},{cells},{move},{rest}'\n"
             "A save with a score and a best score on the line above its rows needs\n"
             "  --from '{score} {skip}\\n{grid}'\n\n"
             "In --input and the command of grade, there is no last move, but there are:\n"
             "  {dir}        the direction as a word\n"
             "  {key}        the direction as its key\n"
             "  {file}       a file that holds the input\n"
             "  {tmp}        an empty directory\n"
             "  {}           the submission\n\n"
             "Example:\n"
             "  echo LURD | 2048 replay - --new -s 7 --trace -t '{before};{move};{points}'\n");
}
