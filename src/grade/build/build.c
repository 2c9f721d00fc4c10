/* The work is done by kit/build/build.sh, which the Makefile
 * embeds with the rest of the kit. This file unpacks and runs it, and decides who is to blame when
 * something fails: the student, the teacher or this machine. */
#include "grade/build/build.h"

#include "base/error.h"
#include "base/text.h"
#include "grade/detail.h"
#include "grade/message.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/run/confine.h"
#include "grade/run/directory.h"
#include "grade/run/machine.h"
#include "grade/run/reach.h"
#include "os/fail.h"
#include "os/file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BUILD_SECONDS = 60, HEAD_SIZE = 256 };

/* The script's exit statuses. */
enum { BUILT = 0, STUDENT_FAULT = 1, MACHINE_LACKS = 3, SEVERAL_PROGRAMS = 4, TEACHER_FAULT = 5 };

/* For each file of the kit: its name, a NUL, its text and a NUL. An empty name ends it. */
extern const unsigned char kit_files[];

/* The start of a regular file. */
static Span read_head(const char *path, char bytes[HEAD_SIZE])
{
    const int descriptor = file_info(path).kind == FILE_REGULAR ? file_open(path) : -1;
    const ptrdiff_t length = descriptor < 0 ? 0 : file_read(descriptor, bytes, HEAD_SIZE);
    if (descriptor >= 0)
        close(descriptor);
    return (Span){bytes, bytes + (length > 0 ? length : 0)};
}

Path build_interpreter(const char *path)
{
    char bytes[HEAD_SIZE];
    Span head = read_head(path, bytes);
    Span line = span_skip(&head, "#!") ? span_trim(span_cut(&head, '\n'), "\r") : span_of("");
    Span word = span_take_word(&line);
    if (span_is(word, "/usr/bin/env") && span_is(word = span_take_word(&line), "-S"))
        word = span_take_word(&line);
    return path_of("%.*s", (int)span_length(word), word.start);
}

/* Being executable is not enough, since files from Windows are often all marked so. A binary has a
 * NUL near its start and is not UTF-16. A script needs a #! line that works. */
bool build_is_needed(const char *path)
{
    char bytes[HEAD_SIZE], found[PATH_SIZE];
    const FileKind kind = file_info(path).kind;
    if (kind != FILE_REGULAR || !file_is_executable(path))
        return kind == FILE_REGULAR || kind == FILE_DIRECTORY;
    Span head = read_head(path, bytes);
    if (!span_skip(&head, "#!"))
        return span_skip(&head, "\xFF\xFE") || !span_has(head, '\0');
    return span_has(span_cut(&head, '\n'), '\r') ||
           !file_find_command(build_interpreter(path).text, found);
}

static bool unpack_kit(const char *directory)
{
    bool is_written = directory_create(directory);
    for (const char *name = (const char *)kit_files; is_written && *name != '\0';) {
        const Span text = span_of(name + strlen(name) + 1);
        is_written =
            file_put(path_of("%s/%s", directory, name).text, text.start, span_length(text));
        name = text.end + 1;
    }
    return is_written;
}

/* The script's opening comment gives the order of the words. */
static void take_program(Runner *runner, Span words)
{
    snprintf(runner->language.text, sizeof runner->language.text, "%s",
             span_cut(&words, '\0').start);
    span_skip(&words, ".");
    runner->folder = path_of("%s", span_cut(&words, '\0').start);
    for (Span setting; !span_is_empty(setting = span_cut(&words, '\0'));) {
        runner->is_steady |= span_is(setting, "KIT_SEED=1");
        machine_set_variable(setting.start);
    }
    text_add_span(&runner->command, words);
}

static void follow_script(Runner *runner)
{
    const Child *child = runner->child;
    const Span said = output_of(child);
    const int length = (int)span_length(said);
    const int status = child->end == CHILD_EXITED && length > 0 ? child->code : -1;
    if (status == BUILT) {
        take_program(runner, said);
    } else if (status == STUDENT_FAULT) {
        build_diagnose(runner, said);
        runner_blame(runner, VERDICT_NOT_RUN, "%.*s", length, said.start);
    } else if (status == MACHINE_LACKS || status == SEVERAL_PROGRAMS) {
        runner_give_up(runner,
                       status == MACHINE_LACKS ? OBSTACLE_NO_TOOL : OBSTACLE_SEVERAL_PROGRAMS,
                       "%.*s", length, said.start);
    } else if (status == TEACHER_FAULT) {
        worker_send(MESSAGE_ERROR, said.start, span_length(said));
        exit(EXIT_SUCCESS);
    } else if (child->end == CHILD_TIMED_OUT) {
        runner_blame(runner, VERDICT_NOT_RUN, "The build took over %d seconds.", BUILD_SECONDS);
    } else if (child->end == CHILD_NOT_STARTED) {
        runner_give_up(runner, OBSTACLE_NO_TOOL, "sh: %s; put a shell on the PATH.",
                       strerror(child->code));
    } else {
        runner_give_up(runner, OBSTACLE_NO_TOOL, "The build broke down.\n%.*s",
                       (int)child->tail_length, child->tail);
    }
}

void build(Runner *runner, const char *sources, const char *with)
{
    static const char *const steadiness[] = {
        [STEADY_NEVER] = "", [STEADY_IF_RANDOM] = "if-random", [STEADY_ALWAYS] = "always"};
    const Path kit = path_of("%s/build", runner->scratch.text);
    Text words = {0};
    text_format(&words, "sh%c%s/build.sh%c%s%c%s%c%s%c", 0, kit.text, 0, sources, 0,
                steadiness[sources[0] != '\0' ? runner->task->steadiness : STEADY_ALWAYS], 0, with,
                0);
    confine_to(&runner->confinement, kit.text, true);
    runner_tell(runner, MESSAGE_BUILDING);
    if (unpack_kit(kit.text) &&
        child_start(runner->child, words.bytes, words.length, WIRING_PIPES,
                    (Feed){.is_last = true}) &&
        child_await(runner->child, BUILD_SECONDS * 1000))
        follow_script(runner);
    else
        runner_fail(runner, errno);
    runner_tell(runner, MESSAGE_BUILT);
    reach_allow(&runner->confinement.reach, kit.text);
    confine_to(&runner->confinement, runner->place.text, false);
    text_free(&words);
}

void build_refuse_driver(const Task *task, Message message)
{
    Span quoted = span_of(message.bytes);
    const Span sentence = span_cut(&quoted, '\n');
    Text lines = {0};
    Error error;
    refuse(&error, PHRASE("%.*s", (int)span_length(sentence), sentence.start), "");
    detail_of_lines(&lines, quoted, false);
    fail_in(task->with, &error, text_span(&lines));
}

/* ---- What an interpreted program lacks shows only as it runs */

#define PYTHON_2 "It is Python 2; to grade it, give a command, as in: -- python2 {}"

/* What runtimes say when the fault may be the machine's. Where there is no reason here, the sign is
 * followed by the name of what is missing. */
static const struct {
    const char *sign, *reason;
} lacks[] = {
    {"ModuleNotFoundError: No module named '", NULL},
    {"Error: Cannot find module '", NULL},
    {"Cannot find package '", NULL},
    {"error while loading shared libraries: ", NULL},
    {"SyntaxError: Missing parentheses in call to", PYTHON_2},
    {"SyntaxError: multiple exception types must be", PYTHON_2},
    {"NameError: name 'raw_input'", PYTHON_2},
    {"NameError: name 'xrange'", PYTHON_2},
    {"AddressSanitizer failed to allocate",
     "A sanitizer needs more memory than it may have; give --no-isolate."},
    {"_S_create_c_locale name not valid", "It needs a locale that is not installed."},
    {"locale.Error: unsupported locale", "It needs a locale that is not installed."},
    {"module 'ctypes' has no attribute 'windll'", "It calls Windows itself, so grade it there."},
};

/* A driver that is a script finds out only as it runs which of a student's files it needs, and
 * whether they compile. It may name an obstacle itself, as in "no-tool: REASON". */
static void diagnose_loading(Runner *runner, Span words)
{
    Span rest = words;
    for (Obstacle obstacle = OBSTACLE_NO_TOOL; obstacle <= OBSTACLE_SEVERAL_PROGRAMS; obstacle++) {
        Span reason = words;
        if (span_skip_past(&reason, obstacle_name(obstacle)) && span_skip(&reason, ": "))
            runner_give_up(runner, obstacle, "%.*s", (int)span_length(reason), reason.start);
    }
    if (span_skip_past(&rest, "\nSyntaxError: ") || span_skip_past(&rest, "\nIndentationError: "))
        runner_blame(runner, VERDICT_NOT_RUN,
                     "A file that the program needs does not compile:\n%.*s",
                     (int)(span_find(rest, '\n') - words.start), words.start);
}

void build_diagnose(Runner *runner, Span words)
{
    enum { STATUS_NO_COMMAND = 127 };
    for (size_t index = 0; index < sizeof lacks / sizeof *lacks; index++) {
        Span rest = words;
        if (!span_skip_past(&rest, lacks[index].sign))
            continue;
        Span line = span_cut(&rest, '\n');
        const Span name = span_cut(&line, span_has(line, '\'') ? '\'' : ':');
        if (lacks[index].reason != NULL)
            runner_give_up(runner, OBSTACLE_NO_TOOL, "%s", lacks[index].reason);
        else if (!is_one_of(span_first(name), "./")) /* such a path is of its own files */
            runner_give_up(
                runner, OBSTACLE_NO_TOOL,
                "It needs %s, which is neither installed nor handed in%s.", quote(name).text,
                runner->task->with != NULL ? "; if it is yours, give --with a folder that has it"
                                           : "");
    }
    if (runner->task->with != NULL)
        diagnose_loading(runner, words);
    for (Span rest = words; runner->child->code == STATUS_NO_COMMAND && !span_is_empty(rest);) {
        const Span line = span_trim(span_cut(&rest, '\n'), "\r");
        if (span_skip_past(&(Span){line.start, line.end}, "not found"))
            runner_give_up(runner, OBSTACLE_NO_TOOL,
                           "It needs a command that is not installed: %.*s", (int)span_length(line),
                           line.start);
    }
}
