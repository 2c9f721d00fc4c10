#include "base/error.h"
#include "base/input.h"
#include "base/span.h"
#include "base/text.h"
#include "cli/boards.h"
#include "cli/command.h"
#include "cli/filter.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/seed.h"
#include "commands/commands.h"
#include "game/board.h"
#include "game/game.h"
#include "game/turn.h"
#include "log/format.h"
#include "log/log.h"
#include "log/own.h"
#include "os/fail.h"
#include "os/file.h"
#include "play/player.h"
#include "read/layout.h"
#include "store/source.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define NO_MOVE_CURE \
    "add left, up, right or down, or put it in the input, as \"move\":\"left\" in JSON"

/* The turns that the operands give, read once for all boards. */
typedef struct {
    const Options *options;
    Turn *turns;
    Placement *placements; /* The storage that the turns' placements point into. */
    size_t count;          /* How many turns there are. */
    /* No move was given, so each board gets the move that the input states with it. */
    bool uses_stated_moves;
    Player player;
} Plan;

/* Reads the operands from `first` up to `end` into the plan, as if they were one line of a log.
 * Returns false if they are not all moves. `error` may be NULL, which saves the time of explaining
 * why. */
static bool read_plan(Plan *plan, int first, int end, Error *error)
{
    Text line = {0};
    for (int index = first; index < end; index++) {
        for (const char *at = plan->options->operands[index]; *at != '\0'; at++)
            text_add_byte(&line, is_one_of(*at, "\r\n") ? ' ' : *at);
        text_add_byte(&line, ' ');
    }
    /* Each turn and each placement takes at least one byte. */
    plan->turns = reallocate(plan->turns, (line.length + 1) * sizeof *plan->turns);
    Placement *spare = plan->placements =
        reallocate(plan->placements, (line.length + 1) * sizeof *spare);
    Input input;
    LogReader log;
    LogEntry entry;
    Next next;
    Error unused;
    input_open_text(&input, line);
    log_open(&log, &input,
             &(LogOptions){.read.keys = &plan->options->keys,
                           .is_arguments = true,
                           .is_probe = error == NULL});
    log_choose(&log, &own_format);
    for (plan->count = 0;
         (next = log_next(&log, &entry, error != NULL ? error : &unused)) == NEXT_FOUND;) {
        entry.turn.placements =
            memcpy(spare, entry.placements, (size_t)entry.turn.placement_count * sizeof *spare);
        spare += entry.turn.placement_count;
        plan->turns[plan->count++] = entry.turn;
    }
    log_close(&log);
    input_close(&input);
    return next == NEXT_NONE;
}

/* Whether one operand reads as moves. This overwrites the plan's turns. "@none" counts too,
 * although it is valid only after a move. */
static bool reads_as_moves(Plan *plan, int index)
{
    return span_is_any_case(span_of(plan->options->operands[index]), "@none") ||
           read_plan(plan, index, index + 1, NULL);
}

static bool names_file(const char *operand)
{
    return means_stdin(operand) || file_info(operand).kind != FILE_MISSING;
}

/* Fails if an operand is both a run of keys and the name of a file, as "dull" could be. */
static void refuse_keys_that_name_a_file(const Plan *plan)
{
    for (int index = 0; index < plan->options->operand_count; index++) {
        const char *operand = plan->options->operands[index], *at = operand;
        while (plan->options->keys.directions[(unsigned char)*at] != NO_DIRECTION)
            at++;
        if (*at == '\0' && names_file(operand) && file_info(operand).kind != FILE_DIRECTORY)
            fail("'%s' is both moves and a file; write ./%s for the file, or add - to read stdin",
                 operand, operand);
    }
}

/* Returns the index of FILE, or -1. FILE is the first or the last operand, whichever does not read
 * as moves. If neither does, the one that exists is FILE, and the other is likely a mistyped
 * move. */
static int find_file(Plan *plan)
{
    char *const *operands = plan->options->operands;
    const int last = plan->options->operand_count - 1;
    const bool may_be_first = !reads_as_moves(plan, 0), may_be_last = !reads_as_moves(plan, last);
    if (may_be_first && may_be_last)
        return names_file(operands[0]) && !names_file(operands[last]) ? 0 : last;
    return may_be_first ? 0 : may_be_last ? last : -1;
}

/* Fails for an operand that is neither moves nor a file. It may be a mistyped move, or a game that
 * was never started. */
static _Noreturn void refuse_operand(const Plan *plan, const char *operand, const Error *error)
{
    if (plan->options->operand_count == 1)
        fail_in(NULL, error, span_of(""));
    fail("%s: there is no such file ('2048 new --to log -o FILE' starts a game), and %s; %s",
         operand, error->cause, error->cure);
}

/* Makes the plan, and returns FILE or NULL. */
static const char *read_operands(Plan *plan)
{
    const int count = plan->options->operand_count, file = count > 0 ? find_file(plan) : -1;
    const char *path = file >= 0 ? plan->options->operands[file] : NULL;
    Error error;
    /* A word that names no file, and has no dot or slash, may well be a mistyped move. */
    if (path != NULL && strpbrk(path, "./") == NULL && !names_file(path) &&
        !read_plan(plan, file, file + 1, &error))
        refuse_operand(plan, path, &error);
    const int first = file == 0 ? 1 : 0, end = file > 0 ? file : count;
    if (!read_plan(plan, first, end, &error))
        fail_in(NULL, &error, span_of(""));
    if (path == NULL)
        refuse_keys_that_name_a_file(plan);
    if (options_have(plan->options, OPTION_ALL))
        return path;
    plan->uses_stated_moves = plan->count == 0;
    /* Someone who has only forgotten the move is not kept waiting for a board. */
    const char *template = options_template(plan->options);
    if (plan->uses_stated_moves &&
        (template != NULL ? !layout_has_move(template) : path == NULL && isatty(STDIN_FILENO)))
        fail("no move was given; " NO_MOVE_CURE);
    return path;
}

/* The seed must be drawn before the first turn, so that a log's start line has it. So a game with
 * no seed is rehearsed, to see whether any turn will ask for one. */
static bool needs_seed(const Plan *plan, Player *player, const Game *game)
{
    Game rehearsal;
    Error unused;
    game_copy(&rehearsal, game);
    player_begin(player, &rehearsal);
    for (const Turn *turn = plan->turns; turn < plan->turns + plan->count; turn++) {
        if (!player->options.no_spawn && turn_lacks_seed(turn, &rehearsal))
            return true;
        if (player_play(player, turn, &unused) == NEXT_FAILED)
            break;
    }
    return false;
}

/* The filter's action: plays the plan on one board. */
static int play(Filter *filter, Game *game)
{
    Plan *plan = filter->context;
    if (plan->uses_stated_moves) {
        plan->turns[0] = (Turn){.direction = filter->boards.frame.move, .is_random = true};
        plan->count = plan->turns[0].direction != NO_DIRECTION;
        if (plan->count == 0 && filter->read.template == NULL && !filter->boards.frame.is_json &&
            filter->boards.count == 1 && !board_is_dead(&game->board))
            fail("no move was given; " NO_MOVE_CURE);
        if (plan->count == 0 && !board_is_dead(&game->board))
            boards_fail(&filter->boards,
                        &(Error){0, "this board comes with no move",
                                 "give it one under the name \"move\", or leave it out"});
    }
    Player *player = &plan->player;
    if (!game->has_seed && needs_seed(plan, player, game))
        seed_if_missing(game, filter->boards.count);
    player_begin(player, game);
    output_begin(&filter->output, game);
    for (size_t index = 0; index < plan->count; index++)
        filter_play(filter, player, &plan->turns[index]);
    output_end(&filter->output, game);
    return player_outcome(player);
}

/* Writes the state after this move and this new tile, which may be NULL for none. */
static void write_outcome(Filter *filter, const Game *game, Direction direction,
                          const Placement *tile, double chance)
{
    Game after;
    Player player = {0};
    game_copy(&after, game);
    player_begin(&player, &after);
    output_begin(&filter->output, &after);
    filter_play(filter, &player,
                &(Turn){direction, .placement_count = tile != NULL, .placements = tile});
    filter->output.move.chance = chance;
    output_end(&filter->output, &after);
}

static void write_outcomes(Filter *filter, const Game *game, Direction direction, const Board *slid)
{
    for (int cell = 0; cell < board_cell_count(slid); cell++) {
        for (Tile tile = 2; tile <= 4 && slid->cells[cell] == 0; tile += 2) {
            const int percent = tile == 4 ? game->four : 100 - game->four;
            if (percent > 0)
                write_outcome(filter, game, direction,
                              &(Placement){tile, cell / slid->columns, cell % slid->columns},
                              percent / 100.0 / board_empty_count(slid));
        }
    }
}

/* The filter's action under --all. */
static int list_outcomes(Filter *filter, Game *game)
{
    const Plan *plan = filter->context;
    const bool no_spawn = plan->player.options.no_spawn;
    bool has_any = false;
    for (Direction direction = LEFT; direction <= DOWN; direction++) {
        Board slid;
        board_copy(&slid, &game->board);
        const bool changes = board_slide(&slid, direction).moved ||
                             (game->spawn_always && !no_spawn && board_empty_count(&slid) > 0);
        if (!changes || (plan->count > 0 && direction != plan->turns[0].direction))
            continue;
        has_any = true;
        if (no_spawn)
            write_outcome(filter, game, direction, NULL, 1);
        else
            write_outcomes(filter, game, direction, &slid);
    }
    return has_any ? OUTCOME_CHANGED : (int)game_outcome(game, false);
}

static int run_for_all(Plan *plan, const char *path)
{
    if (plan->count > 1 || (plan->count == 1 && !plan->turns[0].is_random))
        fail("'--all' lists the boards after one move; give one direction with no tile, or none "
             "for every move");
    if (options_have(plan->options, OPTION_IN_PLACE))
        fail("'--all' writes many boards, so -i would lose the game; print them, or name another "
             "file with -o");
    Filter filter;
    filter_open(&filter, plan->options, path, NULL, list_outcomes, plan);
    filter.history_use = HISTORY_LEFT_OUT;
    const int status = filter_each(&filter, path, NULL);
    output_close(&filter.output);
    return status;
}

static int run_plan(Plan *plan, const char *path)
{
    Filter filter;
    filter_open(&filter, plan->options, path, NULL, play, plan);
    filter.read.needs_moves = plan->uses_stated_moves;
    const int status = filter_each(&filter, path, NULL);
    filter_close(&filter, status == OUTCOME_LOST ? "no move is left, so nothing changed"
                                                 : "no tile can go that way, so nothing changed");
    return status;
}

static int run(const Options *options)
{
    Plan plan = {.options = options, .player.options = options_for_playing(options)};
    const char *path = read_operands(&plan);
    const int status =
        options_have(options, OPTION_ALL) ? run_for_all(&plan, path) : run_plan(&plan, path);
    free(plan.turns);
    free(plan.placements);
    return status;
}

static const OptionHelp option_helps[] = {
    {OPTION_ALL, "write every board that could follow, with {chance}"},
    {OPTION_END, NULL},
};

const Command move_command = {
    .name = "move",
    .operands = "MOVE... [FILE]",
    .summary = "apply moves",
    .details = "Apply the moves to each board. A move is left, up, right or down, a run of their\n"
               "initials such as LLUR, or an arrow. 4@r1c3 puts a 4 in row 1, column 3.\n"
               "FILE changes only with -i. A game file, from 'new --to log', keeps every move.\n"
               "With no MOVE, read it from the input: \"move\" in JSON or CSV, {move} in --from.\n"
               "Exit status: 0 changed, 1 no change, 2 error, 3 won, 4 lost.\n",
    .example = "2048 move -i left down game",
    .most_operands = ANY_NUMBER,
    .options = TAKES_MOVING | TAKES(ALL),
    .most_used = TAKES(SEED) | TAKES(TO) | TAKES(IN_PLACE) | TAKES(EXIT_ZERO),
    .option_helps = option_helps,
    .run = run,
};
