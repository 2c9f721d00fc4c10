#include "cli/verifier.h"

#include "base/escape.h"
#include "base/fail.h"

#include <inttypes.h>

void verifier_open(Verifier *verifier, const Options *options, const Source *source, Text *report)
{
    static const char *const names[] = {"move", "seed", NULL};
    bool checks[2] = {false};
    options_checks(options, names, checks);
    *verifier =
        (Verifier){options, source, report, .checks_move = checks[0], .checks_seed = checks[1]};
    if (verifier->checks_seed && options_have(options, OPTION_NO_SPAWN))
        fail("'--check seed' is about new tiles, and '--no-spawn' allows none; give one or the "
             "other");
}

/* Starts a line of the report, for the caller to end. */
static Text *begin_fault(Verifier *verifier, int64_t line)
{
    verifier->has_fault = true;
    escape_terminal(verifier->report, span_of(verifier->source->name));
    text_format(verifier->report, ":%" PRId64 ": ", line);
    return verifier->report;
}

static void end_fault(Text *report, const Frame *frame)
{
    if (frame != NULL && frame->is_json)
        text_format(report, " This is board %" PRId64 ".", frame->number);
    text_add_byte(report, '\n');
}

static int tiles_at_start(const Verifier *verifier)
{
    return (int)options_number(verifier->options, OPTION_TILES, USUAL_TILES);
}

static void check_start(Verifier *verifier, const Game *game, int tiles, int64_t line,
                        const Frame *frame)
{
    Game fresh;
    if (!game->has_seed)
        source_fail(
            verifier->source,
            &(Error){line, "'--check seed' needs the game's seed, and it has none", "give --seed"},
            span_of(""));
    if (game->moves != 0)
        return;
    game_copy(&fresh, game);
    game_begin(&fresh, board_size(&game->board),
               tiles <= board_cell_count(&game->board) ? tiles : 0);
    if (board_equal(&fresh.board, &game->board))
        return;
    text_format(begin_fault(verifier, line),
                "bad-spawn: The game does not start as seed %" PRIu64 " does.", game->seed);
    end_fault(verifier->report, frame);
}

static bool is_seeded(const Game *before, unsigned directions, const Board *after)
{
    for (Direction direction = LEFT; direction <= DOWN; direction++)
        if ((directions >> direction & 1) && infer_is_seeded(before, direction, after))
            return true;
    return false;
}

static void add_unseeded(Text *report, const Game *game)
{
    text_format(report, ": The new tile is not the one that seed %" PRIu64 " gives.", game->seed);
}

void verify_step(Verifier *verifier, Steps *steps, const Step *step)
{
    const Frame *frame = &step->frame;
    const unsigned fits = step->finding.fits;
    if (step->kind == STEP_BEGIN) {
        if (verifier->checks_seed)
            check_start(verifier, &frame->game, tiles_at_start(verifier), frame->line, frame);
        return;
    }
    verifier->has_moved |= step->kind == STEP_MOVE;
    const Direction stated = verifier->checks_move ? steps_stated(steps, step) : NO_DIRECTION;
    const unsigned played = stated != NO_DIRECTION ? fits & 1U << stated : fits;
    if (step->finding.mistake != MISTAKE_NONE) {
        step_explain(step, begin_fault(verifier, frame->line));
    } else if (played == 0 && stated != NO_DIRECTION && step->kind == STEP_REPEAT) {
        text_format(begin_fault(verifier, frame->line),
                    "no-move: The stated move, %s, would have changed the board.",
                    direction_name(stated));
    } else if (played == 0 && stated != NO_DIRECTION) {
        text_format(begin_fault(verifier, frame->line),
                    "wrong-direction: The stated move is %s, but the tiles went %s.",
                    direction_name(stated), direction_name(direction_first(fits)));
    } else if (verifier->checks_seed && step->kind == STEP_MOVE &&
               !is_seeded(step->before, played, &frame->game.board)) {
        text_add(begin_fault(verifier, frame->line), mistake_name(MISTAKE_BAD_SPAWN));
        add_unseeded(verifier->report, step->before);
    } else {
        return;
    }
    end_fault(verifier->report, frame);
}

void verify_start(Verifier *verifier, const Game *game, int64_t line)
{
    /* A log may start empty, and then place the first tiles. */
    if (verifier->checks_seed)
        check_start(verifier, game, board_sum(&game->board) == 0 ? 0 : tiles_at_start(verifier),
                    line, NULL);
}

/* Placements with no move may complete a first board, or stand for a move that slid nothing. */
static Mistake judge_placements(Verifier *verifier, const Game *before, const Player *player,
                                int64_t line)
{
    const Turn *turn = &player->turn;
    const Board *after = &player->game->board;
    for (int index = 0; index < turn->placement_count; index++)
        if (turn->placements[index].tile > 4)
            return MISTAKE_BAD_SPAWN;
    if (player->tried == 0 && board_tile_count(after) <= tiles_at_start(verifier)) {
        if (verifier->checks_seed)
            check_start(verifier, player->game, board_tile_count(after), line, NULL);
        return MISTAKE_NONE;
    }
    if (!before->spawn_always)
        return MISTAKE_SPAWN_WITHOUT_MOVE;
    return infer_directions(&before->board, &(Claim){.board = after}, SPAWN_ALWAYS) != 0
               ? MISTAKE_NONE
               : MISTAKE_BAD_SPAWN;
}

void verify_turn(Verifier *verifier, const Game *before, const Player *player, int64_t line)
{
    const Direction direction = player->turn.direction;
    const Board *after = &player->game->board;
    const bool is_move = direction != NO_DIRECTION;
    const Spawning spawning = spawning_in(before, player->options.no_spawn);
    const Mistake mistake =
        is_move ? judge_move(&before->board, direction, &(Claim){.board = after}, spawning)
                : judge_placements(verifier, before, player, line);
    const bool has_tile = is_move ? player->turn.placement_count > 0 : player->tried > 0;
    const bool is_unseeded =
        mistake == MISTAKE_NONE && verifier->checks_seed && has_tile &&
        !is_seeded(before, is_move ? 1U << direction : (1U << DIRECTION_COUNT) - 1, after);
    verifier->has_moved |= player->slide.moved;
    if (mistake == MISTAKE_NONE && !is_unseeded)
        return;
    Text *report = begin_fault(verifier, line);
    text_format(report, "%s, %s move %" PRId64,
                mistake_name(is_unseeded ? MISTAKE_BAD_SPAWN : mistake), is_move ? "in" : "after",
                player->tried);
    if (is_unseeded)
        add_unseeded(report, before);
    else
        text_format(report, ": %s", mistake_sentence(mistake));
    end_fault(report, NULL);
}
