#include "base/fail.h"
#include "cli/assignment.h"
#include "cli/command.h"
#include "grade/report.h"
#include "os/directory.h"
#include "write/format.h"

static void write_file(const char *directory, const Case *test, const char *ending, Text *contents)
{
    Text path = {0};
    text_format(&path, "%s/", directory);
    group_name_write(&path, test->group);
    text_format(&path, "-%d.%s", test->number + 1, ending);
    const int descriptor = file_create(text_string(&path));
    if (descriptor < 0 || !file_write(descriptor, contents->bytes, contents->length) ||
        !file_close(descriptor))
        fail_to("write", path.bytes);
    text_free(&path);
    text_free(contents);
}

static int run(const Options *options)
{
    const char *directory = options->operands[0];
    Task task;
    assignment_read(&task, options, NULL);
    if (!directory_create(directory))
        fail_to("create", directory);
    for (int index = 0; index < suite_size(&task.suite); index++) {
        Case test;
        Text text = {0};
        suite_make(&task.suite, index, &test);
        task_input(&task, &test, &(Places){0}, &text, NULL);
        write_file(directory, &test, "in", &text);
        board_slide(&test.game.board, group_direction(test.group));
        grid_write(&text, &test.game, (Style){0});
        write_file(directory, &test, "ans", &text);
    }
    return 0;
}

const Command cases_command = {
    .name = "cases",
    .operands = "DIR",
    .summary = "write the test cases and their answers",
    .details = "Create DIR, and write each of grade's cases there as NAME.in and NAME.ans.\n",
    .example = "2048 cases tests",
    .least_operands = 1,
    .most_operands = 1,
    .options = TAKES_CASES | TAKES(EXIT_ZERO),
    .run = run,
};
