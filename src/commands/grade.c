#include "base/fail.h"
#include "cli/assignment.h"
#include "cli/class.h"
#include "cli/command.h"
#include "cli/once.h"

static int run(const Options *options)
{
    static char submission[] = "{}", *const submission_alone[] = {submission, NULL};
    const int count =
        options->first_after_dashes >= 0 ? options->first_after_dashes : options->operand_count;
    const bool has_command = count < options->operand_count;
    Task task;
    assignment_read(&task, options, has_command ? options->operands + count : submission_alone);
    task.builds = !has_command;
    if (count > 0 && !task_uses(&task, "{}"))
        fail("the command after -- has no '{}'; put it where each submission's name should go");
    if (count == 0 && task_uses(&task, "{}"))
        fail("'{}' stands for each submission, and none was given; name them before --");
    if (!options_have(options, OPTION_RUN))
        return !class_grade(options, &task, options->operands, count);
    if (count != 1 || has_command)
        fail("'--run' takes one submission and no command; give just that");
    return once_run(&task, options->operands[0], options_have(options, OPTION_QUIET));
}

const Command grade_command = {
    .name = "grade",
    .operands = "[SUBMISSION...] [-- COMMAND...]",
    .summary = "build, run and mark other people's programs",
    .details = "Run each submission, mark it, and name its mistakes. It is a program, or a file\n"
               "or folder of C, C++, Java, Python, JavaScript, shell or awk, which is built\n"
               "first. A COMMAND runs any other kind, as in: 2048 grade *.rb -- ruby {}\n\n"
               "With --task slide, it reads four rows and a direction, 0 to 3 for left, up,\n"
               "right and down, and prints the board after the slide. --input sets another\n"
               "form, and --check takes any of spawn,score,status,exit,tokens.\n\n"
               "With --task game, it is a whole interactive game, and is played on a terminal\n"
               "for at most --until keys (3000). --input is typed first, if its menu needs that.\n"
               "--check takes any of score,status.\n\n"
               "With --task bot, it is a player: it reads each board, and prints a move. All\n"
               "bots play the same --count games (20), with seeds from --seed (1) up.\n\n"
               "Exit status: 0 if all pass, else 1. 'man 2048-grade' is the teacher's guide.\n",
    .example = "2048 grade --task game -j 8 --feedback notes class/*",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = TAKES_CASES | TAKES(TARGET) | TAKES(FOUR) | TAKES(SPAWN) | TAKES(COUNT) |
               TAKES(UNTIL) | TAKES(TASK) | TAKES(CHECK) | TAKES(EXACT) | TAKES(TIMEOUT) |
               TAKES(JOBS) | TAKES(ISOLATE) | TAKES(REPORT) | TAKES(FEEDBACK) | TAKES(RUN),
    .run = run,
};
