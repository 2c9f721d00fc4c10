/* Makes the Task, by grade/task.c, and hands it to grade/class.c with the submissions. That gives
 * each a worker, which goes through these in grade/:
 *
 *     runner.c        isolates the submission, and has build.c run kit/build.sh on a copy of it
 *     slide/exam.c, game/exam.c or bot.c
 *                     runs it, asks play/judge.c about its moves, and fills in a Result
 *     report.c        makes its report and its note, which go back to class.c to be written
 *
 * With --run there is no exam, and this file only connects the one submission to our streams. */
#include "grade/class.h"
#include "grade/runner.h"

/* ---- --run */

enum { SIGNAL_STATUS = 128 };

typedef struct {
    const Task *task;
    const char *name; /* of the submission */
    bool is_quiet;    /* its output is dropped */
    Text input;       /* all of our stdin, unless it is a game */
    int status;       /* as a shell would give it */
} SingleRun;

static void tell_reason(const Runner *runner)
{
    Span quoted = text_span(&runner->reason);
    const Span sentence = span_cut(&quoted, '\n');
    Text lines = {0};
    remark("%s: %s: %.*s", runner->name, verdict_name(runner->verdict), (int)span_length(sentence),
           sentence.start);
    detail_of_lines(&lines, quoted, false);
    file_write(STDERR_FILENO, lines.bytes, lines.length);
    text_free(&lines);
}

/* Returns the exit status. */
static int tell_end(const Runner *runner)
{
    const Child *child = runner->child;
    if (!runner_is_ready(runner)) {
        tell_reason(runner);
        return EXIT_ERROR;
    }
    if (child->end == CHILD_EXITED)
        return child->code;
    remark("%s: %s", runner->name,
           child->end == CHILD_SIGNALLED   ? child_signal_name(child->code)
           : child->end == CHILD_TIMED_OUT ? "it did not end in time; --timeout gives it longer"
                                           : "it printed more than 1 MiB");
    return child->end == CHILD_SIGNALLED ? SIGNAL_STATUS + child->code : EXIT_ERROR;
}

/* Codes that draw may pass. Those that start a string for the terminal itself are spoiled, as they
 * could set its title or fill the clipboard. Returns whether the output ends inside a code. */
static bool pass_output(Child *child, bool follows_escape, bool is_quiet)
{
    for (char *at = child->output; at < child->output + child->output_length; at++) {
        if (follows_escape && is_one_of(*at, "]PX^_"))
            *at = '\\';
        /* A control character inside a code does not end it. */
        follows_escape =
            *at == '\033' || (follows_escape && ((unsigned char)*at < ' ' || *at == 0x7F));
    }
    file_write(STDOUT_FILENO, child->output, is_quiet ? 0 : child->output_length);
    child->output_length = 0;
    return follows_escape;
}

/* The time is limited only once there are no more keys. */
static void play_by_hand(Runner *runner, const SingleRun *single)
{
    Child *child = runner->child;
    const Span nothing = span_of("");
    const Feed end_of_file = {"\004", 1, false};
    Stopwatch stopwatch = {0};
    char keys[256];
    bool has_keys = true, follows_escape = false;
    runner_start(runner, question_of_rules(single->task), &nothing, WIRING_TERMINAL, false);
    if (child->end == CHILD_RUNNING)
        child_show_to_person(child);
    while (child->end == CHILD_RUNNING) {
        const int count =
            has_keys && child->unsent.length == 0 ? keyboard_take(keys, sizeof keys) : 0;
        has_keys &= count >= 0;
        if (count != 0)
            child_send(child, count > 0 ? (Feed){keys, (size_t)count, false} : end_of_file);
        runner_listen(runner, single->task->timeout * 1000);
        if (!has_keys && stopwatch_read(&stopwatch, child) > single->task->timeout)
            child_stop(child, CHILD_TIMED_OUT);
        follows_escape = pass_output(child, follows_escape, single->is_quiet);
    }
}

static void run_and_send(Runner *runner, void *context)
{
    const SingleRun *single = context;
    const Child *child = runner->child;
    const Span input = text_span(&single->input);
    if (single->task->kind->is_interactive)
        play_by_hand(runner, single);
    else
        runner_run(runner, question_of_rules(single->task), &input);
    file_write(STDOUT_FILENO, child->output, single->is_quiet ? 0 : child->output_length);
    file_write(STDERR_FILENO, child->tail, child->tail_length);
    worker_send(MESSAGE_STATUS, &(unsigned char){(unsigned char)tell_end(runner)}, 1);
}

static void work(void *context, int job)
{
    SingleRun *single = context;
    (void)job;
    runner_serve(single->task, single->name, run_and_send, single);
}

static void receive(void *context, Message message)
{
    if (message.kind == MESSAGE_ERROR)
        build_refuse_driver(((SingleRun *)context)->task, message);
    if (message.kind == MESSAGE_STATUS)
        ((SingleRun *)context)->status = (unsigned char)message.bytes[0];
}

/* It does not go through the reader, since the program must get every byte as it is. */
static void read_all(Text *text)
{
    enum { CHUNK = 1 << 16 };
    ptrdiff_t count;
    while ((count = file_read(STDIN_FILENO, text_reserve(text, CHUNK), CHUNK)) > 0)
        text->length += (size_t)count;
    if (count < 0)
        fail_to("read", "stdin");
}

static int run_once(const Task *task, const char *name, bool is_quiet)
{
    SingleRun single = {task, name, is_quiet, .status = EXIT_ERROR};
    if (task->kind->is_interactive)
        keyboard_borrow();
    else
        read_all(&single.input);
    if (!workers_run(&(Jobs){1, 1, &single, work, receive, NULL}))
        fail_to("start a process for it", name);
    text_free(&single.input);
    return single.status;
}

/* ---- The command */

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
        fail("'--with' supplies the program, and so does the command after --; give one of them");
    if (!file_real_path(task->with, folder))
        fail_to("read the path of --with", task->with);
    for (int index = 0; index < count; index++)
        if (file_real_path(submissions[index], path) && path_holds(folder, path))
            fail("--with: '%s' holds the submission '%s'; put your own files in a folder apart",
                 task->with, submissions[index]);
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
    task_read(&task, options, has_command ? options->operands + count : submission_alone);
    task.builds = !has_command;
    task.has_submissions = count > 0;
    if (count > 0 && !task_uses(&task, ""))
        fail("the command after -- has no '{}'; put it where each submission's name should go");
    if (count == 0 && task_uses(&task, ""))
        fail("'{}' stands for each submission, and none was given; name them before --");
    task.with = options->values[OPTION_WITH];
    if (task.with != NULL)
        check_with(&task, options->operands, count);
    task.isolates = wants_isolation(options, task.has_submissions);
    if (!options_have(options, OPTION_RUN))
        return class_grade(options, &task, options->operands, count);
    if (count > 1)
        fail("'--run' takes one submission; give just that");
    return run_once(&task, options->operands[0], options_have(options, OPTION_QUIET));
}

const Command grade_command = {
    .name = "grade",
    .operands = "[SUBMISSION...] [-- COMMAND...]",
    .summary = "build, run and mark other people's programs",
    .details = "Run each submission, mark it, and name its mistakes. It is a program, or a file\n"
               "or folder of C, C++, Java, Python, JavaScript, shell or awk, which is built\n"
               "first. A COMMAND runs any other kind, as in: 2048 grade *.rb -- ruby {}\n"
               "Students who hand in a class or a function need --with, and a driver of yours.\n"
               "Each is isolated from your files, your variables and the network, and may\n"
               "be an archive.\n\n"
               "With --task slide, it reads four rows and a direction, 0 to 3 for left, up,\n"
               "right and down, and prints the board after the slide. --input sets another\n"
               "form, and --check takes any of spawn,score,status,exit,tokens.\n\n"
               "With --task game, it is a whole interactive game, and is played on a terminal\n"
               "for at most --until keys (3000). --input is typed first, if its menu needs that.\n"
               "--check takes any of score,status.\n\n"
               "With --task bot, it is a player: it reads each board, and prints a move. All\n"
               "bots play the same --count games (20), with seeds from --seed (a fresh one) up.\n\n"
               "Exit status: 0 if all pass, 2 if this machine lacks a tool, else 1.\n"
               "'man 2048-grade' is the teacher's guide.\n",
    .example = "2048 grade --task game --feedback notes class/*",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = TAKES_CASES | TAKES(TARGET) | TAKES(FOUR) | TAKES(SPAWN) | TAKES(COUNT) |
               TAKES(UNTIL) | TAKES(TASK) | TAKES(WITH) | TAKES(CHECK) | TAKES(EXACT) |
               TAKES(TIMEOUT) | TAKES(JOBS) | TAKES(ISOLATE) | TAKES(NO_ISOLATE) | TAKES(REPORT) |
               TAKES(FEEDBACK) | TAKES(RUN),
    .run = run,
};
