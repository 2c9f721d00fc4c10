/* Grades a whole interactive game by playing it. The grader has no rules for how a game looks or
 * talks, and learns both from play.
 *
 *   1. The program runs with kit/steady/, which seeds its random numbers, skips its sleeps, and
 *      makes it wait for keys in a way that Linux shows. So play goes in exact turns (console.c),
 *      and the same keys give the same game.
 *   2. Its menus are searched (menus.c), and families of keys are pressed at random (discover.c)
 *      until some places on the screen behave as a board (lattice.c).
 *   3. This file plays games with those keys, steered towards what has not been tried (policy.c),
 *      and judges each step by the rules. One game is played well, to see large tiles.
 *   4. The end of each game is judged last, by comparing the words that the program showed then
 *      with those that it showed during play (findings.c).
 *
 * A board that may have been misread is never held against the program, so a rare fault can be
 * missed. Read this file from game_examine, at its end, through play, play_game and play_step. */
#include "grade/game/exam.h"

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
#include "grade/run/machine.h"
#include "play/judge.h"
#include "play/mistake.h"
#include "solve/evaluate.h"
#include "solve/search.h"

#include <stdlib.h>

/* How the keys are shared out between the steered games and the long game, which is played well. */
enum {
    KEYS_STEERED = 600,           /* Steered games go on for at least this many keys. */
    ENDS_ENOUGH = 3,              /* They also go on until this many have been lost. */
    KEYS_TO_SEEK_END = 300,       /* After this many keys, they are steered to dead boards. */
    KEYS_BEFORE_LONG_GAME = 1200, /* After this many keys, the next game is the long one. */
    LONG_GAMES_MOST = 3,          /* The long game gets this many tries to reach its goal. */
    LONG_GAME_EFFORT = 2,         /* The long game is played as by `auto --effort 2`. */
    COST_OF_HANG = 500,           /* Each hang or flood after the first counts as this many keys. */
};

/* When the screen is too hard to read for a mark. GameExam explains the three counts. */
enum {
    UNREADABLE_ENOUGH = 3, /* This many leave the program ungraded, unless a game was lost. */
    MISREAD_MOST = 25,     /* More than this leave it ungraded. */
    ILLEGIBLE_MOST = 12,   /* More than this leave it ungraded, if any fault was found. */
    LONG_TILE = 1024,      /* Many right games lack room for this tile, so it excuses a screen. */
};

/* The task's timeout is divided by these, where a full wait would make grading too slow. */
enum {
    SHORT_WAIT_DIVISOR = 5,      /* For a late answer. */
    HUNG_WAIT_DIVISOR = 10,      /* For each key, once the program has hung. */
    BRIEFEST_WAIT_DIVISOR = 100, /* For a late answer, if the same fault has been found already. */
};

/* No more numbers than this are followed as possible scores. */
enum { SCORES_MAX = 128 };

/* The numbers on the screen that may still be the score. */
typedef struct {
    int count;
    uint64_t numbers[SCORES_MAX];
} Scores;

/* How far the board that was last read is believed. */
typedef enum {
    /* The first board of a game may be only a picture beside the rules, so no fault is found in the
     * step from it. Any change leads to TRUST_BELIEVED. */
    TRUST_FIRST_BOARD,
    /* The board is taken as read. A wrong step whose tiles do not add up, or that may have ended
     * the game, leads to TRUST_DOUBTED. */
    TRUST_BELIEVED,
    /* The board may have been misread. The next change settles whether it was, and leads back to
     * TRUST_BELIEVED. */
    TRUST_DOUBTED,
} Trust;

/* What has happened since the board last changed. The next change clears this record. */
typedef struct {
    GameStep change;       /* The step that changed the board. */
    WordSet said;          /* The words of that step, and of those since. */
    unsigned ignored_keys; /* A bit for each direction that should have slid tiles, and did not. */
    enum {
        BOARD_IN_SIGHT,
        BOARD_HIDDEN, /* An ignored key showed something, but no board. */
    } sight;
    enum {
        END_UNSUSPECTED,
        END_SUSPECTED, /* A step showed new words or no board, and so may have ended the game. */
    } suspicion;
    GameStep suspect; /* The first such step. */
} Standstill;

typedef struct {
    const Task *task;
    Console console;
    Controls controls;
    Policy policy;
    Findings findings;
    GameRecord record;

    /* Over all games. */
    Tile target;     /* The task's winning tile, or one that was chosen from the program's menu. */
    Tile false_goal; /* A smaller tile at which the program has stopped, as if it had won. */
    int hangs, losses, wins; /* How many of each were seen. */
    int unreadable;          /* The games that were left because the board could not be read. */
    int misread;             /* The times that tiles vanished and came back, or the reverse. */
    int illegible;           /* The moves on a roomy board that showed tiles, but no board. */
    bool minds_enter;        /* Pressing Enter has spoiled a game, so it is not tried again. */

    /* Of the present game. */
    Board board; /* The board as it was last read. */
    Trust trust;
    GameStep doubted; /* The step that led to TRUST_DOUBTED. */
    Scores scores;
    Standstill still;

    /* Of the last key. */
    GameStep step;
    bool has_board; /* A board could be read after this key. */
} GameExam;

static Spawning spawning_of(const GameExam *exam)
{
    return spawning_in(&exam->task->rules, false);
}

/* ---- The score is any number on the screen that grows by the points of each move */

static bool has_score(const Scores *scores, uint64_t number)
{
    for (int index = 0; index < scores->count; index++)
        if (scores->numbers[index] == number)
            return true;
    return false;
}

/* The screen is read from its end, because a game that scrolls has its latest score there. 1,024
 * counts both as one number and as two. */
static Scores numbers_shown(const GameExam *exam)
{
    const Span text = text_span(&exam->console.view.text);
    Scores scores = {0};
    uint64_t number;
    for (const char *at = text.end; at-- > text.start;)
        for (int way = 0; way < 2 && (at == text.start || !is_digit(at[-1])); way++)
            if ((way == 0 ? number_take(&(Span){at, text.end}, INT32_MAX, &number)
                          : number_take_grouped(&(Span){at, text.end}, ",", &number)) &&
                scores.count < SCORES_MAX && !has_score(&scores, number))
                scores.numbers[scores.count++] = number;
    return scores;
}

static uint64_t points_of(const GameStep *step)
{
    Board slid = step->before;
    return (uint64_t)board_slide(&slid, step->direction).points;
}

/* Returns the possible scores that have grown by the points of the step, with their new values. */
static Scores follow_scores(const GameExam *exam)
{
    const Scores shown = numbers_shown(exam);
    Scores kept = {0};
    const uint64_t points = points_of(&exam->step);
    for (int index = 0; index < exam->scores.count; index++)
        if (has_score(&shown, exam->scores.numbers[index] + points))
            kept.numbers[kept.count++] = exam->scores.numbers[index] + points;
    return kept;
}

static void judge_score(GameExam *exam)
{
    const bool has_points = points_of(&exam->step) > 0;
    const Scores kept = follow_scores(exam);
    exam->findings.is_reached[ASPECT_SCORE] |= has_points;
    if (kept.count == 0 && exam->scores.count > 0 && has_points && exam->trust != TRUST_FIRST_BOARD)
        findings_add(&exam->findings, ASPECT_SCORE, VERDICT_WRONG, MISTAKE_WRONG_SCORE,
                     &exam->step);
    exam->scores = kept.count > 0 ? kept : numbers_shown(exam);
}

/* ---- Pressing a key */

/* Whether the last key turns `before` into `after` by the rules. */
static bool follows(const GameExam *exam, const Board *before, const Board *after)
{
    return judge_accepts(before, exam->step.direction, &(Claim){.board = after}, spawning_of(exam));
}

static bool is_lawful(const GameExam *exam)
{
    return follows(exam, &exam->step.before, &exam->step.after);
}

static bool has_changed(const GameExam *exam)
{
    return !board_equal(&exam->step.before, &exam->step.after);
}

/* Reads the step's board from the screen. If none shows, the board counts as unchanged. */
static void read_answer(GameExam *exam)
{
    GameStep *step = &exam->step;
    const Expectation expected = {&step->before, step->direction, spawning_of(exam)};
    exam->has_board =
        lattices_read(&exam->controls.layout, &exam->console.view, &expected, &step->after);
    if (!exam->has_board)
        step->after = step->before;
}

/* Tells the console that the right board has come, so that it need not wait any longer. */
static bool is_answered(void *context)
{
    GameExam *exam = context;
    read_answer(exam);
    return has_changed(exam) && is_lawful(exam) &&
           (!exam->task->checks[CHECK_SCORE] || follow_scores(exam).count > 0);
}

/* Presses a key, and reads the step's board. If the program cannot be seen to wait, a wrong board
 * may only be half drawn. So the program gets more time, and much more before its first fault of a
 * kind. */
static void press(GameExam *exam, const char *key)
{
    Console *console = &exam->console;
    const Findings *findings = &exam->findings;
    console->is_answered = is_answered;
    console_press(console, key);
    read_answer(exam);
    if (console->is_unseen && !is_lawful(exam)) {
        const bool has_failed = findings->has_failed[exam->step.direction] ||
                                findings->has_failed[ASPECT_SPAWN] ||
                                (findings->has_failed[ASPECT_NO_CHANGE] &&
                                 !board_can_slide(&exam->step.before, exam->step.direction));
        console_linger(console, exam->task->timeout /
                                    (has_failed ? BRIEFEST_WAIT_DIVISOR : SHORT_WAIT_DIVISOR));
        read_answer(exam);
    }
    console->is_answered = NULL;
    exam->findings.keys++;
    exam->findings.keys_with_enter += console->wants_lines;
    console_excerpt(console, &exam->step.screen);
    exam->step.end = console->runner->child->end;
    exam->step.code = console->runner->child->code;
    if (console_has_hung(console)) {
        exam->hangs++;
        console->timeout = exam->task->timeout / HUNG_WAIT_DIVISOR;
    }
}

/* Gathers the words of the last key, and remembers the first step that looks like an end. */
static void gather_words(GameExam *exam)
{
    words_add_turn(&exam->still.said, &exam->console);
    if (exam->still.suspicion == END_UNSUSPECTED &&
        (has_new_word(&exam->findings, &exam->still.said) ||
         (!exam->has_board && exam->step.screen.text[0] != '\0' &&
          board_empty_count(&exam->board) == 0))) {
        exam->still.suspicion = END_SUSPECTED;
        exam->still.suspect = exam->step;
    }
}

/* Whether the step's board is the first of a new game. The sum of the tiles must have fallen by
 * more than a faulty slide could explain. */
static bool has_begun_again(const GameExam *exam)
{
    enum {
        OPENING_SUM_MOST = 16, /* No game starts with more than four 4s. */
        FAULTY_LOSS_MOST = 12, /* A faulty slide may lose half of the sum, and some more. */
    };
    const Tile sum = board_sum(&exam->step.after);
    return board_max(&exam->step.after) <= 4 && sum <= OPENING_SUM_MOST &&
           board_sum(&exam->step.before) >= 2 * sum + FAULTY_LOSS_MOST;
}

/* ---- The end of a game */

/* Counts a fault, and remarks on it in the log that --feedback writes. */
static void accuse(GameExam *exam, Aspect aspect, Verdict verdict, Mistake mistake,
                   const GameStep *step)
{
    findings_add(&exam->findings, aspect, verdict, mistake, step);
    record_remark(&exam->record,
                  verdict == VERDICT_WRONG ? mistake_name(mistake) : verdict_name(verdict),
                  step->direction);
}

/* Follows a step that has led to a dead board or a win. Each key is pressed once more, since a game
 * may announce its end only then. All that the game says is kept for findings.c to judge. */
static void watch_end(GameExam *exam, Aspect aspect)
{
    Console *console = &exam->console;
    GameStep *step = &exam->step;
    const Verdict trouble = console_trouble(console);
    exam->losses += aspect == ASPECT_ENDS;
    exam->wins += aspect == ASPECT_WIN;
    if (trouble == VERDICT_CRASH || trouble == VERDICT_FLOOD) {
        accuse(exam, aspect, trouble, MISTAKE_NONE, step);
        return;
    }
    GameEnd *end = &exam->findings.ends[exam->findings.end_count++];
    end->aspect = aspect;
    end->step = *step;
    words_add_turn(&end->said, console);
    end->announced = end->said;
    bool has_begun = has_begun_again(exam);
    step->before = step->after;
    for (Direction key = LEFT; key <= DOWN && console_is_alive(console) && !has_begun; key++) {
        step->direction = key;
        press(exam, exam->controls.keys[key].text);
        if (key == DOWN && !has_new_word(&exam->findings, &end->said))
            console_linger(console, exam->task->timeout / SHORT_WAIT_DIVISOR);
        has_begun = has_begun_again(exam);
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
static void blame_stop(GameExam *exam)
{
    const Verdict trouble = console_trouble(&exam->console);
    const GameStep *step = trouble == VERDICT_PASS && exam->still.suspicion == END_SUSPECTED
                               ? &exam->still.suspect
                               : &exam->step;
    const Board slid = slid_board(&step->before, step->direction);
    const Tile best = board_max(&slid);
    const bool is_win = best > board_max(&exam->still.change.before) &&
                        (board_empty_count(&slid) > 1 || best == exam->false_goal);
    if (exam->trust == TRUST_DOUBTED)
        return;
    if (is_win && trouble == VERDICT_PASS && (exam->controls.offered & best) != 0) {
        exam->target = best;
        return;
    }
    const bool is_full = board_empty_count(&slid) <= !board_equal(&slid, &step->before);
    accuse(exam, ASPECT_GOES_ON, trouble != VERDICT_PASS ? trouble : VERDICT_WRONG,
           is_win    ? MISTAKE_FALSE_WIN
           : is_full ? MISTAKE_FALSE_LOSS
                     : MISTAKE_EARLY_END,
           step);
    exam->policy.avoids_full |= !is_win && board_empty_count(&slid) <= 1;
    exam->false_goal = is_win ? best : exam->false_goal;
}

/* ---- Judging a step */

/* Names the mistake of a step whose board is wrong, and blames the group that it belongs to. */
static void blame_board(GameExam *exam, const GameStep *step)
{
    const Direction effect = exam->controls.effects[step->direction];
    const bool slides = board_can_slide(&step->before, step->direction);
    Mistake mistake = judge_move(&step->before, step->direction, &(Claim){.board = &step->after},
                                 spawning_of(exam));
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
    accuse(exam,
           mistake_stage(mistake) == STAGE_SLIDE ? (Aspect)step->direction
           : slides                              ? ASPECT_SPAWN
                                                 : ASPECT_NO_CHANGE,
           VERDICT_WRONG, mistake, step);
}

/* The board has changed, which proves that the game had not ended. So the words since the last
 * change are ordinary ones, and the keys that were ignored are faults. A doubted board was real,
 * and so a fault, if this step keeps the sum of its tiles. */
static void settle_doubts(GameExam *exam)
{
    GameStep ignored = {LEFT, .before = exam->board, .after = exam->board};
    for (; ignored.direction <= DOWN; ignored.direction++)
        if (exam->still.ignored_keys >> ignored.direction & 1 &&
            keeps_sum(&exam->board, &exam->step.after) && exam->trust != TRUST_DOUBTED &&
            (exam->still.sight == BOARD_IN_SIGHT || is_lawful(exam)))
            blame_board(exam, &ignored);
    if (exam->trust == TRUST_DOUBTED && keeps_sum(&exam->board, &exam->step.after))
        blame_board(exam, &exam->doubted);
    else
        exam->misread += exam->trust == TRUST_DOUBTED &&
                         (board_sum(&exam->board) < board_sum(&exam->doubted.before) ||
                          board_sum(&exam->step.after) < board_sum(&exam->board));
    findings_learn_words(&exam->findings, &exam->still.said,
                         exam->still.suspicion == END_SUSPECTED ? &exam->still.suspect
                                                                : &exam->still.change);
    exam->findings.is_reached[ASPECT_GOES_ON] = true;
}

/* If the program cannot be seen to wait, the last board may have been read half drawn, with an old
 * tile taken for the new one. Returns whether this step is lawful if the last new tile was really
 * some other one. */
static bool follows_half_drawn(const GameExam *exam)
{
    Board board = slid_board(&exam->still.change.before, exam->still.change.direction);
    for (int cell = 0; exam->console.is_unseen && cell < board_cell_count(&board); cell++) {
        if (board.cells[cell] != 0)
            continue;
        for (board.cells[cell] = 2; board.cells[cell] <= 4; board.cells[cell] *= 2)
            if (follows(exam, &board, &exam->step.after))
                return true;
        board.cells[cell] = 0;
    }
    return false;
}

/* Whether the cells are wide enough to keep the step's tiles apart. Where tiles can run together, a
 * board that seems wrong may only be misread. */
static bool has_room(const GameExam *exam)
{
    const Board slid = slid_board(&exam->step.before, exam->step.direction);
    return number_width(board_max(&slid)) < lattices_cell_width(&exam->controls.layout);
}

/* A wrong board is blamed at once if its tiles add up, and is otherwise doubted until the next
 * step. Nothing is blamed unless the board before was believed. `may_be_last` says that the new
 * tile of this step could leave no move. */
static void judge_step(GameExam *exam, bool may_be_last)
{
    const GameStep *step = &exam->step;
    Findings *findings = &exam->findings;
    const bool slides = board_can_slide(&step->before, step->direction);
    const bool is_sure = exam->trust == TRUST_BELIEVED && exam->still.sight == BOARD_IN_SIGHT;
    Trust trust = has_changed(exam) ? TRUST_BELIEVED : exam->trust;
    if (is_lawful(exam)) {
        findings->right++;
        if (has_changed(exam))
            record_step(&exam->record, &step->before, step->direction, &step->after);
        if (slides && exam->task->checks[CHECK_SCORE] && !may_be_last)
            judge_score(exam);
    } else {
        const bool is_evidence = is_sure && !follows_half_drawn(exam) && has_room(exam);
        if (is_evidence && keeps_sum(&step->before, &step->after) && board_is_valid(&step->after) &&
            !may_be_last) {
            blame_board(exam, step);
        } else if (is_evidence) {
            trust = TRUST_DOUBTED;
            exam->doubted = *step;
        }
        if (board_is_valid(&step->after))
            record_start(&exam->record, &exam->task->rules, &step->after);
        exam->scores.count = 0;
    }
    if (exam->task->checks[CHECK_SCORE] && (exam->scores.count == 0 || may_be_last))
        exam->scores = numbers_shown(exam);
    exam->trust = trust;
    findings->judged++;
    findings->is_reached[slides ? (Aspect)step->direction : ASPECT_NO_CHANGE] = true;
    findings->is_reached[ASPECT_SPAWN] |= slides;
}

/* Tries again if a key should have moved the board, and did not. A prompt may have swallowed the
 * key, or be waiting for Enter. So this presses the key, Enter, and the key, until the board
 * changes. Returns false if Enter has spoiled the game. */
static bool press_again(GameExam *exam)
{
    const char *key = exam->controls.keys[exam->step.direction].text;
    const bool is_known_fault = exam->findings.has_failed[exam->step.direction] && exam->has_board;
    enum { ENTER_INDEX = 1, TRIES = 3 };
    const char *const keys[TRIES] = {key, exam->minds_enter ? NULL : "\r", key};
    for (int index = 0; index < TRIES && keys[index] != NULL && !is_known_fault &&
                        !has_changed(exam) && console_is_alive(&exam->console);
         index++) {
        gather_words(exam);
        if (!exam->has_board && exam->step.screen.text[0] != '\0')
            exam->still.sight = BOARD_HIDDEN;
        press(exam, keys[index]);
        const bool has_stopped = !console_is_alive(&exam->console) || has_begun_again(exam);
        if (index == ENTER_INDEX && (console_trouble(&exam->console) != VERDICT_PASS ||
                                     (has_stopped ? exam->still.suspicion == END_UNSUSPECTED
                                                  : has_changed(exam) && !is_lawful(exam)))) {
            exam->minds_enter = true;
            return false;
        }
    }
    return true;
}

/* Makes the step's board the present one, and starts a new standstill. */
static void take_board(GameExam *exam)
{
    exam->board = exam->step.after;
    exam->still.change = exam->step;
    exam->still.said.count = 0;
    exam->still.ignored_keys = 0;
    exam->still.sight = BOARD_IN_SIGHT;
    exam->still.suspicion = END_UNSUSPECTED;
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
static bool has_ended_undrawn(GameExam *exam)
{
    const Verdict trouble = console_trouble(&exam->console);
    WordSet said = {0};
    words_add_turn(&said, &exam->console);
    if (console_is_alive(&exam->console) && !has_begun_again(exam) &&
        (has_changed(exam) || !has_new_word(&exam->findings, &said)))
        return false;
    /* If the program has crashed during play, this may be that crash again, and not its end. */
    if (trouble == VERDICT_PASS ||
        (trouble == VERDICT_CRASH && !exam->findings.has_failed[ASPECT_GOES_ON]))
        watch_end(exam, ASPECT_ENDS);
    return true;
}

/* Judges a step that the game has answered. Returns whether the game goes on. */
static bool take_step(GameExam *exam, bool slides, bool may_be_last)
{
    const GameStep *step = &exam->step;
    /* If the last board had a number that is no tile, believe it only if this step moves it. */
    if (has_changed(exam) && !board_is_valid(&step->before)) {
        if (!keeps_sum(&step->before, &step->after)) {
            exam->unreadable++;
            return false;
        }
        if (!has_moved_non_tile(step)) {
            take_board(exam);
            return true;
        }
    }
    if (has_changed(exam)) {
        settle_doubts(exam);
        judge_step(exam, may_be_last);
        take_board(exam);
    } else if (slides) {
        exam->still.ignored_keys |= 1U << step->direction;
    } else {
        judge_step(exam, may_be_last);
    }
    gather_words(exam);
    if (board_is_dead(&exam->board) && exam->trust != TRUST_DOUBTED)
        watch_end(exam, ASPECT_ENDS);
    else if (!console_is_alive(&exam->console))
        blame_stop(exam);
    else
        return !board_is_dead(&exam->board) &&
               (board_is_valid(&exam->board) || exam->trust == TRUST_DOUBTED);
    return false;
}

/* Presses the key, and judges what comes of it. Returns whether the game goes on. */
static bool play_step(GameExam *exam, Direction direction)
{
    Console *console = &exam->console;
    GameStep *step = &exam->step;
    const Board slid = slid_board(&exam->board, direction);
    const bool slides = !board_equal(&slid, &exam->board);
    const bool may_be_last = slides && board_may_die(&slid);
    step->direction = direction;
    step->before = exam->board;
    press(exam, exam->controls.keys[direction].text);
    if (exam->target != NO_TARGET && board_max(&slid) >= exam->target) {
        if (exam->task->checks[CHECK_STATUS] &&
            (has_changed(exam) || !exam->has_board || !console_is_alive(console)))
            watch_end(exam, ASPECT_WIN);
        return false;
    }
    if (may_be_last && !is_lawful(exam) && has_ended_undrawn(exam))
        return false;
    /* With no more empty cells than this, a game may have hidden its board because it has ended. */
    enum { NEARLY_FULL = 2 };
    exam->illegible += slides && !exam->has_board && board_empty_count(&slid) > NEARLY_FULL &&
                       board_max(&slid) < LONG_TILE &&
                       view_hash_small_tiles(&console->view, true) != 0;
    if (slides && !press_again(exam))
        return false;
    if (has_begun_again(exam) || (!console_is_alive(console) &&
                                  !(has_changed(exam) && keeps_sum(&step->before, &step->after)))) {
        step->after = step->before;
        if (!may_be_last)
            blame_stop(exam);
        return false;
    }
    return take_step(exam, slides, may_be_last);
}

/* ---- Games */

/* Judges a board that no key moves. If tiles keep moving on the screen, the fault is in our
 * reading. If the program says nothing new and its slides are known to be faulty, it may only have
 * missed these moves. Otherwise the program has stopped too soon. */
static void judge_standstill(GameExam *exam)
{
    const bool *has_failed = exam->findings.has_failed;
    Console *console = &exam->console;
    uint64_t last = 0;
    int pictures = 0;
    for (Direction key = LEFT; key <= DOWN && exam->still.sight == BOARD_HIDDEN; key++) {
        console_press(console, exam->controls.keys[key].text);
        const uint64_t picture = view_hash_small_tiles(&console->view, true);
        pictures += picture != 0 && picture != last;
        last = picture != 0 ? picture : last;
    }
    if (pictures > 1 || (exam->still.sight == BOARD_HIDDEN && last != 0 &&
                         exam->still.suspicion == END_UNSUSPECTED))
        exam->unreadable++;
    else if (exam->still.suspicion == END_SUSPECTED ||
             !(has_failed[LEFT] || has_failed[UP] || has_failed[RIGHT] || has_failed[DOWN]))
        blame_stop(exam);
}

/* Chooses the next move: by the search if there is one, and else by the policy. After an ignored
 * key the others are tried in turn. Returns NO_DIRECTION if every key that should move the board
 * has been ignored. */
static Direction choose_move(GameExam *exam, Search *search)
{
    const Board *board = &exam->board;
    if (exam->still.ignored_keys == 0 && board_is_valid(board))
        return search != NULL ? search_rank(search, board, USUAL_FOUR).moves[0].direction
                              : policy_choose(&exam->policy, board,
                                              exam->losses < ENDS_ENOUGH &&
                                                  exam->findings.keys >= KEYS_TO_SEEK_END);
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Direction direction = (Direction)((exam->findings.keys + turn) % DIRECTION_COUNT);
        if (!(exam->still.ignored_keys >> direction & 1) && board_can_slide(board, direction))
            return direction;
    }
    return NO_DIRECTION;
}

static int64_t keys_spent(const GameExam *exam)
{
    return exam->findings.keys + COST_OF_HANG * (exam->hangs - (exam->hangs > 0));
}

static bool may_go_on(const GameExam *exam)
{
    return keys_spent(exam) < exam->task->until && console_has_time(&exam->console);
}

/* Plays one game from a fresh start. With a search this is the long game, which goes on to the
 * target if a win is checked, and else to half of the target. Returns false if the game stopped
 * before that, or before the keys ran out. */
static bool play_game(GameExam *exam, Search *search)
{
    const Tile goal = (exam->target != NO_TARGET ? exam->target : USUAL_TARGET) / 2;
    const bool has_goal = search != NULL && !exam->task->checks[CHECK_STATUS];
    GameStep *step = &exam->step;
    if (!controls_begin(&exam->controls, &exam->console,
                        FIRST_FRESH_GAME + (int)exam->findings.games++, &step->after) ||
        !board_is_valid(&step->after) || board_is_dead(&step->after))
        return false;
    step->before = step->after;
    take_board(exam);
    words_add_turn(&exam->still.said, &exam->console);
    exam->trust = TRUST_FIRST_BOARD;
    exam->scores = numbers_shown(exam);
    record_start(&exam->record, &exam->task->rules, &exam->board);
    while (may_go_on(exam) && !(has_goal && board_max(&exam->still.change.before) >= goal)) {
        const Direction direction = choose_move(exam, search);
        if (direction == NO_DIRECTION)
            judge_standstill(exam);
        if (direction == NO_DIRECTION || !play_step(exam, direction))
            return false;
    }
    return true;
}

/* A fault may show only before a game's first move, and few first boards have a key that slides
 * nothing. So games are begun until some do. The first board may be only a picture, but if each
 * line keeps its tiles and gains one, it was real. */
static void try_openings(GameExam *exam)
{
    enum { OPENINGS_MOST = 16, BLOCKED_ENOUGH = 1 };
    GameStep *step = &exam->step;
    for (int game = 0, tried = 0;
         game < OPENINGS_MOST && tried < BLOCKED_ENOUGH && exam->hangs == 0 &&
         !exam->console.is_unseen && !exam->findings.has_failed[ASPECT_NO_CHANGE] &&
         console_has_time(&exam->console);
         game++) {
        if (!controls_begin(&exam->controls, &exam->console, FIRST_FRESH_GAME + GAMES_MOST + game,
                            &step->before) ||
            !board_is_valid(&step->before))
            return;
        for (step->direction = LEFT;
             step->direction <= DOWN && board_can_slide(&step->before, step->direction);)
            step->direction++;
        if (step->direction > DOWN || exam->controls.effects[step->direction] != step->direction)
            continue;
        tried++;
        press(exam, exam->controls.keys[step->direction].text);
        if (!is_lawful(exam) && keeps_line_sums(&step->before, step->direction, &step->after) &&
            board_sum(&step->after) > board_sum(&step->before))
            findings_add(&exam->findings, ASPECT_NO_CHANGE, VERDICT_WRONG,
                         MISTAKE_SPAWN_WITHOUT_MOVE, step);
    }
}

/* Steered games come first, and then the long one. If too few ends have been seen, more follow. */
static void play(GameExam *exam)
{
    Search *search = search_create(LONG_GAME_EFFORT, tuned_weights);
    const Findings *findings = &exam->findings;
    for (int long_games = LONG_GAMES_MOST; may_go_on(exam) && findings->games < GAMES_MOST;) {
        const bool has_enough = findings->keys >= KEYS_STEERED && exam->losses >= ENDS_ENOUGH;
        if (long_games > 0 && (has_enough || keys_spent(exam) >= KEYS_BEFORE_LONG_GAME))
            long_games = play_game(exam, search) || exam->wins > 0 ? 0 : long_games - 1;
        else if (!has_enough)
            play_game(exam, NULL);
        else
            break;
    }
    free(search);
}

/* Fills in the result, or leaves the program ungraded if too little of it could be read. */
static void conclude(GameExam *exam, Result *result)
{
    Runner *runner = exam->console.runner;
    Excerpt screen;
    console_excerpt(&exam->console, &screen);
    if (exam->findings.judged < STEPS_LEAST)
        runner_give_up(runner, OBSTACLE_NO_BOARD,
                       "Only %d steps could be judged, and a mark takes %d.\n%s",
                       exam->findings.judged, STEPS_LEAST, screen.text);
    if ((exam->unreadable >= UNREADABLE_ENOUGH && exam->losses == 0) ||
        exam->misread > MISREAD_MOST ||
        (exam->illegible > ILLEGIBLE_MOST && exam->findings.tally_count > 0))
        runner_give_up(runner, OBSTACLE_NO_BOARD,
                       "Its board cannot always be read from its screen; play it with --run, and "
                       "mark it yourself.\n%s",
                       screen.text);
    findings_report(&exam->findings, &exam->controls, &exam->console, result);
}

void game_plan(const Task *task, Result *result)
{
    findings_plan(task, result);
}

void game_examine(Runner *runner, Result *result)
{
    if (!runner_is_ready(runner))
        return;
    GameExam *exam = allocate(1, sizeof *exam);
    exam->task = runner->task;
    exam->target = exam->task->rules.target;
    exam->console = (Console){.runner = runner, .timeout = exam->task->timeout, .context = exam};
    exam->record.log = exam->task->wants_log ? &result->log : NULL;
    machine_fix_addresses();
    if (menus_search(&exam->controls, &exam->console)) {
        try_openings(exam);
        play(exam);
        conclude(exam, result);
    }
    record_close(&exam->record);
    console_close(&exam->console);
    free(exam);
}
