/* Judges the board that a key leads to. When in doubt nothing is accused, and there are four
 * doubts:
 *
 *   - A prompt may have swallowed the key, so a key that does nothing is pressed again.
 *   - A game need not draw its last board, so a wrong one is passed if this move may be the last.
 *   - The board before may have been read half drawn, with an old tile taken for the new one.
 *   - The first board may be a picture beside the instructions. */
#include "grade/game/match.h"
#include "grade/game/policy.h"
#include "play/infer.h"

/* Of the timeout, for a board that is wrong but may be half drawn. */
enum { SETTLING_SHARE = 5 };

static Aspect slide_aspect(const Match *match)
{
    return match->slide.moved ? (Aspect)match->step.direction : ASPECT_NO_CHANGE;
}

static Spawning spawning_of(const Match *match)
{
    return spawning_in(&match_task(match)->rules, false);
}

static bool follows(const Match *match, const Board *before, const Board *after)
{
    return judge_accepts(before, match->step.direction, &(Claim){.board = after},
                         spawning_of(match));
}

/* Whether the board follows from the doubted one with any new tile, which `before` then has. */
static bool follows_doubted(const Match *match, Board *before, const Board *after)
{
    board_copy(before, &match->doubted);
    for (int cell = 0; match->has_doubt && cell < board_cell_count(before); cell++) {
        for (Tile tile = 2; tile <= 4 && match->doubted.cells[cell] == 0; tile *= 2) {
            before->cells[cell] = tile;
            if (!board_equal(&match->step.before, after) && follows(match, before, after))
                return true;
        }
        before->cells[cell] = match->doubted.cells[cell];
    }
    return false;
}

static bool is_legal(const Board *board, const void *context)
{
    const Match *match = context;
    Board before;
    return follows(match, &match->step.before, board) || follows_doubted(match, &before, board);
}

static bool must_change(const Match *match)
{
    return !follows(match, &match->step.before, &match->step.before);
}

static bool may_be_last(const Match *match)
{
    return ending_aspect(match, &match->slid) == ASPECT_WIN || board_may_die(&match->slid);
}

/* The sign of an answer is its new tile. Without one, tiles that are drawn as they slide would pass
 * for a doubted board that the key left alone. */
static bool shows_answer(Sight *sight, const void *context)
{
    const Match *match = context;
    const bool awaits_score = match_task(match)->checks[CHECK_SCORE] &&
                              match->tally.aspects[ASPECT_SCORE].count == 0 &&
                              match->scores.count > 0;
    Scores scores = match->scores;
    return sight_finds(sight, is_legal, match) && must_change(match) &&
           board_sum(&sight->board) > board_sum(&match->step.before) &&
           (!awaits_score || scores_follow(&scores, text_span(&sight->text), match->slide.points));
}

static bool shows_legal(Sight *sight, const void *match)
{
    return sight_finds(sight, is_legal, match);
}

/* Whether a legal board may be half drawn over the last, with an old tile taken for the new one. */
static bool may_be_half_drawn(const Match *match, const Board *board)
{
    const Board *before = &match->step.before;
    if (match->console.blocked == BLOCKED_WHOLLY || match->console.sight.is_redrawn)
        return false;
    for (int cell = 0; cell < board_cell_count(board); cell++)
        if (board->cells[cell] != match->slid.cells[cell] &&
            board->cells[cell] == before->cells[cell])
            return true;
    return false;
}

/* For a game that cannot be seen to wait, after a short watch. */
static void let_settle(Match *match)
{
    Console *console = &match->console;
    const Sight *sight = &console->sight;
    const bool is_unsure = match->has_doubt || may_be_half_drawn(match, &sight->board),
               may_die = board_may_die(&match->slid);
    /* Whether the game is over may hang on its new tile, so that gets longer. */
    if (is_unsure || may_die)
        console_watch(console, (Watch){.patience = console_patience(console) *
                                                   (is_unsure && may_die ? 8 : 1) / 2});
    if (console->blocked == BLOCKED_NO && sight->has_board && !is_legal(&sight->board, match) &&
        !ending_begins_again(&match->step.before, &sight->board))
        console_watch(console, (Watch){match_patience(match, slide_aspect(match)) / SETTLING_SHARE,
                                       .hope = shows_legal, .context = match});
}

/* Presses the key, or Enter for NO_DIRECTION. The step's board after is then the one that shows. */
static void press(Match *match, Direction direction, int64_t patience)
{
    Console *console = &match->console;
    const Sight *sight = &console->sight;
    if (direction == NO_DIRECTION)
        console_type(console, "\r", false);
    else
        controls_press(&match->controls, console, direction);
    const bool is_answered =
        console_watch(console, (Watch){patience, .hope = shows_answer, .context = match});
    if (console->blocked == BLOCKED_NO && (is_answered || !must_change(match)))
        let_settle(match);
    board_copy(&match->step.after, sight->has_board ? &sight->board : &match->step.before);
    match->says_won |= sight->says_won;
    match->tally.keys++;
    runner_tick(console->runner);
}

static bool is_ignored(const Match *match)
{
    return console_is_alive(&match->console) && !sight_is_garbled(&match->console.sight) &&
           board_equal(&match->step.before, &match->step.after);
}

/* For a key that should have slid a tile, and did nothing. Returns whether it took another key to
 * move the tiles, which shows that the game goes on and that the fault is in this slide. */
static bool insist(Match *match)
{
    const Step *step = &match->step;
    const Direction again[] = {step->direction, NO_DIRECTION, step->direction};
    const int64_t patience = 2 * console_patience(&match->console);
    for (int index = 0;
         index < 3 && is_ignored(match) && match->tally.aspects[step->direction].count == 0;
         index++)
        press(match, again[index], patience);
    if (!is_ignored(match))
        return false;
    for (Direction other = LEFT; other <= DOWN && is_ignored(match); other++)
        if (other != step->direction)
            press(match, other, patience);
    return !board_equal(&step->before, &step->after) &&
           !ending_begins_again(&step->before, &step->after);
}

static void accept_board(Match *match)
{
    const Step *step = &match->step;
    Player player = {.game = &match->game};
    Placement tile;
    Board before;
    if (!follows(match, &step->before, &step->after)) {
        follows_doubted(match, &before, &step->after);
        match_resume(match, &before);
        match->scores.count = 0;
    }
    const int tiles = infer_placements(&match->game.board, step->direction, &step->after, &tile);
    const Turn turn = {.direction = step->direction, .placement_count = tiles, .placements = &tile};
    player_play(&player, &turn, &(Error){0});
    writer_turn(&match->writer, match->log, &player);
    match->tally.is_reached[player.slide.moved ? (Aspect)step->direction : ASPECT_NO_CHANGE] = true;
    match->tally.is_reached[ASPECT_SPAWN] |= player.slide.moved;
    match->tally.passes++;
    if (tiles == 0)
        return;
    const int cell = tile.row * step->after.columns + tile.column;
    match->has_doubt = may_be_half_drawn(match, &step->after);
    board_copy(&match->doubted, &step->after);
    match->doubted.cells[cell] = 0;
    sight_note_scrolling(&match->console.sight);
}

static void judge_score(Match *match)
{
    const Span text = text_span(&match->console.sight.text);
    const bool has_points = match->slide.points > 0, was_followed = match->scores.count > 0;
    if (!match_task(match)->checks[CHECK_SCORE] || !match->slide.moved)
        return;
    match->tally.is_reached[ASPECT_SCORE] |= has_points;
    if (scores_follow(&match->scores, text, match->slide.points))
        return;
    if (was_followed && has_points && match->is_under_way)
        match_accuse(match, ASPECT_SCORE, VERDICT_WRONG, MISTAKE_WRONG_SCORE);
    scores_begin(&match->scores, text);
}

/* Where a key is known to do something else, that explains all its mistakes. */
static void name_mistake(Match *match)
{
    const Step *step = &match->step;
    const Direction effect = match->controls.effects[step->direction];
    const Mistake mistake = judge_move(&step->before, step->direction,
                                       &(Claim){.board = &step->after}, spawning_of(match));
    if (effect != step->direction && effect != NO_DIRECTION)
        match_accuse(match, (Aspect)step->direction, VERDICT_WRONG, MISTAKE_WRONG_DIRECTION);
    else if (effect == NO_DIRECTION && match->slide.moved &&
             judge_is_unmoved(&step->before, &step->after, SPAWN_IF_MOVED))
        match_accuse(match, (Aspect)step->direction, VERDICT_WRONG, MISTAKE_NO_MOVE);
    else
        match_accuse(match,
                     mistake_stage(mistake) == STAGE_SLIDE ? (Aspect)step->direction
                     : match->slide.moved                  ? ASPECT_SPAWN
                                                           : ASPECT_NO_CHANGE,
                     VERDICT_WRONG, mistake);
}

/* Returns whether the game can go on from the board that it shows. */
static bool reject_board(Match *match, bool was_ignored)
{
    Step *step = &match->step;
    Board shown;
    board_copy(&shown, &step->after);
    board_copy(&step->after, was_ignored ? &step->before : &shown);
    if (match->is_under_way || was_ignored)
        name_mistake(match);
    board_copy(&step->after, &shown);
    const bool is_playable = board_is_valid(&shown) && board_tile_count(&shown) > 0;
    if (is_playable)
        match_resume(match, &shown);
    match->stops += !is_playable;
    return is_playable;
}

/* Whether the board is not wrong but missing, as the game has stopped or is in trouble. */
static bool has_broken_off(const Match *match)
{
    const Step *step = &match->step;
    if (!console_is_alive(&match->console))
        return !board_is_dead(&step->after);
    return ending_begins_again(&step->before, &step->after) ||
           (board_equal(&step->before, &step->after) &&
            (match->slide.moved || sight_is_garbled(&match->console.sight)));
}

/* Whether every move that is left needs a key that is dead or does something else. Such a game has
 * not ended, though nothing can move it. */
static bool is_stranded(const Match *match)
{
    for (Direction key = LEFT; key <= DOWN; key++) {
        const Direction effect = match->controls.effects[key];
        if (effect != NO_DIRECTION && board_can_slide(&match->step.before, effect))
            return false;
    }
    return match->slide.moved && is_ignored(match);
}

static int64_t first_patience(const Match *match)
{
    /* A game that is seen to wait is done by then, however slow its first answers were. */
    if (!must_change(match) && match->console.blocks)
        return PATIENCE_LEAST;
    if (!must_change(match) || match->tally.aspects[ASPECT_SPAWN].count > 0)
        return console_patience(&match->console);
    return match_patience(match, slide_aspect(match));
}

/* For a board that has been judged. Returns whether the game goes on. */
static bool go_on(Match *match, bool is_right)
{
    const Step *step = &match->step;
    const Aspect aspect = ending_aspect(match, &step->after);
    if (aspect == ASPECT_WIN || board_is_dead(&step->after)) {
        ending_judge(match, aspect, true);
        return false;
    }
    if (!console_is_alive(&match->console)) {
        ending_blame(match);
        return false;
    }
    if (is_right)
        judge_score(match);
    match->is_under_way |= !board_equal(&step->before, &step->after);
    match->tally.is_reached[ASPECT_GOES_ON] = true;
    ordinary_add(&match->ordinary, step, &match->console);
    return true;
}

bool step_play(Match *match, Direction direction)
{
    const Console *console = &match->console;
    Step *step = &match->step;
    step->direction = direction;
    board_copy(&step->before, &match->game.board);
    board_copy(&match->slid, &step->before);
    match->slide = board_slide(&match->slid, direction);
    match->says_won = console->sight.says_won;
    press(match, direction, first_patience(match));
    const bool was_ignored =
        match->slide.moved && !may_be_last(match) && is_ignored(match) && insist(match);
    const bool is_right = !was_ignored && is_legal(&step->after, match) &&
                          (console_is_alive(console) || must_change(match));
    if (!is_right && may_be_last(match) && (must_change(match) || has_broken_off(match))) {
        ending_judge(match, ending_aspect(match, &match->slid), false);
        return false;
    }
    match->tally.steps++;
    match->tally.is_reached[slide_aspect(match)] = true;
    if (is_right) {
        accept_board(match);
    } else if (is_stranded(match)) {
        name_mistake(match);
        match->stops++;
        return false;
    } else if (!was_ignored && has_broken_off(match)) {
        ending_blame(match);
        return false;
    } else if (!reject_board(match, was_ignored)) {
        return false;
    }
    return go_on(match, is_right);
}
