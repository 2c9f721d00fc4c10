#include "grade/commands/assign.h"

#include "base/error.h"
#include "base/guess.h"
#include "base/hash.h"
#include "base/number.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/fields.h"
#include "game/game.h"
#include "game/keys.h"
#include "grade/check.h"
#include "grade/exam.h"
#include "grade/result.h"
#include "grade/run/machine.h"
#include "grade/run/path.h"
#include "grade/slide/logs.h"
#include "grade/slide/suite.h"
#include "log/format.h"
#include "os/fail.h"
#include "write/formats.h"

#include <string.h>

enum {
    TIMEOUT_MAX = 86400000,
    USUAL_KEYS_MAX = 3000,
    USUAL_GAMES = 20,
    GAMES_MAX = 1000000,
    WEIGHT_MAX = 1000
};

#define CHECKS(name) (1U << CHECK_##name)

/* The options of each kind of task, and their defaults. */
static const struct {
    const char *name;
    OptionSet options; /* that it takes, of those that only some tasks take */
    unsigned checks;   /* the words of --check that it takes */
    const char *input; /* the default of --input, or NULL */
    int64_t timeout;   /* the default of --timeout, in milliseconds */
    Steadiness steadiness;
} kinds[TASK_KIND_COUNT] = {
    [TASK_SLIDE] = {"slide",
                    TAKES(SEED) | TAKES(RANDOM) | TAKES(CASES) | TAKES(CHECK) | TAKES(EXACT),
                    CHECKS(SPAWN) | CHECKS(SEED) | CHECKS(SCORE) | CHECKS(STATUS) | CHECKS(EXIT) |
                        CHECKS(TOKENS),
                    "{grid}\\n{key}", 2000, STEADY_IF_RANDOM},
    [TASK_GAME] = {"game", TAKES(SEED) | TAKES(TARGET) | TAKES(SPAWN) | TAKES(UNTIL) | TAKES(CHECK),
                   CHECKS(SCORE) | CHECKS(STATUS), NULL, 5000, STEADY_ALWAYS},
    [TASK_BOT] = {"bot", TAKES_RULES | TAKES(UNTIL) | TAKES(COUNT), 0, "{grid}", 2000,
                  STEADY_NEVER},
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

/* Adds all that a program is given for this game: its input, and the words of its command. */
static void put_question(const Task *task, const Places *places, const Game *game, Text *text)
{
    const Question question = {game, task->kind == TASK_SLIDE, (const Direction[]){LEFT}};
    Error error;
    if (!task_input(task, question, places, text, &error))
        fail_in("--input", &error, span_of(""));
    for (char *const *word = task->command; *word != NULL; word++)
        if (!task_word(task, *word, question, places, text, &error))
            fail("in the command, %s; %s", error.cause, error.cure);
}

/* Whether a program could tell this game from that of the rules. It also checks the templates. */
static bool tells_apart(const Task *task, const Places *places, const Game *other)
{
    Text first = {0}, second = {0};
    put_question(task, places, &task->rules, &first);
    put_question(task, places, other, &second);
    const bool differ = hash_of_span(text_span(&first)) != hash_of_span(text_span(&second));
    text_free(&first);
    text_free(&second);
    return differ;
}

static void warn_of_lost_braces(const Task *task, const Places *places)
{
    const Question question = {&task->rules, 1, (const Direction[]){LEFT}};
    Text text = {0};
    for (char *const *word = task->command; *word != NULL; word++, text.length = 0) {
        task_word(task, *word, question, places, &text, NULL);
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
}

static void read_checks(Task *task, const Options *options)
{
    const char *names[CHECK_COUNT];
    bool *checks = task->checks;
    for (Check check = 0; check < CHECK_COUNT; check++)
        names[check] = kinds[task->kind].checks >> check & 1 ? check_name(check) : NULL;
    options_checks(options, names, CHECK_COUNT, checks);
    checks[CHECK_SLIDE] = true;
    checks[CHECK_SPAWN] |= checks[CHECK_SEED];
    task->exact = options_have(options, OPTION_EXACT);
    if ((task->exact || checks[CHECK_TOKENS]) && (checks[CHECK_SCORE] || checks[CHECK_STATUS]))
        fail("'%s' allows nothing but the board, so the score and status cannot be checked; "
             "give one or the other",
             task->exact ? "--exact" : "--check tokens");
}

static void read_input(Task *task, const Options *options)
{
    const char *input = options->values[OPTION_INPUT];
    Error error;
    /* What a game gets is typed at its menu, so there a word such as "line" is only an answer. */
    task->input_format = input != NULL && task->kind != TASK_GAME ? format_find(input) : NULL;
    if (task->input_format == NULL)
        task->input = input != NULL ? input : kinds[task->kind].input;
    else if (task->input_format->write == NULL)
        fail("--input: '%s' shows a whole game; choose a format for one board, such as state",
             input);
    else if (!format_check(task->input_format, &task->rules.board, &error))
        fail("--input: %s; choose another format", error.cause);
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
    if (options_say(options, OPTION_UNTIL, "won"))
        fail("--until: the grader counts keys or moves; give a number");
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

static bool is_move_in_command(const Task *task)
{
    for (char *const *word = task->command; *word != NULL; word++)
        if (strstr(*word, "{dir}") != NULL || strstr(*word, "{key}") != NULL)
            return true;
    return false;
}

static void make_suite(Task *task, const Options *options, const Places *places)
{
    Game with_tile = task->rules, with_score = task->rules, with_seed = task->rules;
    with_tile.board.cells[0] = 2;
    with_score.score++;
    with_seed.seed++;
    if (task->input != NULL && task->input[0] != '\0' && strchr(task->input, '{') == NULL &&
        !tells_apart(task, places, &with_tile))
        fail("--input: %s is not a format, so the program is never told the board; give a format "
             "such as state, or a template such as {grid}",
             quote(span_of(task->input)).text);
    if (task->checks[CHECK_SEED] && !tells_apart(task, places, &with_seed))
        fail("'--check seed' demands the seed's own tile, and the program is never told the seed; "
             "put {seed} in --input or in the command");
    task->suite = (Suite){board_size(&task->rules.board), task->rules.seed,
                          .has_scores = tells_apart(task, places, &with_score)};
    suite_add_built_in(&task->suite, (int)options_number(options, OPTION_RANDOM, 0), task->checks);
    task->has_usual_input = !options_have(options, OPTION_INPUT) && !is_move_in_command(task);
    /* --size and --seed are for the built-in cases. Each game of a log has its own. */
    const LogOptions log = options_for_logs(&(Options){.keys = options->keys});
    for (int index = 0; index < options->repeat_count; index++)
        if (options->repeats[index].option == OPTION_CASES)
            logs_add_cases(task, options->repeats[index].value, &log);
}

static void read_weights(Task *task, const char *list)
{
    for (Span rest = span_of(list); !span_is_empty(rest);) {
        const Span item = span_trim(span_cut(&rest, ','), " ");
        Span number = item;
        const Span pattern = span_trim(span_cut(&number, '='), " ");
        uint64_t worth;
        if (!number_read(span_trim(number, " "), WEIGHT_MAX, &worth))
            fail("--weight: %s is not a pattern with a whole number up to %d; write it as in "
                 "'triple-*=2'",
                 quote(item).text, WEIGHT_MAX);
        task->weights =
            reallocate(task->weights, ((size_t)task->weight_count + 1) * sizeof(GroupWeight));
        GroupWeight *weight = &task->weights[task->weight_count++];
        *weight = (GroupWeight){.worth = (int)worth};
        text_format(&weight->pattern, "%.*s", (int)span_length(pattern), pattern.start);
    }
}

static void check_weights(const Task *task)
{
    Result plan = {0};
    int total = 0;
    exam_plan(task, &plan);
    for (const GroupWeight *weight = task->weights; weight < task->weights + task->weight_count;
         weight++) {
        Guess guess = {.word = text_span(&weight->pattern)};
        bool is_stem = false;
        int group = 0;
        for (; group < plan.group_count &&
               !pattern_matches(weight->pattern.bytes, plan.groups[group].name);
             group++) {
            guess_consider(&guess, plan.groups[group].name);
            is_stem |=
                strcmp(plan.groups[group].name, PHRASE("%s-left", weight->pattern.bytes)) == 0;
        }
        if (group == plan.group_count && is_stem)
            fail("--weight: %s has a group for each direction; write '%s-*'",
                 quote(guess.word).text, weight->pattern.bytes);
        if (group == plan.group_count)
            fail("--weight: %s matches no group; %s", quote(guess.word).text,
                 guess_cure(&guess, "", "'--report groups' without --weight lists them").text);
    }
    for (int group = 0; group < plan.group_count; group++)
        total += plan.groups[group].weight;
    if (total == 0)
        fail("--weight: every group is worth 0, so there is nothing to grade; give some a weight");
    result_free(&plan);
}

void task_assign(Task *task, const Options *options, char *const *command, const Places *places)
{
    const char *const *values = options->values;
    Text text = {0};
    *task = (Task){.program = options->program, .command = command};
    read_kind(task, options);
    read_checks(task, options);
    task->is_kind_settled = (options->given & (TAKES(TASK) | TAKES(WITH) | TAKES(EXACT))) != 0 ||
                            task->checks[CHECK_TOKENS];
    read_keys(task, options);
    read_rules(task, options);
    read_input(task, options);
    const bool is_played_by_hand = task->kind == TASK_GAME && options_have(options, OPTION_RUN);
    task->steadiness = is_played_by_hand ? STEADY_NEVER : kinds[task->kind].steadiness;
    task->timeout = values[OPTION_TIMEOUT] != NULL ? read_timeout(values[OPTION_TIMEOUT])
                                                   : kinds[task->kind].timeout;
    put_question(task, places, &task->rules, &text);
    text_free(&text);
    warn_of_lost_braces(task, places);
    if (task->kind == TASK_SLIDE)
        make_suite(task, options, places);
    for (int index = 0; index < options->repeat_count; index++)
        if (options->repeats[index].option == OPTION_WEIGHT)
            read_weights(task, options->repeats[index].value);
    if (task->weight_count > 0)
        check_weights(task);
}
