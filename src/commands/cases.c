/* A file may be removed or replaced only if an earlier call wrote it, and nobody has changed it
 * since. So the directory has a list of those files, with the hash of each one's contents. */
#include "grade/task.h"
#include "os/directory.h"

#include <errno.h>
#include <inttypes.h>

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
    const bool is_same = span_hash(input_all(&source.input)) == hash;
    source_close(&source);
    return is_same;
}

static void remove_listed(const char *directory, const char *list)
{
    Source source;
    Text path = {0};
    Error unused;
    if (!source_open(&source, list))
        return;
    for (Span line; input_line(&source.input, &line, &unused) == NEXT_FOUND;) {
        uint64_t hash;
        if (number_read(span_cut(&line, ' '), UINT64_MAX, &hash) && !span_has(line, '/') &&
            file_has_hash(path_in(&path, directory, line), hash) && unlink(path.bytes) != 0)
            fail_to("remove", path.bytes);
    }
    source_close(&source);
    text_free(&path);
}

/* The file is listed before it is written, so that a kill leaves none that is not. */
static void write_file(const char *directory, int list, const Case *test, const char *ending,
                       Text *contents)
{
    Text path = {0}, entry = {0};
    const uint64_t hash = span_hash(text_span(contents));
    text_format(&path, "%s/%s-%d.%s", directory, group_name(test->group).text, test->number + 1,
                ending);
    text_format(&entry, "%" PRIu64 " %s\n", hash, text_string(&path) + strlen(directory) + 1);
    if (file_info(path.bytes).kind != FILE_MISSING && !file_has_hash(path.bytes, hash))
        fail("%s: this file is in the way of a case, and is not as 'cases' left it; move it, or "
             "name another directory",
             path.bytes);
    if (!file_write(list, entry.bytes, entry.length) ||
        !file_put(path.bytes, contents->bytes, contents->length)) {
        const int cause = errno;
        unlink(path.bytes);
        errno = cause;
        fail_to("write", path.bytes);
    }
    text_free(&path);
    text_free(&entry);
    text_free(contents);
}

static int run(const Options *options)
{
    const char *directory = options->operands[0];
    Task task;
    Text path = {0};
    assignment_read(&task, options, NULL);
    if (!directory_create(directory))
        fail_to("create", directory);
    remove_listed(directory, path_in(&path, directory, span_of(LIST_NAME)));
    unlink(path.bytes);
    const int list = file_create(path.bytes);
    if (list < 0)
        fail_to("write", path.bytes);
    for (int index = 0; index < suite_size(&task.suite); index++) {
        Case test;
        Text text = {0};
        suite_make(&task.suite, index, &test);
        task_input(&task, question_of(&test), &(Places){0}, &text, NULL);
        write_file(directory, list, &test, "in", &text);
        board_slide(&test.game.board, group_direction(test.group));
        grid_write(&text, &test.game, (Style){0});
        write_file(directory, list, &test, "ans", &text);
    }
    close(list);
    text_free(&path);
    return 0;
}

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
    .run = run,
};
