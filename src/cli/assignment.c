#include "cli/assignment.h"

#include "base/fail.h"
#include "base/number.h"

enum { USUAL_TIMEOUT = 2000, TIMEOUT_MAX = 86400000 };

static int64_t read_timeout(const char *seconds)
{
    int64_t milliseconds = 0;
    if (number_read_decimal(span_of(seconds), 3, &milliseconds) != NUMBER_WHOLE ||
        milliseconds < 1 || milliseconds > TIMEOUT_MAX)
        fail("--timeout: %s is not a time; give seconds, from 0.001 to 86400",
             quote(span_of(seconds)).text);
    return milliseconds;
}

static int open_braces(Span text)
{
    int count = 0;
    for (; !span_is_empty(text); text.start++)
        count += (*text.start == '{') - (*text.start == '}');
    return count;
}

static void check_templates(const Task *task)
{
    const Places places = {task->command != NULL ? "" : NULL, "", ""};
    Case test;
    Text text = {0};
    Error error;
    suite_make(&task->suite, 0, &test);
    if (!task_input(task, &test, &places, &text, &error))
        fail("--input: %s", error.text);
    for (char *const *word = task->command; word != NULL && *word != NULL; word++) {
        text.length = 0;
        if (!task_word(task, *word, &test, &places, &text, &error))
            fail("in the command, %s", error.text);
        if (open_braces(span_of(*word)) == 0 && open_braces(text_span(&text)) != 0)
            remark(
                "warning: in the command, %s loses a brace, as {{ and }} each stand for one; put a "
                "space between the two",
                quote(span_of(*word)).text);
    }
    text_free(&text);
}

void assignment_read(Task *task, const Options *options, char *const *command)
{
    static const char *const checks[CHECK_COUNT + 1] = {[CHECK_SPAWN] = "spawn",
                                                        [CHECK_SCORE] = "score",
                                                        [CHECK_STATUS] = "status",
                                                        [CHECK_EXIT] = "exit",
                                                        [CHECK_TOKENS] = "tokens"};
    const char *const *values = options->values;
    const Fields *fields = &options->fields;
    const Size size = fields_have(fields, FIELD_SIZE) ? fields->size : USUAL_SIZE;
    if (options_have(options, OPTION_TASK) && !options_say(options, OPTION_TASK, "slide"))
        fail("--task: %s is not a task; the only one is slide",
             quote(span_of(values[OPTION_TASK])).text);
    *task = (Task){
        .input = values[OPTION_INPUT] != NULL ? values[OPTION_INPUT] : "{grid}\\n{key}",
        .command = command,
        .isolates = options_have(options, OPTION_ISOLATE),
        .exact = options_have(options, OPTION_EXACT),
        .timeout =
            values[OPTION_TIMEOUT] != NULL ? read_timeout(values[OPTION_TIMEOUT]) : USUAL_TIMEOUT,
    };
    suite_plan(&task->suite, size.rows, size.columns,
               (int)options_number(options, OPTION_RANDOM, 0),
               fields_have(fields, FIELD_SEED) ? fields->seed : 1);
    task->keys = options->keys;
    if (!options_have(options, OPTION_KEYS))
        keys_read(&task->keys, "0123=" INITIALS, &(Error){0});
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if (task->keys.keys[direction] == 0)
            fail("--keys: '%s' has no key for %s; give one for each direction", values[OPTION_KEYS],
                 direction_name(direction));
    options_checks(options, checks, task->checks);
    if ((task->exact || task->checks[CHECK_TOKENS]) &&
        (task->checks[CHECK_SCORE] || task->checks[CHECK_STATUS]))
        fail("'%s' allows nothing but the board, so the score and status cannot be checked; "
             "give one or the other",
             task->exact ? "--exact" : "--check tokens");
    check_templates(task);
}
