#include "grade/commands/assign.h"

#include "base/error.h"
#include "base/number.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/game.h"
#include "game/keys.h"
#include "grade/run/machine.h"
#include "grade/slide/cases.h"
#include "os/fail.h"

enum { TIMEOUT_MAX = 86400000, USUAL_KEYS_MAX = 3000, USUAL_GAMES = 20, GAMES_MAX = 1000000 };

/* The options of each kind of task, and their defaults. */
static const struct {
    const char *name;
    OptionSet options;                   /* that it takes, of those that only some tasks take */
    const char *checks[CHECK_COUNT + 1]; /* the words of --check that it takes; they end in NULL */
    const char *input;                   /* the default of --input, or NULL */
    int64_t timeout;                     /* the default of --timeout, in milliseconds */
} kinds[TASK_KIND_COUNT] = {
    [TASK_SLIDE] = {"slide",
                    TAKES(SEED) | TAKES(RANDOM) | TAKES(CHECK) | TAKES(EXACT),
                    {[CHECK_SCORE] = "score",
                     [CHECK_STATUS] = "status",
                     [CHECK_SPAWN] = "spawn",
                     [CHECK_EXIT] = "exit",
                     [CHECK_TOKENS] = "tokens"},
                    "{grid}\\n{key}",
                    2000},
    [TASK_GAME] = {"game",
                   TAKES(SEED) | TAKES(TARGET) | TAKES(SPAWN) | TAKES(UNTIL) | TAKES(CHECK),
                   {[CHECK_SCORE] = "score", [CHECK_STATUS] = "status"},
                   NULL,
                   5000},
    [TASK_BOT] = {"bot", TAKES_RULES | TAKES(UNTIL) | TAKES(COUNT), {NULL}, "{grid}", 2000},
};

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
    const Question question = {&task->rules, task_plays_games(task) ? NO_DIRECTION : LEFT};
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
    OptionSet particular = 0;
    for (TaskKind kind = 0; kind < TASK_KIND_COUNT; kind++) {
        particular |= kinds[kind].options;
        if (options_say(options, OPTION_TASK, kinds[kind].name))
            task->kind = kind;
    }
    for (Option option = 0; option < OPTION_END; option++)
        if ((options->given & particular & ~kinds[task->kind].options) >> option & 1)
            fail("'--%s' is not an option of --task %s; leave it out, or name another task",
                 option_table[option].name, kinds[task->kind].name);
    options_checks(options, kinds[task->kind].checks, task->checks);
}

static void read_keys(Task *task, const Options *options)
{
    task->keys = options->keys;
    task->has_keys = options_have(options, OPTION_KEYS);
    if (!task->has_keys && !task_plays_games(task))
        keys_read(&task->keys, "0123=" INITIALS, &(Error){0});
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if (task->keys.words[direction][0] == '\0')
            fail("--keys: '%s' has no key for %s; give one for each direction",
                 options->values[OPTION_KEYS], direction_name(direction));
}

static void read_rules(Task *task, const Options *options)
{
    Game *rules = &task->rules;
    const bool is_game = task->kind == TASK_GAME;
    game_reset(rules);
    rules->seed = 1;
    rules->has_seed = true;
    /* A bot that knew the seed would know every tile to come. */
    task->has_fresh_seed = task->kind == TASK_BOT && !options_have(options, OPTION_SEED);
    if (task->has_fresh_seed && !machine_secret(&rules->seed))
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

void task_assign(Task *task, const Options *options, char *const *command)
{
    const char *const *values = options->values;
    *task = (Task){.program = options->program,
                   .command = command,
                   .exact = options_have(options, OPTION_EXACT)};
    read_kind(task, options);
    read_keys(task, options);
    read_rules(task, options);
    task->input = values[OPTION_INPUT] != NULL ? values[OPTION_INPUT] : kinds[task->kind].input;
    task->is_steady = task->kind == TASK_GAME && !options_have(options, OPTION_RUN);
    task->timeout = values[OPTION_TIMEOUT] != NULL ? read_timeout(values[OPTION_TIMEOUT])
                                                   : kinds[task->kind].timeout;
    suite_plan(&task->suite, task->rules.board.rows, task->rules.board.columns,
               (int)options_number(options, OPTION_RANDOM, 0), task->rules.seed);
    if ((task->exact || task->checks[CHECK_TOKENS]) &&
        (task->checks[CHECK_SCORE] || task->checks[CHECK_STATUS]))
        fail("'%s' allows nothing but the board, so the score and status cannot be checked; "
             "give one or the other",
             task->exact ? "--exact" : "--check tokens");
    check_templates(task);
}
