/* A task is made once, from the options, and all that is wrong with those is refused before
 * anything runs. After that its templates are filled in for each start. */
#include "grade/task.h"

#include "os/system.h"

enum { TIMEOUT_MAX = 86400000, USUAL_KEYS_MAX = 3000, USUAL_GAMES = 20, GAMES_MAX = 1000000 };

/* ---- Templates */

static bool expand(const Task *task, const char *template, TemplateKind kind, Question question,
                   const Places *places, Text *text, Error *error)
{
    const bool has_direction = question.direction != NO_DIRECTION;
    const Direction direction = has_direction ? question.direction : LEFT;
    const Extra extras[] = {
        {"dir", direction_name(direction)},
        {"key", task->keys.words[direction]},
        {places->submission != NULL ? "" : NULL, places->submission},
        {"file", places->file},
        {"tmp", places->directory},
        {NULL, NULL},
    };
    Error unused;
    return template_expand(text, template, kind,
                           &(Subject){question.game, NULL, has_direction ? extras : extras + 2},
                           error != NULL ? error : &unused);
}

bool task_input(const Task *task, Question question, const Places *places, Text *text, Error *error)
{
    return task->input == NULL ||
           expand(task, task->input, TEMPLATE_LINES, question, places, text, error);
}

bool task_word(const Task *task, const char *word, Question question, const Places *places,
               Text *text, Error *error)
{
    return expand(task, word, TEMPLATE_ARGUMENT, question, places, text, error);
}

bool task_uses(const Task *task, const char *field)
{
    for (char *const *argument = task->command; *argument != NULL; argument++)
        if (template_has_field(*argument, field))
            return true;
    return template_has_field(task->input, field);
}

bool task_word_varies(const char *word)
{
    for (Span rest = span_of(word); !span_is_empty(rest);) {
        const Token token = token_take(&rest);
        if (token.kind == TOKEN_FIELD && !span_is_empty(token.text))
            return true;
    }
    return false;
}

void task_explain_end(const Task *task, Verdict verdict, ChildEnd end, int code, Text *text)
{
    if (verdict == VERDICT_TIMEOUT)
        text_format(text, "  It had %g s. %s\n", (double)task->timeout / 1000,
                    task->kind->timeout_hint);
    else if (end == CHILD_SIGNALLED)
        text_format(text, "  It was killed by signal %d (%s).\n", code, child_signal_name(code));
    else if (verdict == VERDICT_CRASH)
        text_format(text, "  Its exit status was %d.\n", code);
}

/* ---- Reading the options */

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
    const Question question = {&task->rules, task->kind->plays ? NO_DIRECTION : LEFT};
    Text text = {0};
    Error error;
    if (!task_input(task, question, &places, &text, &error))
        fail_in("--input", &error, span_of(""));
    for (char *const *word = task->command; word != NULL && *word != NULL; word++) {
        text.length = 0;
        if (!task_word(task, *word, question, &places, &text, &error))
            fail("in the command, %s; %s", error.cause, error.cure);
        if (open_braces(span_of(*word)) == 0 && open_braces(text_span(&text)) != 0)
            remark(
                "warning: in the command, %s loses a brace, as {{ and }} each stand for one; put a "
                "space between the two",
                quote(span_of(*word)).text);
    }
    text_free(&text);
}

static void read_kind(Task *task, const Options *options)
{
    static const TaskKind *const kinds[] = {&slide_task, &game_task, &bot_task, NULL};
    OptionSet particular = 0;
    task->kind = kinds[0];
    for (const TaskKind *const *kind = kinds; *kind != NULL; kind++) {
        particular |= (*kind)->options;
        task->kind = options_say(options, OPTION_TASK, (*kind)->name) ? *kind : task->kind;
    }
    for (Option option = 0; option < OPTION_END; option++)
        if ((options->given & particular & ~task->kind->options) >> option & 1)
            fail("'--%s' is not an option of --task %s; leave it out, or name another task",
                 option_table[option].name, task->kind->name);
    options_checks(options, task->kind->checks, task->checks);
}

static void read_keys(Task *task, const Options *options)
{
    task->keys = options->keys;
    task->has_keys = options_have(options, OPTION_KEYS);
    if (!task->has_keys && !task->kind->plays)
        keys_read(&task->keys, "0123=" INITIALS, &(Error){0});
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if (task->keys.words[direction][0] == '\0')
            fail("--keys: '%s' has no key for %s; give one for each direction",
                 options->values[OPTION_KEYS], direction_name(direction));
}

static void read_rules(Task *task, const Options *options)
{
    Game *rules = &task->rules;
    const bool is_game = task->kind == &game_task;
    game_reset(rules);
    rules->seed = 1;
    rules->has_seed = true;
    /* A bot that knew the seed would know every tile to come. */
    task->has_fresh_seed = task->kind->ranks && !options_have(options, OPTION_SEED);
    if (task->has_fresh_seed && !system_secret(&rules->seed))
        fail_to("draw a seed", "--task bot");
    fields_apply(&options->fields, rules);
    game_begin(rules, options->fields.size, 0);
    task->has_size = options_have(options, OPTION_SIZE);
    task->until = options_number(options, OPTION_UNTIL, is_game ? USUAL_KEYS_MAX : INT64_MAX);
    if (is_game && task->until < 2 * STEPS_LEAST)
        fail("--until: that is too few keys to judge a game by; give %d or more", 2 * STEPS_LEAST);
    if (is_game && task->checks[CHECK_STATUS] && rules->target == NO_TARGET)
        fail("'--check status' looks for a win, and '--target none' has none; give one or the "
             "other");
    if (options_number(options, OPTION_COUNT, USUAL_GAMES) > GAMES_MAX)
        fail("--count: that is over the limit of %d games; give several calls a --seed each",
             GAMES_MAX);
    task->game_count = (int)options_number(options, OPTION_COUNT, USUAL_GAMES);
}

void task_read(Task *task, const Options *options, char *const *command)
{
    const char *const *values = options->values;
    *task = (Task){.program = options->program,
                   .command = command,
                   .exact = options_have(options, OPTION_EXACT)};
    read_kind(task, options);
    read_keys(task, options);
    read_rules(task, options);
    task->input = values[OPTION_INPUT] != NULL ? values[OPTION_INPUT] : task->kind->input;
    task->is_steady = task->kind->is_interactive && !options_have(options, OPTION_RUN);
    task->timeout =
        values[OPTION_TIMEOUT] != NULL ? read_timeout(values[OPTION_TIMEOUT]) : task->kind->timeout;
    suite_plan(&task->suite, task->rules.board.rows, task->rules.board.columns,
               (int)options_number(options, OPTION_RANDOM, 0), task->rules.seed);
    if ((task->exact || task->checks[CHECK_TOKENS]) &&
        (task->checks[CHECK_SCORE] || task->checks[CHECK_STATUS]))
        fail("'%s' allows nothing but the board, so the score and status cannot be checked; "
             "give one or the other",
             task->exact ? "--exact" : "--check tokens");
    check_templates(task);
}
