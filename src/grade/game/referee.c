/* A board that may have been misread is never held against the program, so a rare fault can be
 * missed. Read this file from referee_play, through take_step and judge_step. */
#include "grade/game/referee.h"

#include "base/number.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "grade/check.h"
#include "grade/game/console.h"
#include "grade/game/controls.h"
#include "grade/game/findings.h"
#include "grade/game/lattice.h"
#include "grade/game/menus.h"
#include "grade/game/policy.h"
#include "grade/game/view.h"
#include "grade/game/words.h"
#include "grade/record.h"
#include "play/judge.h"
#include "play/mistake.h"

/* Many right games lack room for this tile, so it excuses a screen that cannot be read. */
enum { LONG_TILE = 1024 };

/* The task's timeout is divided by these, where a full wait would make grading too slow. */
enum {
    SHORT_WAIT_DIVISOR = 5,      /* For a late answer. */
    HUNG_WAIT_DIVISOR = 10,      /* For each key, once the program has hung. */
    BRIEFEST_WAIT_DIVISOR = 100, /* For a late answer, if the same fault has been found already. */
};

static Spawning spawning_of(const Referee *referee)
{
    return spawning_in(&referee->task->rules, false);
}

/* ---- The score */

static uint64_t points_of(const GameStep *step)
{
    Board slid = step->before;
    return (uint64_t)board_slide(&slid, step->direction).points;
}

static Span screen_of(const Referee *referee)
{
    return text_span(&referee->console.view.text);
}

static Scores follow_scores(const Referee *referee)
{
    return scores_follow(&referee->scores, points_of(&referee->step), screen_of(referee));
}

static void judge_score(Referee *referee)
{
    const bool has_points = points_of(&referee->step) > 0;
    const Scores kept = follow_scores(referee);
    referee->findings.is_reached[ASPECT_SCORE] |= has_points;
    if (kept.count == 0 && referee->scores.count > 0 && has_points &&
        referee->trust != TRUST_FIRST_BOARD)
        findings_add(&referee->findings, ASPECT_SCORE, VERDICT_WRONG, MISTAKE_WRONG_SCORE,
                     &referee->step);
    referee->scores = kept.count > 0 ? kept : scores_shown(screen_of(referee));
}

/* ---- Pressing a key */

/* Whether the last key turns `before` into `after` by the rules. */
static bool follows(const Referee *referee, const Board *before, const Board *after)
{
    return judge_accepts(before, referee->step.direction, &(Claim){.board = after},
                         spawning_of(referee));
}

static bool is_lawful(const Referee *referee)
{
    return follows(referee, &referee->step.before, &referee->step.after);
}

static bool has_changed(const Referee *referee)
{
    return !board_equal(&referee->step.before, &referee->step.after);
}

/* Reads the step's board from the screen. If none shows, the board counts as unchanged. */
static void read_answer(Referee *referee)
{
    GameStep *step = &referee->step;
    const Expectation expected = {&step->before, step->direction, spawning_of(referee)};
    referee->has_board =
        lattices_read(&referee->controls.layout, &referee->console.view, &expected, &step->after);
    if (!referee->has_board)
        step->after = step->before;
}

/* Tells the console that the right board has come, so that it need not wait any longer. */
static bool is_answered(void *context)
{
    Referee *referee = context;
    read_answer(referee);
    return has_changed(referee) && is_lawful(referee) &&
           (!referee->task->checks[CHECK_SCORE] || follow_scores(referee).count > 0);
}

/* Presses a key, and reads the step's board. If the program cannot be seen to wait, a wrong board
 * may only be half drawn. So the program gets more time, and much more before its first fault of a
 * kind. */
static void press(Referee *referee, const char *key)
{
    Console *console = &referee->console;
    const Findings *findings = &referee->findings;
    console->is_answered = is_answered;
    console_press(console, key);
    read_answer(referee);
    if (console->is_unseen && !is_lawful(referee)) {
        const bool has_failed = findings->has_failed[referee->step.direction] ||
                                findings->has_failed[ASPECT_SPAWN] ||
                                (findings->has_failed[ASPECT_NO_CHANGE] &&
                                 !board_can_slide(&referee->step.before, referee->step.direction));
        console_linger(console, referee->task->timeout /
                                    (has_failed ? BRIEFEST_WAIT_DIVISOR : SHORT_WAIT_DIVISOR));
        read_answer(referee);
    }
    console->is_answered = NULL;
    referee->findings.keys++;
    referee->findings.keys_with_enter += console->wants_lines;
    console_excerpt(console, &referee->step.screen);
    referee->step.end = console->runner->child->end;
    referee->step.code = console->runner->child->code;
    if (console_has_hung(console)) {
        referee->hangs++;
        console->timeout = referee->task->timeout / HUNG_WAIT_DIVISOR;
    }
}

/* Gathers the words of the last key, and remembers the first step that looks like an end. */
static void gather_words(Referee *referee)
{
    words_add_turn(&referee->still.said, &referee->console);
    if (referee->still.suspicion == END_UNSUSPECTED &&
        (has_new_word(&referee->findings, &referee->still.said) ||
         (!referee->has_board && referee->step.screen.text[0] != '\0' &&
          board_empty_count(&referee->board) == 0))) {
        referee->still.suspicion = END_SUSPECTED;
        referee->still.suspect = referee->step;
    }
}

/* Whether the step's board is the first of a new game. The sum of the tiles must have fallen by
 * more than a faulty slide could explain. */
static bool has_begun_again(const Referee *referee)
{
    enum {
        OPENING_SUM_MOST = 16, /* No game starts with more than four 4s. */
        FAULTY_LOSS_MOST = 12, /* A faulty slide may lose half of the sum, and some more. */
    };
    const Tile sum = board_sum(&referee->step.after);
    return board_max(&referee->step.after) <= 4 && sum <= OPENING_SUM_MOST &&
           board_sum(&referee->step.before) >= 2 * sum + FAULTY_LOSS_MOST;
}

/* ---- The end of a game */

/* Counts a fault, and remarks on it in the log that --feedback writes. */
static void accuse(Referee *referee, Aspect aspect, Verdict verdict, Mistake mistake,
                   const GameStep *step)
{
    findings_add(&referee->findings, aspect, verdict, mistake, step);
    record_remark(&referee->record,
                  verdict == VERDICT_WRONG ? mistake_name(mistake) : verdict_name(verdict),
                  step->direction);
}

/* Follows a step that has led to a dead board or a win. Each key is pressed once more, since a game
 * may announce its end only then. All that the game says is kept for findings.c to judge. */
static void watch_end(Referee *referee, Aspect aspect)
{
    Console *console = &referee->console;
    GameStep *step = &referee->step;
    const Verdict trouble = console_trouble(console);
    referee->losses += aspect == ASPECT_ENDS;
    referee->wins += aspect == ASPECT_WIN;
    if (trouble == VERDICT_CRASH || trouble == VERDICT_FLOOD) {
        accuse(referee, aspect, trouble, MISTAKE_NONE, step);
        return;
    }
    GameEnd *end = &referee->findings.ends[referee->findings.end_count++];
    end->aspect = aspect;
    end->step = *step;
    words_add_turn(&end->said, console);
    end->announced = end->said;
    bool has_begun = has_begun_again(referee);
    step->before = step->after;
    for (Direction key = LEFT; key <= DOWN && console_is_alive(console) && !has_begun; key++) {
        step->direction = key;
        press(referee, referee->controls.keys[key].text);
        if (key == DOWN && !has_new_word(&referee->findings, &end->said))
            console_linger(console, referee->task->timeout / SHORT_WAIT_DIVISOR);
        has_begun = has_begun_again(referee);
        step->before = step->after;
        if (console_trouble(console) != VERDICT_CRASH)
            words_add_turn(&end->said, console);
    }
    end->trouble = console_trouble(console);
    end->has_stopped = has_begun || (!console_is_alive(console) && end->trouble == VERDICT_PASS);
    if (end->trouble != trouble)
        end->step = *step;
}

/* Blames a game that has stopped, crashed or hung though a move is left. If the game has just made
 * a new largest tile, it must think that it has won. That is no fault if its own menu offered that
 * tile as a goal. */
static void blame_stop(Referee *referee)
{
    const Verdict trouble = console_trouble(&referee->console);
    const GameStep *step = trouble == VERDICT_PASS && referee->still.suspicion == END_SUSPECTED
                               ? &referee->still.suspect
                               : &referee->step;
    const Board slid = slid_board(&step->before, step->direction);
    const Tile best = board_max(&slid);
    const bool is_win = best > board_max(&referee->still.change.before) &&
                        (board_empty_count(&slid) > 1 || best == referee->false_goal);
    if (referee->trust == TRUST_DOUBTED)
        return;
    if (is_win && trouble == VERDICT_PASS && (referee->controls.offered & best) != 0) {
        referee->target = best;
        return;
    }
    const bool is_full = board_empty_count(&slid) <= !board_equal(&slid, &step->before);
    accuse(referee, ASPECT_GOES_ON, trouble != VERDICT_PASS ? trouble : VERDICT_WRONG,
           is_win    ? MISTAKE_FALSE_WIN
           : is_full ? MISTAKE_FALSE_LOSS
                     : MISTAKE_EARLY_END,
           step);
    referee->policy.avoids_full |= !is_win && board_empty_count(&slid) <= 1;
    referee->false_goal = is_win ? best : referee->false_goal;
}

/* ---- Judging a step */

/* Names the mistake of a step whose board is wrong, and blames the group that it belongs to. */
static void blame_board(Referee *referee, const GameStep *step)
{
    const Direction effect = referee->controls.effects[step->direction];
    const bool slides = board_can_slide(&step->before, step->direction);
    Mistake mistake = judge_move(&step->before, step->direction, &(Claim){.board = &step->after},
                                 spawning_of(referee));
    if (effect != NO_DIRECTION && effect != step->direction)
        mistake = MISTAKE_WRONG_DIRECTION;
    else if (effect == NO_DIRECTION && slides &&
             judge_is_unmoved(&step->before, &step->after, SPAWN_IF_MOVED))
        mistake = MISTAKE_NO_MOVE;
    /* The names describe what happens within a line, so none explains tiles that change lines. */
    else if (mistake_stage(mistake) == STAGE_SLIDE &&
             !keeps_line_sums(&step->before, step->direction, &step->after))
        mistake = board_sum(&step->after) < board_sum(&step->before) ? MISTAKE_TILE_LOST
                  : keeps_sum(&step->before, &step->after)           ? MISTAKE_UNCLASSIFIED
                                                                     : MISTAKE_TILE_GAINED;
    accuse(referee,
           mistake_stage(mistake) == STAGE_SLIDE ? (Aspect)step->direction
           : slides                              ? ASPECT_SPAWN
                                                 : ASPECT_NO_CHANGE,
           VERDICT_WRONG, mistake, step);
}

/* The board has changed, which proves that the game had not ended. So the words since the last
 * change are ordinary ones, and the keys that were ignored are faults. A doubted board was real,
 * and so a fault, if this step keeps the sum of its tiles. */
static void settle_doubts(Referee *referee)
{
    GameStep ignored = {LEFT, .before = referee->board, .after = referee->board};
    for (; ignored.direction <= DOWN; ignored.direction++)
        if (referee->still.ignored_keys >> ignored.direction & 1 &&
            keeps_sum(&referee->board, &referee->step.after) && referee->trust != TRUST_DOUBTED &&
            (referee->still.sight == BOARD_IN_SIGHT || is_lawful(referee)))
            blame_board(referee, &ignored);
    if (referee->trust == TRUST_DOUBTED && keeps_sum(&referee->board, &referee->step.after))
        blame_board(referee, &referee->doubted);
    else
        referee->misread += referee->trust == TRUST_DOUBTED &&
                            (board_sum(&referee->board) < board_sum(&referee->doubted.before) ||
                             board_sum(&referee->step.after) < board_sum(&referee->board));
    findings_learn_words(&referee->findings, &referee->still.said,
                         referee->still.suspicion == END_SUSPECTED ? &referee->still.suspect
                                                                   : &referee->still.change);
    referee->findings.is_reached[ASPECT_GOES_ON] = true;
}

/* If the program cannot be seen to wait, the last board may have been read half drawn, with an old
 * tile taken for the new one. Returns whether this step is lawful if the last new tile was really
 * some other one. */
static bool follows_half_drawn(const Referee *referee)
{
    Board board = slid_board(&referee->still.change.before, referee->still.change.direction);
    for (int cell = 0; referee->console.is_unseen && cell < board_cell_count(&board); cell++) {
        if (board.cells[cell] != 0)
            continue;
        for (board.cells[cell] = 2; board.cells[cell] <= 4; board.cells[cell] *= 2)
            if (follows(referee, &board, &referee->step.after))
                return true;
        board.cells[cell] = 0;
    }
    return false;
}

/* Whether the cells are wide enough to keep the step's tiles apart. Where tiles can run together, a
 * board that seems wrong may only be misread. */
static bool has_room(const Referee *referee)
{
    const Board slid = slid_board(&referee->step.before, referee->step.direction);
    return number_width(board_max(&slid)) < lattices_cell_width(&referee->controls.layout);
}

/* A wrong board is blamed at once if its tiles add up, and is otherwise doubted until the next
 * step. Nothing is blamed unless the board before was believed. `may_be_last` says that the new
 * tile of this step could leave no move. */
static void judge_step(Referee *referee, bool may_be_last)
{
    const GameStep *step = &referee->step;
    Findings *findings = &referee->findings;
    const bool slides = board_can_slide(&step->before, step->direction);
    const bool is_sure = referee->trust == TRUST_BELIEVED && referee->still.sight == BOARD_IN_SIGHT;
    Trust trust = has_changed(referee) ? TRUST_BELIEVED : referee->trust;
    if (is_lawful(referee)) {
        findings->right++;
        if (has_changed(referee))
            record_step(&referee->record, &step->before, step->direction, &step->after);
        if (slides && referee->task->checks[CHECK_SCORE] && !may_be_last)
            judge_score(referee);
    } else {
        const bool is_evidence = is_sure && !follows_half_drawn(referee) && has_room(referee);
        if (is_evidence && keeps_sum(&step->before, &step->after) && board_is_valid(&step->after) &&
            !may_be_last) {
            blame_board(referee, step);
        } else if (is_evidence) {
            trust = TRUST_DOUBTED;
            referee->doubted = *step;
        }
        if (board_is_valid(&step->after))
            record_start(&referee->record, &referee->task->rules, &step->after);
        referee->scores.count = 0;
    }
    if (referee->task->checks[CHECK_SCORE] && (referee->scores.count == 0 || may_be_last))
        referee->scores = scores_shown(screen_of(referee));
    referee->trust = trust;
    findings->judged++;
    findings->is_reached[slides ? (Aspect)step->direction : ASPECT_NO_CHANGE] = true;
    findings->is_reached[ASPECT_SPAWN] |= slides;
}

/* Tries again if a key should have moved the board, and did not. A prompt may have swallowed the
 * key, or be waiting for Enter. So this presses the key, Enter, and the key, until the board
 * changes. Returns false if Enter has spoiled the game. */
static bool press_again(Referee *referee)
{
    const char *key = referee->controls.keys[referee->step.direction].text;
    const bool is_known_fault =
        referee->findings.has_failed[referee->step.direction] && referee->has_board;
    enum { ENTER_INDEX = 1, TRIES = 3 };
    const char *const keys[TRIES] = {key, referee->minds_enter ? NULL : "\r", key};
    for (int index = 0; index < TRIES && keys[index] != NULL && !is_known_fault &&
                        !has_changed(referee) && console_is_alive(&referee->console);
         index++) {
        gather_words(referee);
        if (!referee->has_board && referee->step.screen.text[0] != '\0')
            referee->still.sight = BOARD_HIDDEN;
        press(referee, keys[index]);
        const bool has_stopped = !console_is_alive(&referee->console) || has_begun_again(referee);
        if (index == ENTER_INDEX && (console_trouble(&referee->console) != VERDICT_PASS ||
                                     (has_stopped ? referee->still.suspicion == END_UNSUSPECTED
                                                  : has_changed(referee) && !is_lawful(referee)))) {
            referee->minds_enter = true;
            return false;
        }
    }
    return true;
}

/* Makes the step's board the present one, and starts a new standstill. */
static void take_board(Referee *referee)
{
    referee->board = referee->step.after;
    referee->still.change = referee->step;
    referee->still.said.count = 0;
    referee->still.ignored_keys = 0;
    referee->still.sight = BOARD_IN_SIGHT;
    referee->still.suspicion = END_UNSUSPECTED;
}

/* Whether a number that is no tile has left its cell. A number that stays in place may only be left
 * over from an earlier picture. */
static bool has_moved_non_tile(const GameStep *step)
{
    for (int cell = 0; cell < board_cell_count(&step->before); cell++)
        if (step->before.cells[cell] != 0 && !tile_is_valid(step->before.cells[cell]) &&
            step->after.cells[cell] != step->before.cells[cell])
            return true;
    return false;
}

/* A game need not draw its last board. So this is called when a move whose new tile may have left
 * no move shows no lawful board. Returns whether the game has stopped, or said something new. */
static bool has_ended_undrawn(Referee *referee)
{
    const Verdict trouble = console_trouble(&referee->console);
    WordSet said = {0};
    words_add_turn(&said, &referee->console);
    if (console_is_alive(&referee->console) && !has_begun_again(referee) &&
        (has_changed(referee) || !has_new_word(&referee->findings, &said)))
        return false;
    /* If the program has crashed during play, this may be that crash again, and not its end. */
    if (trouble == VERDICT_PASS ||
        (trouble == VERDICT_CRASH && !referee->findings.has_failed[ASPECT_GOES_ON]))
        watch_end(referee, ASPECT_ENDS);
    return true;
}

/* Judges a step that the game has answered. Returns whether the game goes on. */
static bool take_step(Referee *referee, bool slides, bool may_be_last)
{
    const GameStep *step = &referee->step;
    /* If the last board had a number that is no tile, believe it only if this step moves it. */
    if (has_changed(referee) && !board_is_valid(&step->before)) {
        if (!keeps_sum(&step->before, &step->after)) {
            referee->unreadable++;
            return false;
        }
        if (!has_moved_non_tile(step)) {
            take_board(referee);
            return true;
        }
    }
    if (has_changed(referee)) {
        settle_doubts(referee);
        judge_step(referee, may_be_last);
        take_board(referee);
    } else if (slides) {
        referee->still.ignored_keys |= 1U << step->direction;
    } else {
        judge_step(referee, may_be_last);
    }
    gather_words(referee);
    if (board_is_dead(&referee->board) && referee->trust != TRUST_DOUBTED)
        watch_end(referee, ASPECT_ENDS);
    else if (!console_is_alive(&referee->console))
        blame_stop(referee);
    else
        return !board_is_dead(&referee->board) &&
               (board_is_valid(&referee->board) || referee->trust == TRUST_DOUBTED);
    return false;
}

bool referee_play(Referee *referee, Direction direction)
{
    Console *console = &referee->console;
    GameStep *step = &referee->step;
    const Board slid = slid_board(&referee->board, direction);
    const bool slides = !board_equal(&slid, &referee->board);
    const bool may_be_last = slides && board_may_die(&slid);
    step->direction = direction;
    step->before = referee->board;
    press(referee, referee->controls.keys[direction].text);
    if (referee->target != NO_TARGET && board_max(&slid) >= referee->target) {
        if (referee->task->checks[CHECK_STATUS] &&
            (has_changed(referee) || !referee->has_board || !console_is_alive(console)))
            watch_end(referee, ASPECT_WIN);
        return false;
    }
    if (may_be_last && !is_lawful(referee) && has_ended_undrawn(referee))
        return false;
    /* With no more empty cells than this, a game may have hidden its board because it has ended. */
    enum { NEARLY_FULL = 2 };
    referee->illegible += slides && !referee->has_board && board_empty_count(&slid) > NEARLY_FULL &&
                          board_max(&slid) < LONG_TILE &&
                          view_hash_small_tiles(&console->view, true) != 0;
    if (slides && !press_again(referee))
        return false;
    if (has_begun_again(referee) ||
        (!console_is_alive(console) &&
         !(has_changed(referee) && keeps_sum(&step->before, &step->after)))) {
        step->after = step->before;
        if (!may_be_last)
            blame_stop(referee);
        return false;
    }
    return take_step(referee, slides, may_be_last);
}

/* If tiles keep moving on the screen, the fault is in our
 * reading. If the program says nothing new and its slides are known to be faulty, it may only have
 * missed these moves. Otherwise the program has stopped too soon. */
void referee_judge_standstill(Referee *referee)
{
    const bool *has_failed = referee->findings.has_failed;
    Console *console = &referee->console;
    uint64_t last = 0;
    int pictures = 0;
    for (Direction key = LEFT; key <= DOWN && referee->still.sight == BOARD_HIDDEN; key++) {
        console_press(console, referee->controls.keys[key].text);
        const uint64_t picture = view_hash_small_tiles(&console->view, true);
        pictures += picture != 0 && picture != last;
        last = picture != 0 ? picture : last;
    }
    if (pictures > 1 || (referee->still.sight == BOARD_HIDDEN && last != 0 &&
                         referee->still.suspicion == END_UNSUSPECTED))
        referee->unreadable++;
    else if (referee->still.suspicion == END_SUSPECTED ||
             !(has_failed[LEFT] || has_failed[UP] || has_failed[RIGHT] || has_failed[DOWN]))
        blame_stop(referee);
}

bool referee_begin_game(Referee *referee)
{
    GameStep *step = &referee->step;
    if (!controls_begin(&referee->controls, &referee->console,
                        FIRST_FRESH_GAME + (int)referee->findings.games++, &step->after) ||
        !board_is_valid(&step->after) || board_is_dead(&step->after))
        return false;
    step->before = step->after;
    take_board(referee);
    words_add_turn(&referee->still.said, &referee->console);
    referee->trust = TRUST_FIRST_BOARD;
    referee->scores = scores_shown(screen_of(referee));
    record_start(&referee->record, &referee->task->rules, &referee->board);
    return true;
}

/* The first board may be only a picture, but if each line keeps its tiles and gains one, it was
 * real. */
Next referee_try_opening(Referee *referee, int number)
{
    GameStep *step = &referee->step;
    if (!controls_begin(&referee->controls, &referee->console,
                        FIRST_FRESH_GAME + GAMES_MOST + number, &step->before) ||
        !board_is_valid(&step->before))
        return NEXT_FAILED;
    for (step->direction = LEFT;
         step->direction <= DOWN && board_can_slide(&step->before, step->direction);)
        step->direction++;
    if (step->direction > DOWN || referee->controls.effects[step->direction] != step->direction)
        return NEXT_NONE;
    press(referee, referee->controls.keys[step->direction].text);
    if (!is_lawful(referee) && keeps_line_sums(&step->before, step->direction, &step->after) &&
        board_sum(&step->after) > board_sum(&step->before))
        findings_add(&referee->findings, ASPECT_NO_CHANGE, VERDICT_WRONG,
                     MISTAKE_SPAWN_WITHOUT_MOVE, step);
    return NEXT_FOUND;
}
