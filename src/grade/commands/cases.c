/* A file may be removed or replaced only if an earlier call wrote it, and nobody has changed it
 * since. The standard cases are known by making them again, so their directory holds nothing else.
 * Those that options shaped are kept in a list there, with the hash of each one's contents. */
#include "grade/slide/cases.h"
#include "base/error.h"
#include "base/hash.h"
#include "base/input.h"
#include "base/number.h"
#include "base/span.h"
#include "base/text.h"
#include "cli/command.h"
#include "cli/options.h"
#include "game/board.h"
#include "grade/commands/assign.h"
#include "grade/commands/commands.h"
#include "grade/run/directory.h"
#include "grade/run/path.h"
#include "grade/task.h"
#include "os/fail.h"
#include "os/file.h"
#include "store/source.h"
#include "write/plain.h"
#include "write/style.h"

#include <errno.h>
#include <inttypes.h>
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

/* Each case has two files: its input at an even index, and then its answer. */
static void make_file(const Task *task, int index, Text *name, Text *contents)
{
    const bool is_answer = index % 2 != 0;
    Case test;
    suite_make(&task->suite, index / 2, &test);
    name->length = contents->length = 0;
    text_format(name, "%s-%d.%s", group_name(test.group).text, test.number + 1,
                is_answer ? "ans" : "in");
    if (is_answer) {
        board_slide(&test.game.board, group_direction(test.group));
        grid_write(contents, &test.game, (Style){0});
    } else {
        task_input(task, question_of(&test), &(Places){0}, contents, NULL);
    }
}

static void remove_standard(const char *directory)
{
    Task standard;
    Text name = {0}, contents = {0};
    task_assign(&standard, &(Options){0}, NULL);
    for (int index = 0; index < 2 * suite_size(&standard.suite); index++) {
        make_file(&standard, index, &name, &contents);
        remove_unchanged(directory, text_span(&name), hash_of_span(text_span(&contents)));
    }
    text_free(&name);
    text_free(&contents);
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

/* With a `list`, the file is listed before it is written, so that a kill leaves none that is not.
 */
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
    Task task;
    Text path = {0}, name = {0}, contents = {0};
    int list = -1;
    task_assign(&task, options, NULL);
    if (!directory_create(directory))
        fail_to("create", directory);
    remove_standard(directory);
    remove_listed(directory, path_in(&path, directory, span_of(LIST_NAME)));
    if ((options->given & TAKES_CASES) != 0 && (list = file_create(path.bytes)) < 0)
        fail_to("write", path.bytes);
    for (int index = 0; index < 2 * suite_size(&task.suite); index++) {
        make_file(&task, index, &name, &contents);
        write_file(directory, list, &name, &contents);
    }
    text_free(&path);
    text_free(&name);
    text_free(&contents);
    return 0;
}

static const OptionHelp option_helps[] = {
    {OPTION_SEED, "seed of the --random cases (default 1)"},
    {OPTION_END, NULL},
};

const Command cases_command = {
    .name = "cases",
    .operands = "DIR",
    .summary = "write the test cases and their answers",
    .details = "Create DIR, and write each of grade's cases there as NAME.in and NAME.ans.\n"
               "What an earlier call wrote is removed, unless it was changed; other files stay.\n",
    .example = "2048 cases tests",
    .least_operands = 1,
    .most_operands = 1,
    .options = TAKES_CASES | TAKES(EXIT_ZERO),
    .option_helps = option_helps,
    .run = run,
};
