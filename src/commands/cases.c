#include "base/fail.h"
#include "base/number.h"
#include "cli/command.h"
#include "grade/task.h"
#include "os/directory.h"
#include "write/format.h"

static void write_file(const char *directory, const Case *test, const char *ending, Text *contents)
{
    Text path = {0};
    text_format(&path, "%s/%s-%d.%s", directory, group_name(test->group).text, test->number + 1,
                ending);
    if (!file_put(text_string(&path), contents->bytes, contents->length))
        fail_to("write", path.bytes);
    text_free(&path);
    text_free(contents);
}

/* Whether it is a name that write_file makes, for any size and options. */
static bool is_case_file(const char *name)
{
    uint64_t number;
    bool is_case = false;
    for (int group = 0; group < GROUP_COUNT && !is_case; group++) {
        Span rest = span_of(name);
        is_case = span_skip(&rest, group_name(group).text) && span_skip(&rest, "-") &&
                  number_take(&rest, INT_MAX, &number) &&
                  (span_is(rest, ".in") || span_is(rest, ".ans"));
    }
    return is_case;
}

static bool remove_if_case(const char *path, void *unused)
{
    (void)unused;
    return !is_case_file(strrchr(path, '/') + 1) || unlink(path) == 0;
}

static int run(const Options *options)
{
    const char *directory = options->operands[0];
    Task task;
    assignment_read(&task, options, NULL);
    if (!directory_create(directory))
        fail_to("create", directory);
    if (!directory_visit(directory, remove_if_case, NULL))
        fail_to("remove its earlier cases", directory);
    for (int index = 0; index < suite_size(&task.suite); index++) {
        Case test;
        Text text = {0};
        suite_make(&task.suite, index, &test);
        task_input(&task, question_of(&test), &(Places){0}, &text, NULL);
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
    .details = "Create DIR, and write each of grade's cases there as NAME.in and NAME.ans.\n"
               "Cases from an earlier call are removed; other files stay.\n",
    .example = "2048 cases tests",
    .least_operands = 1,
    .most_operands = 1,
    .options = TAKES_CASES | TAKES(EXIT_ZERO),
    .run = run,
};
