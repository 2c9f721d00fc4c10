/* A legal move always adds to the tile sum. So a board with the same sum as the one before is held
 * back, as it may only be a picture of a move in progress:
 *
 *     2 2 . .      a step ends here
 *     4 . . .      the same sum: held
 *     4 . 2 .      follows from the first board, so the held one is dropped
 *
 * If the third did not follow from the first, the second and the third would each be a step. */
#include "log/steps.h"

#include "play/mistake.h"
#include "read/score.h"

#include <stdlib.h>

enum {
    PICTURES_MAX = 32,  /* The most boards that can be pictures of one move in progress. */
    VOTING_STEPS = 32,  /* The steps that decide which board a stated move goes with. */
    SCORING_STEPS = 16, /* The steps that show whether a score in text follows the rules. */
    STEPS_HELD = 128,
    /* A game may open with three 4s, as some programs log it only from its first move. */
    NEW_GAME_SUM_MAX = 12,
    /* No faulty slide is likely to bring a sum from here down to a new game's. */
    OLD_GAME_SUM_MIN = 32,
    STEPS_BREAK_EVEN = 2000, /* This many steps take as long as filling the fast path's tables. */
};

void steps_open(Steps *steps, Input *input, const ReadOptions *options, const Fields *overrides,
                bool no_spawn)
{
    steps->overrides = *overrides;
    /* --score is for the start of a replay. The steps are judged by the scores that they state. */
    steps->overrides.given &= ~(1U << FIELD_SCORE);
    steps->no_spawn = no_spawn;
    steps->pictures = steps->given = steps->judged = steps->read = 0;
    steps->states_moves = steps->is_too_long = false;
    steps->vote = (PairingVote){0};
    steps->end = NEXT_FOUND;
    steps->held = allocate(STEPS_HELD, sizeof *steps->held);
    steps->reader = reader_open(input, options);
}

void steps_close(Steps *steps)
{
    reader_close(steps->reader);
    free(steps->held);
}

static SeriesStep *step_at(const Steps *steps, int64_t number)
{
    return &steps->held[number % STEPS_HELD];
}

static bool has_score_field(const Frame *frame)
{
    return fields_have(&frame->fields, FIELD_SCORE) && frame->text_score.verdict == SCORE_ABSENT;
}

/* Points are judged only where both boards have a score field. Programs print a score in text at
 * any point of a turn, and count it in ways of their own. */
static Claim claim_of(const Frame *before, const Frame *after)
{
    return (Claim){&after->game.board, has_score_field(before) && has_score_field(after),
                   after->game.score - before->game.score};
}

static bool follows(const Steps *steps, const Frame *before, const Frame *after)
{
    const Claim claim = claim_of(before, after);
    return infer_directions(&before->game.board, &claim,
                            spawning_in(&before->game, steps->no_spawn)) != 0;
}

static bool begins_game(const Steps *steps, const SeriesStep *last, const SeriesStep *step)
{
    const Frame *before = &last->frame;
    if (step->frame.begins_game)
        return true;
    return step->sum <= NEW_GAME_SUM_MAX &&
           (last->sum >= OLD_GAME_SUM_MIN || game_status(&before->game) != STATUS_PLAYING) &&
           !board_equal(&before->game.board, &step->frame.game.board) &&
           !follows(steps, before, &step->frame);
}

static bool is_repeat(const SeriesStep *last, const SeriesStep *step)
{
    return last->sum == step->sum && board_equal(&last->frame.game.board, &step->frame.game.board);
}

static Inference judge_repeat(const Board *board, const Claim *claim)
{
    const bool is_score_wrong = claim->has_points && claim->points != 0;
    return (Inference){infer_directions(board, &(Claim){.board = board}, SPAWN_NEVER),
                       is_score_wrong ? MISTAKE_WRONG_SCORE : MISTAKE_NONE, NO_DIRECTION};
}

static void add_vote(PairingVote *vote, const SeriesStep *step)
{
    const unsigned fits = step->inference.fits;
    for (int pairing = 0; pairing < PAIRING_COUNT; pairing++)
        vote->fits[pairing] += (int)(fits >> step->stated[pairing] & 1);
    if (step->kind == STEP_REPEAT) {
        vote->at_repeat |= 1U << step->stated[WITH_BEFORE] & ~fits;
        return;
    }
    vote->echoes += (vote->at_repeat & (vote->last | fits)) != 0;
    vote->last = fits;
    vote->at_repeat = 0;
    vote->is_closed = ++vote->moves == VOTING_STEPS;
}

/* Nearly every step of a long series is judged here. Returns false for any that is not a plain
 * move. Under spawn=always, a direction that slides nothing may fit too. */
static bool judge_fast(const SeriesStep *last, SeriesStep *step, const Claim *claim)
{
    if (last->packed == 0 || step->packed == 0 || step->spawning != SPAWN_IF_MOVED)
        return false;
    step->inference = (Inference){infer_packed(last->packed, step->packed, claim, &step->tile),
                                  MISTAKE_NONE, NO_DIRECTION};
    return step->inference.fits != 0;
}

/* Makes a step of the first board that is held. */
static void judge_next(Steps *steps)
{
    const SeriesStep *last = step_at(steps, steps->judged - 1);
    SeriesStep *step = step_at(steps, steps->judged++);
    const Claim claim = claim_of(&last->frame, &step->frame);
    const Board *board = &last->frame.game.board;
    step->before = &last->frame.game;
    step->spawning = spawning_in(step->before, steps->no_spawn);
    step->kind = is_repeat(last, step) ? STEP_REPEAT : STEP_MOVE;
    if (step->kind == STEP_REPEAT)
        step->inference = judge_repeat(board, &claim);
    else if (!judge_fast(last, step, &claim))
        step->inference = infer_step(board, &claim, step->spawning);
    if (!steps->vote.is_closed)
        add_vote(&steps->vote, step);
}

static void judge_all(Steps *steps)
{
    while (steps->judged < steps->read)
        judge_next(steps);
}

static void begin_game(Steps *steps, SeriesStep *step)
{
    judge_all(steps);
    game_reset(&step->frame.game);
    fields_apply(&step->frame.fields, &step->frame.game);
    fields_apply(&steps->overrides, &step->frame.game);
    step->kind = STEP_BEGIN;
    step->inference = (Inference){0, MISTAKE_NONE, NO_DIRECTION};
    steps->judged = ++steps->read;
}

/* Our own JSON and tables leave no doubt which board a move goes with, so all pairings agree. */
static void settle_pairing(SeriesStep *step, const Frame *before)
{
    const Direction last_move = step->frame.last_move;
    if (last_move == NO_DIRECTION && !before->is_move_named)
        return;
    for (int pairing = 0; pairing < PAIRING_COUNT; pairing++)
        step->stated[pairing] = last_move != NO_DIRECTION ? last_move : before->move;
}

/* The step takes the place of the pictures before it, and any move that only they state. */
static void drop_pictures(Steps *steps, const SeriesStep *step)
{
    SeriesStep *first = step_at(steps, steps->judged);
    Direction stated = NO_DIRECTION;
    for (int64_t number = steps->judged; number < steps->read && stated == NO_DIRECTION; number++)
        stated = step_at(steps, number)->frame.move;
    if (first->stated[WITH_BEFORE] == NO_DIRECTION)
        first->stated[WITH_BEFORE] = stated;
    first->stated[WITH_AFTER] = step->frame.move != NO_DIRECTION ? step->frame.move : stated;
    first->sum = step->sum;
    first->packed = step->packed;
    frame_copy(&first->frame, &step->frame);
    settle_pairing(first, &step_at(steps, steps->judged - 1)->frame);
    steps->pictures += steps->read - steps->judged;
    steps->read = steps->judged;
}

/* Decides what the board that was just read is, as far as that can be told yet. */
static void add_board(Steps *steps, SeriesStep *step)
{
    const SeriesStep *last_step = step_at(steps, steps->read - 1);
    const Frame *last = &last_step->frame, *settled = &step_at(steps, steps->judged - 1)->frame;
    Frame *frame = &step->frame;
    const Board *board = &frame->game.board;
    const bool is_holding = steps->judged < steps->read, repeats = is_repeat(last_step, step);
    step->stated[WITH_BEFORE] = last->move;
    step->stated[WITH_AFTER] = frame->move;
    step->stated[IN_HEADING] = last->heading;
    settle_pairing(step, last);
    /* A move that is stated before a board is drawn again is still to be played. */
    if (repeats && frame->move == NO_DIRECTION && last->move != NO_DIRECTION &&
        board_can_slide(board, last->move))
        frame->move = last->move;
    if (repeats && is_holding)
        return;
    const bool keeps_sum = !steps->no_spawn && step->sum == last_step->sum &&
                           size_equal(board_size(board), board_size(&last->game.board));
    if (!keeps_sum && is_holding && follows(steps, settled, frame))
        drop_pictures(steps, step);
    steps->is_too_long =
        keeps_sum && (steps->is_too_long || steps->read - steps->judged == PICTURES_MAX);
    steps->read++;
    if (!keeps_sum || repeats || steps->is_too_long)
        judge_all(steps);
}

/* The seed and the rules hold from a game's first board on, unless a later one gives its own. */
static void inherit_rules(const Steps *steps, Frame *frame, const Game *last)
{
    Game *game = &frame->game;
    game->seed = last->seed;
    game->has_seed = last->has_seed;
    game->spawn_always = last->spawn_always;
    game->four = last->four;
    game->target = last->target;
    fields_apply(&frame->fields, game);
    fields_apply(&steps->overrides, game);
}

static void read_board(Steps *steps)
{
    SeriesStep *step = step_at(steps, steps->read);
    steps->end = reader_next(steps->reader, &step->frame, &steps->error);
    if (steps->end == NEXT_NONE)
        judge_all(steps);
    if (steps->end != NEXT_FOUND)
        return;
    const Board *board = &step->frame.game.board;
    step->tile.tile = 0;
    step->sum = board_sum(board);
    step->packed =
        steps->read > STEPS_BREAK_EVEN && board_is_usual_size(board) && step->sum < PACKED_SUM_LIMIT
            ? packed_from_board(board)
            : 0;
    steps->states_moves |=
        step->frame.move != NO_DIRECTION || step->frame.last_move != NO_DIRECTION;
    const SeriesStep *last = steps->read > 0 ? step_at(steps, steps->read - 1) : NULL;
    if (last == NULL || begins_game(steps, last, step)) {
        begin_game(steps, step);
        return;
    }
    inherit_rules(steps, &step->frame, &last->frame.game);
    add_board(steps, step);
}

/* Reads on until `wanted` more steps are judged, but so that the last two given stay in place. */
static void read_ahead(Steps *steps, int64_t wanted)
{
    while (steps->end == NEXT_FOUND && steps->judged - steps->given < wanted &&
           steps->read - steps->given < STEPS_HELD - 2)
        read_board(steps);
}

/* The rules' points are added to a game's first score. So one that was found in text must be of
 * their kind, and not the tile sum, say. The next steps tell: it must grow by just what they score.
 * That also settles a doubt about it. Any other score is dropped, and the game counts from 0. */
static void settle_first_score(Steps *steps, Frame *first)
{
    const ScoreFinding *stated = &first->text_score;
    if (stated->verdict == SCORE_ABSENT || stated->figure.value <= 0)
        return;
    bool is_kept = stated->verdict == SCORE_FOUND;
    int64_t points = 0;
    read_ahead(steps, SCORING_STEPS);
    for (int64_t number = steps->given;
         number < steps->judged && number < steps->given + SCORING_STEPS; number++) {
        const SeriesStep *step = step_at(steps, number);
        const ScoreFinding *later = &step->frame.text_score;
        if (step->kind == STEP_BEGIN || step->inference.mistake != MISTAKE_NONE)
            break;
        if (step->kind == STEP_MOVE) {
            Board slid;
            board_copy(&slid, &step->before->board);
            points += board_slide(&slid, direction_first(step->inference.fits)).points;
        }
        if (later->verdict == SCORE_ABSENT)
            continue;
        if (later->figure.value - stated->figure.value != points) {
            is_kept = false;
            break;
        }
        is_kept |= points > 0;
    }
    first->game.score = is_kept ? stated->figure.value : 0;
    first->fields.score = (uint64_t)first->game.score;
    first->fields.given |= 1U << FIELD_SCORE;
}

Next steps_next(Steps *steps, const SeriesStep **step, Error *error)
{
    while (steps->end == NEXT_FOUND && (steps->given == steps->judged || steps->read < 2))
        read_board(steps);
    if (steps->end == NEXT_NONE && steps->read == 1) {
        const bool may_be_flat = steps->held[0].frame.game.board.columns == PACKED_CELLS;
        refuse(error, "there is only one board",
               may_be_flat ? "if each of its rows is a board, give --size 4"
                           : "a game needs two or more, in the order played");
        return error_at(error, steps->held[0].frame.line);
    }
    if (steps->given < steps->judged && steps->read >= 2) {
        SeriesStep *next = step_at(steps, steps->given++);
        if (next->kind == STEP_BEGIN)
            settle_first_score(steps, &next->frame);
        *step = next;
        return NEXT_FOUND;
    }
    if (steps->end == NEXT_FAILED)
        *error = steps->error;
    return steps->end;
}

Direction steps_stated(Steps *steps, const SeriesStep *step)
{
    const Direction *stated = step->stated;
    PairingVote *vote = &steps->vote;
    if (stated[WITH_BEFORE] == stated[WITH_AFTER] && stated[WITH_BEFORE] == stated[IN_HEADING] &&
        (stated[WITH_BEFORE] == NO_DIRECTION || step->kind != STEP_REPEAT))
        return stated[WITH_BEFORE];
    for (int wanted = 1; !vote->is_closed && wanted < STEPS_HELD; wanted++)
        read_ahead(steps, wanted);
    vote->is_closed = true;
    /* Some programs print each board twice, with the move beside both. Then the second is no
     * blocked move. */
    if (step->kind == STEP_REPEAT && vote->moves > 1 && 2 * vote->echoes > vote->moves)
        return NO_DIRECTION;
    int best = WITH_BEFORE;
    for (int pairing = 0; pairing < PAIRING_COUNT; pairing++)
        best = vote->fits[pairing] > vote->fits[best] ? pairing : best;
    return stated[best];
}

void step_explain(const SeriesStep *step, Direction stated, Text *text)
{
    Inference inference = step->inference;
    const Board *before = &step->before->board;
    const bool is_resized = !size_equal(board_size(before), board_size(&step->frame.game.board));
    if (stated != NO_DIRECTION && !is_resized && inference.mistake != MISTAKE_WRONG_SCORE) {
        const Claim claim = {.board = &step->frame.game.board};
        inference = (Inference){0, judge_move(before, stated, &claim, step->spawning), stated};
    }
    text_add(text, mistake_name(inference.mistake));
    if (inference.direction != NO_DIRECTION && inference.mistake != MISTAKE_WRONG_SCORE)
        text_format(text, ", if the move was %s", direction_name(inference.direction));
    text_format(text, ": %s",
                is_resized ? "The board has another size than the one before."
                : inference.mistake == MISTAKE_UNCLASSIFIED ? "No one move leads to this board."
                                                            : mistake_sentence(inference.mistake));
    if (step->sum <= NEW_GAME_SUM_MAX && board_sum(before) > NEW_GAME_SUM_MAX)
        text_add(text, " If a new game starts here, the last was not seen to end; give each a file "
                       "of its own.");
}
