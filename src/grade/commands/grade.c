/* `2048 grade`. assign.c makes a Task of the options, and class.c gives each submission a worker,
 * which goes through these in grade/:
 *
 *     submission.c   isolates the submission, and has build/ unpack it and list its programs
 *     exam.c         has build/ make each program in turn, and hands it to
 *                    slide/exam.c, game/exam.c or bot/exam.c, under which
 *       runner.c       starts it, as a child of run/,
 *       play/judge.c   judges its moves, and
 *       result.c       adds up its mark
 *     report.c       writes its report and its note, which go back to class.c to be printed
 *
 * With --run there is no exam, and single.c connects the one submission to our own streams. */
#include "base/span.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/options.h"
#include "cli/terminal.h"
#include "grade/class.h"
#include "grade/commands/assign.h"
#include "grade/commands/commands.h"
#include "grade/report.h"
#include "grade/run/confine.h"
#include "grade/run/path.h"
#include "grade/single.h"
#include "grade/task.h"
#include "os/fail.h"
#include "os/file.h"

#include <string.h>
#include <unistd.h>

/* Without a report, Gradescope tells a student only that the autograder failed. */
static void write_gradescope_failure(Span message)
{
    Text text = {0};
    gradescope_write_reason(&text, message);
    file_write(STDOUT_FILENO, text.bytes, text.length);
    text_free(&text);
}

static bool wants_isolation(const Options *options, bool has_submissions)
{
    const bool insists = options_have(options, OPTION_ISOLATE);
    const bool declines = options_have(options, OPTION_NO_ISOLATE);
    if (insists && declines)
        fail("'--isolate' and '--no-isolate' contradict each other; give one");
    if (declines || (!insists && !has_submissions))
        return false;
    if (!confine_is_possible())
        fail("this system cannot isolate a submission, as that takes Linux 5.13 with Landlock; to "
             "run submissions with all your rights, give --no-isolate");
    return true;
}

static void check_with(const Task *task, char *const *submissions, int count)
{
    char folder[PATH_SIZE], path[PATH_SIZE];
    if (!task->builds)
        fail("'--with' supplies the program, and so does the command after --; start that with {}, "
             "or leave it out");
    if (!file_real_path(task->with, folder))
        fail_to("read the path of --with", task->with);
    for (int index = 0; index < count; index++)
        if (file_real_path(submissions[index], path) && path_holds(folder, path))
            fail("--with: '%s' holds the submission '%s'; put your own files in a folder apart",
                 task->with, submissions[index]);
}

static int grade_class(const Options *options, Task *task, char *const *names, int count)
{
    const char *name =
        options_have(options, OPTION_REPORT) ? options->values[OPTION_REPORT] : "text";
    const Report *report = report_find(name, task, count > 0 ? count : 1);
    if (report == NULL)
        fail("'--report %s' is for one submission, and %d were given; grade each alone", name,
             count);
    const ClassOptions class = {
        .report = report,
        .feedback = options->values[OPTION_FEEDBACK],
        .jobs = (int)options_number(options, OPTION_JOBS, 0),
        .is_quiet = options_have(options, OPTION_QUIET),
        .color = report->has_color && terminal_style(options, isatty(STDOUT_FILENO)).color,
    };
    return class_grade(&class, task, names, count);
}

static int run(const Options *options)
{
    static char submission[] = "{}", *const submission_alone[] = {submission, NULL};
    const int count =
        options->first_after_dashes >= 0 ? options->first_after_dashes : options->operand_count;
    const bool has_command = count < options->operand_count;
    Task task;
    if (options_say(options, OPTION_REPORT, "gradescope"))
        fail_observe(write_gradescope_failure);
    task_assign(&task, options, has_command ? options->operands + count : submission_alone,
                &(Places){"", "", ""});
    task.builds = strcmp(task.command[0], "{}") == 0;
    task.submissions = options->operands;
    task.submission_count = count;
    task.main = options->values[OPTION_MAIN];
    if (task.main != NULL && !task.builds)
        fail("'--main' chooses among the sources that are built, and the command after -- builds "
             "none; start that with {}, or leave it out");
    if (options_have(options, OPTION_FEEDBACK))
        text_format(&task.secrets, "%s%c", options->values[OPTION_FEEDBACK], 0);
    for (int index = 0; index < options->repeat_count; index++)
        if (options->repeats[index].option == OPTION_CASES)
            text_format(&task.secrets, "%s%c", options->repeats[index].value, 0);
    if (count > 0 && !task_uses(&task, ""))
        fail("the command after -- has no '{}'; put it where each submission's name should go");
    if (count == 0 && task_uses(&task, ""))
        fail("'{}' stands for each submission, and none was given; name them before --");
    task.with = options->values[OPTION_WITH];
    if (task.with != NULL)
        check_with(&task, options->operands, count);
    task.isolates = wants_isolation(options, count > 0);
    if (options_have(options, OPTION_RUN) && count > 1)
        fail("'--run' takes one submission; give just that");
    const int status =
        options_have(options, OPTION_RUN)
            ? single_run(&task, options->operands[0], options_have(options, OPTION_QUIET))
            : grade_class(options, &task, options->operands, count);
    task_free(&task);
    return status;
}

static const OptionHelp option_helps[] = {
    {OPTION_SEED, "seed of all chance (default 1; fresh for a bot)"},
    {OPTION_COUNT, "how many games each bot plays (default 20)"},
    {OPTION_UNTIL, "most keys for a game (3000), or moves for a bot"},
    {OPTION_END, NULL},
};

const Command grade_command = {
    .name = "grade",
    .operands = "[SUBMISSION...] [-- COMMAND...]",
    .summary = "build, run and mark other people's programs",
    .details = "Run each submission, mark it, and name its mistakes. A submission is one\n"
               "student's program, source file or folder, in C, C++, Java, Python, JavaScript,\n"
               "shell or awk. Sources are built first.\n"
               "To give the program arguments, put them after {}: -- {} move {dir} {file}\n"
               "Any other COMMAND runs it without a build, as in: 2048 grade *.rb -- ruby {}\n"
               "Students who hand in a class or a function need --with, and a driver of yours.\n"
               "Each is isolated from your files, your variables and the network, and may\n"
               "be an archive.\n\n"
               "With --task slide, it reads four rows and a direction, 0 to 3 for left, up,\n"
               "right and down, and prints the board after the slide. --input sets another\n"
               "form, and --check takes any of spawn,seed,score,status,exit,tokens.\n\n"
               "With --task game, it is a whole interactive game, and is played on a terminal\n"
               "for at most --until keys (3000). --input is typed first, if its menu needs that.\n"
               "--check takes any of score,status.\n\n"
               "With --task bot, it is a player: it reads each board, and prints a move. All\n"
               "bots play the same --count games (20), with seeds from --seed (a fresh one) up.\n\n"
               "Exit status: 0 if all pass, 1 if any does not, 2 for an error or a missing tool.\n"
               "'man 2048-grade' is the teacher's guide.\n",
    .example = "2048 grade --task game --feedback notes class/*",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = TAKES_ASSIGNING | TAKES(TARGET) | TAKES(FOUR) | TAKES(SPAWN) | TAKES(COUNT) |
               TAKES(UNTIL) | TAKES(TASK) | TAKES(WITH) | TAKES(MAIN) | TAKES(EXACT) |
               TAKES(TIMEOUT) | TAKES(JOBS) | TAKES(ISOLATE) | TAKES(NO_ISOLATE) | TAKES(REPORT) |
               TAKES(FEEDBACK) | TAKES(RUN),
    .most_used = TAKES(TASK) | TAKES(WITH) | TAKES(INPUT) | TAKES(CHECK) | TAKES(CASES) |
                 TAKES(REPORT) | TAKES(FEEDBACK),
    .option_helps = option_helps,
    .run = run,
};
