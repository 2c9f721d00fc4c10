/* A file may be removed or replaced only if an earlier call wrote it, and nobody has changed it
 * since. The standard cases are known by making them again, so their directory holds nothing else.
 * Those that options shaped are kept in a list there, with the hash of each one's contents. */
#include "base/error.h"
#include "base/escape.h"
#include "base/hash.h"
#include "base/input.h"
#include "base/number.h"
#include "base/span.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/options.h"
#include "cli/stream.h"
#include "game/board.h"
#include "game/game.h"
#include "grade/check.h"
#include "grade/commands/assign.h"
#include "grade/commands/commands.h"
#include "grade/run/directory.h"
#include "grade/run/path.h"
#include "grade/slide/suite.h"
#include "grade/task.h"
#include "os/fail.h"
#include "os/file.h"
#include "store/sink.h"
#include "store/source.h"
#include "write/step.h"
#include "write/template.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

#define LIST_NAME ".2048-cases"

static const char *path_in(Text *path, const char *directory, Span name)
{
    path->length = 0;
    text_format(path, "%s/%.*s", directory, (int)span_length(name), name.start);
    return text_string(path);
}

static bool file_has_hash(const char *path, uint64_t hash)
{
    Source source;
    if (file_info(path).kind != FILE_REGULAR || !source_open(&source, path))
        return false;
    const bool is_same = hash_of_span(input_all(&source.input)) == hash;
    source_close(&source);
    return is_same;
}

static void remove_unchanged(const char *directory, Span name, uint64_t hash)
{
    Text path = {0};
    if (file_has_hash(path_in(&path, directory, name), hash) && unlink(path.bytes) != 0)
        fail_to("remove", path.bytes);
    text_free(&path);
}

/* The files of a case. */
typedef enum { FILE_OF_INPUT, FILE_OF_ANSWER, FILE_OF_ARGUMENTS } CaseFile;

typedef struct {
    const char *directory;
    Task task;
    Stream answers;      /* Only its format is used. */
    Case test;           /* The one at hand. */
    Text name, contents; /* of the file at hand */
} CaseWriter;

static void add_name(Text *text, const CaseWriter *writer, CaseFile file)
{
    static const char endings[][5] = {"in", "ans", "args"};
    text_format(text, "%s-%d.%s", writer->task.suite.groups[writer->test.group].name.bytes,
                writer->test.number + 1, endings[file]);
}

static void add_arguments(CaseWriter *writer)
{
    char *const *command = writer->task.command;
    Text path = {0}, words = {0};
    text_format(&path, "%s/", writer->directory);
    add_name(&path, writer, FILE_OF_INPUT);
    for (char *const *word = command; *word != NULL; word++)
        task_word(&writer->task, *word, question_of(&writer->test), &(Places){.file = path.bytes},
                  &words, NULL);
    for (Span rest = text_span(&words); !span_is_empty(rest);) {
        const Span word = span_cut(&rest, '\0');
        escape_shell(&writer->contents, word);
        text_add_byte(&writer->contents, span_is_empty(rest) ? '\n' : ' ');
    }
    text_free(&path);
    text_free(&words);
}

static void make_file(CaseWriter *writer, CaseFile file)
{
    const Task *task = &writer->task;
    const Case *test = &writer->test;
    Game game;
    writer->name.length = writer->contents.length = 0;
    add_name(&writer->name, writer, file);
    if (file == FILE_OF_INPUT) {
        task_input(task, question_of(test), &(Places){.file = ""}, &writer->contents, NULL);
    } else if (file == FILE_OF_ANSWER) {
        case_play(test, test->move_count, task->checks[CHECK_SEED], &game);
        stream_format_state(&writer->answers, &writer->contents, &game,
                            &(LastMove){.direction = NO_DIRECTION});
    } else {
        add_arguments(writer);
    }
}

static void open_writer(CaseWriter *writer, const Options *options, const char *directory,
                        char *const *words)
{
    const char *format = options_have(options, OPTION_TO) ? options->values[OPTION_TO] : "grid";
    *writer = (CaseWriter){.directory = directory};
    if (template_has_field(options->values[OPTION_INPUT], "file"))
        fail("--input: '{file}' would name the input itself; use it in the words after -- instead");
    task_assign(&writer->task, options, words, &(Places){.file = ""});
    if (writer->task.checks[CHECK_SPAWN] && !writer->task.checks[CHECK_SEED])
        fail("--check: with 'spawn' a case has many right answers; give --check seed, which has "
             "one");
    sink_open(&writer->answers.sink, NULL, true);
    stream_choose_format(&writer->answers, format);
    if (stream_holds_move(&writer->answers))
        fail("--to: an answer is one state, with no last move; choose a format such as state, or "
             "fields such as {grid} and {score}");
}

static void close_writer(CaseWriter *writer)
{
    stream_close(&writer->answers);
    task_free(&writer->task);
    text_free(&writer->name);
    text_free(&writer->contents);
}

static void remove_standard(const char *directory)
{
    CaseWriter standard;
    open_writer(&standard, &(Options){0}, directory, (char *const[]){NULL});
    for (int index = 0; index < standard.task.suite.case_count; index++) {
        suite_make(&standard.task.suite, index, &standard.test);
        for (CaseFile file = FILE_OF_INPUT; file <= FILE_OF_ANSWER; file++) {
            make_file(&standard, file);
            remove_unchanged(directory, text_span(&standard.name),
                             hash_of_span(text_span(&standard.contents)));
        }
    }
    close_writer(&standard);
}

static void remove_listed(const char *directory, const char *list)
{
    Source source;
    Error unused;
    if (!source_open(&source, list))
        return;
    for (Span line; input_line(&source.input, &line, &unused) == NEXT_FOUND;) {
        uint64_t hash;
        if (number_read(span_cut(&line, ' '), UINT64_MAX, &hash) && !span_has(line, '/'))
            remove_unchanged(directory, line, hash);
    }
    source_close(&source);
    unlink(list);
}

/* With a `list`, the file is listed before it is written, so that a kill leaves none unlisted. */
static void write_file(const char *directory, int list, Text *name, const Text *contents)
{
    Text path = {0}, entry = {0};
    const uint64_t hash = hash_of_span(text_span(contents));
    path_in(&path, directory, text_span(name));
    text_format(&entry, "%" PRIu64 " %s\n", hash, text_string(name));
    if (file_info(path.bytes).kind != FILE_MISSING && !file_has_hash(path.bytes, hash))
        fail("%s: this file is in the way of a case, and is not as 'cases' left it; move it, or "
             "name another directory",
             path.bytes);
    if ((list >= 0 && !file_write(list, entry.bytes, entry.length)) ||
        !file_put(path.bytes, contents->bytes, contents->length)) {
        const int cause = errno;
        unlink(path.bytes);
        errno = cause;
        fail_to("write", path.bytes);
    }
    text_free(&path);
    text_free(&entry);
}

static int run(const Options *options)
{
    const char *directory = options->operands[0];
    char *const *words = options->operands + 1;
    CaseWriter writer;
    Text path = {0};
    int list = -1;
    if (*words != NULL && (options->first_after_dashes < 0 || options->first_after_dashes > 1))
        fail("%s is one operand too many; put the arguments of a program after --",
             quote(span_of(*words)).text);
    /* The command of grade may be given as it is. Its {} is the program, which is no argument. */
    words += *words != NULL && strcmp(*words, "{}") == 0;
    const CaseFile last = *words != NULL ? FILE_OF_ARGUMENTS : FILE_OF_ANSWER;
    const bool is_standard =
        (options->given & (TAKES_ASSIGNING | TAKES(TO))) == 0 && *words == NULL;
    open_writer(&writer, options, directory, words);
    const Suite *suite = &writer.task.suite;
    if (!directory_create(directory))
        fail_to("create", directory);
    remove_standard(directory);
    remove_listed(directory, path_in(&path, directory, span_of(LIST_NAME)));
    if (!is_standard && (list = file_create(path.bytes)) < 0)
        fail_to("write", path.bytes);
    for (int index = 0; index < suite->case_count; index++) {
        suite_make(suite, index, &writer.test);
        if (task_weight(&writer.task, suite->groups[writer.test.group].name.bytes) == 0)
            continue;
        for (CaseFile file = FILE_OF_INPUT; file <= last; file++) {
            make_file(&writer, file);
            write_file(directory, list, &writer.name, &writer.contents);
        }
    }
    text_free(&path);
    close_writer(&writer);
    return 0;
}

static const OptionHelp option_helps[] = {
    {OPTION_SEED, "seed of the --random cases (default 1)"},
    {OPTION_CHECK, "with seed, each answer has the new tile of its seed"},
    {OPTION_WEIGHT, "leave out the groups that are worth 0"},
    {OPTION_TO, "the format of the answers (default grid)"},
    {OPTION_END, NULL},
};

const Command cases_command = {
    .name = "cases",
    .operands = "DIR [-- ARGUMENT...]",
    .summary = "write the test cases and their answers",
    .details = "Create DIR, and write each of grade's cases there as NAME.in and NAME.ans.\n"
               "With ARGUMENTs, such as move {dir} {file}, NAME.args has them for that case.\n"
               "What an earlier call wrote is removed, unless it was changed; other files stay.\n",
    .example = "2048 cases tests",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = TAKES_ASSIGNING | TAKES(TO) | TAKES(EXIT_ZERO),
    .most_used = TAKES(INPUT) | TAKES(CHECK) | TAKES(CASES) | TAKES(TO),
    .option_helps = option_helps,
    .run = run,
};
