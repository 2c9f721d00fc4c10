#include "base/fail.h"
#include "cli/command.h"
#include "cli/filter.h"
#include "cli/seed.h"
#include "log/log.h"

#include <stdlib.h>

typedef struct {
    Step step;
    bool placement_follows;
} Planned;

typedef struct {
    const Options *options;
    Keys keys;
    Planned *steps;
    size_t count;
} Plan;

/* Makes the plan from the operands in this range, as if they were one line of a log. Only with
 * an `error` does it take the time to explain a failure. */
static bool read_plan(Plan *plan, int first, int end, Error *error)
{
    Text line = {0};
    for (int index = first; index < end; index++) {
        for (const char *at = plan->options->operands[index]; *at != '\0'; at++)
            text_add_byte(&line, is_one_of(*at, "\r\n") ? ' ' : *at);
        text_add_byte(&line, ' ');
    }
    plan->steps = reallocate(plan->steps, (line.length + 1) * sizeof *plan->steps);
    plan->count = 0;
    Input input;
    Log log;
    Event event;
    Next next;
    Error unused;
    input_open_text(&input, line);
    log_open(&log, &input, &plan->keys);
    log.is_arguments = true;
    log.is_probe = error == NULL;
    log.next = moves_next;
    while ((next = log_next(&log, &event, error != NULL ? error : &unused)) == NEXT_FOUND) {
        if (event.step.kind == STEP_MOVE && options_have(plan->options, OPTION_NO_SPAWN))
            event.step.kind = STEP_SLIDE;
        plan->steps[plan->count++] = (Planned){event.step, event.placement_follows};
    }
    input_close(&input);
    return next == NEXT_NONE;
}

static bool reads_as_moves(Plan *plan, int index)
{
    return span_is_any_case(span_of(plan->options->operands[index]), "@none") ||
           read_plan(plan, index, index + 1, NULL);
}

static bool names_file(const char *operand)
{
    return means_stdin(operand) || file_info(operand).kind != FILE_MISSING;
}

static void refuse_keys_that_name_a_file(const Plan *plan)
{
    for (int index = 0; index < plan->options->operand_count; index++) {
        const char *operand = plan->options->operands[index], *at = operand;
        while (plan->keys.directions[(unsigned char)*at] != KEY_NONE)
            at++;
        if (*at == '\0' && names_file(operand) && file_info(operand).kind != FILE_DIRECTORY)
            fail("'%s' is both moves and a file; write ./%s for the file, or add - to read stdin",
                 operand, operand);
    }
}

/* FILE is the one operand, first or last, that does not read as moves. Returns its index, or -1.
 * If neither reads as moves, the one that is no file is the more likely to be mistyped. */
static int find_file(Plan *plan)
{
    char *const *operands = plan->options->operands;
    const int last = plan->options->operand_count - 1;
    const bool may_be_first = !reads_as_moves(plan, 0), may_be_last = !reads_as_moves(plan, last);
    if (may_be_first && may_be_last)
        return names_file(operands[0]) && !names_file(operands[last]) ? 0 : last;
    return may_be_first ? 0 : may_be_last ? last : -1;
}

/* Makes the plan, and returns FILE or NULL. */
static const char *read_operands(Plan *plan)
{
    const int file = find_file(plan), count = plan->options->operand_count;
    const char *path = file >= 0 ? plan->options->operands[file] : NULL;
    Error error;
    if (path != NULL && strpbrk(path, "./") == NULL && !names_file(path) &&
        !read_plan(plan, file, file + 1, &error))
        fail("%s: there is no such file, and %s", path, error.text);
    if (!read_plan(plan, file == 0, file > 0 ? file : count, &error))
        fail("%s", error.text);
    if (path == NULL)
        refuse_keys_that_name_a_file(plan);
    if (plan->count == 0)
        fail("no move was given; add left, up, right or down");
    return path;
}

/* The seed must be drawn before the first step, so that a log's start line has it. */
static bool needs_seed(const Plan *plan, const Game *game)
{
    Game trial;
    game_copy(&trial, game);
    for (size_t index = 0; index < plan->count; index++) {
        const StepResult result = game_step(&trial, &plan->steps[index].step);
        if (result != STEP_CHANGED && result != STEP_UNCHANGED)
            return result == STEP_NO_SEED;
    }
    return false;
}

static int play(Filter *filter, Game *game, void *context)
{
    const Plan *plan = context;
    bool changed = false;
    if (!game->has_seed && needs_seed(plan, game))
        seed_if_missing(game, filter->boards.count);
    output_begin(&filter->output, game);
    for (const Planned *planned = plan->steps; planned < plan->steps + plan->count; planned++)
        changed |= filter_step(filter, game, &planned->step, planned->placement_follows);
    return (int)game_outcome(game, changed);
}

static int run(const Options *options)
{
    Plan plan = {.options = options};
    Error error;
    if (!keys_read(&plan.keys, options->values[OPTION_KEYS], &error))
        fail("--keys: %s", error.text);
    const int status = filter_run(options, read_operands(&plan), play, &plan);
    free(plan.steps);
    return status;
}

const Command move_command = {
    .name = "move",
    .operands = "MOVE... [FILE]",
    .summary = "apply moves",
    .details = "Apply the moves to each board. A move is left, up, right or down, a run of their\n"
               "initials such as LLUR, or an arrow. 4@r1c3 puts a 4 in row 1, column 3.\n"
               "Exit status: 0 changed, 1 no change, 2 error, 3 won, 4 lost.\n",
    .example = "2048 move -i left down game",
    .least_operands = 1,
    .most_operands = ANY_NUMBER,
    .options = TAKES_MOVING,
    .run = run,
};
