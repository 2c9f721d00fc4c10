/* Grades a whole interactive game by playing it. It has no rules for how games look or talk; it
 * learns each from play.
 *
 *   1. The program runs in a steady world (kit/steady.c and its kin): its chance comes from our
 *      seed, its sleeps take no time, and each way of waiting for a key becomes one that Linux
 *      shows. So play goes in exact turns (console.c), and the same keys give the same game.
 *   2. Its menus are searched by replay, and families of keys are pressed at random (discover.c),
 *      until some places on the screen behave as a board (screen/).
 *   3. This file plays games with those keys, steered towards what has not been tried (policy.c),
 *      and judges each step by the rules. One game is played well, to see large tiles.
 *   4. The ends are judged last, against all that it said while games went on (ending.c).
 *
 * A board that may have been misread is never held against the program. */
#include "grade/game/ending.h"
#include "grade/game/policy.h"
#include "grade/record.h"
#include "os/system.h"
#include "solve/solve.h"

#include <stdlib.h>

enum {
    KEYS_STEERED = 600,
    ENDS_ENOUGH = 3,
    KEYS_TO_SEEK_END = 300,
    KEYS_BEFORE_LONG_GAME = 1200, /* at the latest */
    GAMES_MOST = 60,
    COST_OF_HANG = 300, /* or a flood, in keys, after the first */
    ILLEGIBLE_MOST = 12,
    LONG_TILE = 1024, /* which many a right game has no room for */
    MISREAD_MOST = 25,
    LONG_GAMES_MOST = 3,
    LONG_GAME_EFFORT = 2,
    SCORES_MAX = 128,
};

/* The numbers on the screen that may still be the score. */
typedef struct {
    int count;
    uint64_t numbers[SCORES_MAX];
} Scores;

typedef struct {
    const Task *task;
    Console console;
    Controls controls;
    Policy policy;
    Findings findings;
    Endings endings;
    Record record;
    Tile target;
    Tile false_goal; /* a smaller tile at which it has stopped */
    int hangs, losses, wins;
    int unreadable;   /* games whose board could no longer be read */
    int misread;      /* times that tiles vanished and came back, or came and vanished */
    int illegible;    /* moves on a roomy board that showed tiles, but no board */
    bool minds_enter; /* pressing it has done harm */

    /* Of the present game. */
    Board board;
    int changes;
    Scores scores;
    bool has_doubt; /* `doubted` gave a board that made no sense, and so may have been misread */
    Step doubted;

    /* Since the board last changed. */
    Step change;      /* that led to it */
    Said said;        /* then and since */
    unsigned ignored; /* a bit for each key that should have moved it */
    bool was_hidden;  /* such a key showed something, but no board */
    bool has_suspect; /* a step has shown new words or no board, and so may have ended the game */
    Step suspect;

    Step step;
    bool has_board; /* the step showed one */
} Exam;

static Spawning spawning_of(const Exam *exam)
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

/* From the end, where a screen that scrolls has its latest. 1,024 may be one number or two. */
static Scores numbers_in(Span text)
{
    Scores scores = {0};
    uint64_t number;
    for (const char *at = text.end; at-- > text.start;)
        for (int way = 0; way < 2 && (at == text.start || !is_digit(at[-1])); way++)
            if ((way == 0 ? number_take(&(Span){at, text.end}, INT32_MAX, &number)
                          : number_take_grouped(&(Span){at, text.end}, &number)) &&
                scores.count < SCORES_MAX && !has_score(&scores, number))
                scores.numbers[scores.count++] = number;
    return scores;
}

static Scores follow_scores(const Exam *exam)
{
    const Scores shown = numbers_in(text_span(&exam->console.view.text));
    Scores kept = {0};
    Board slid;
    board_copy(&slid, &exam->step.before);
    const uint64_t points = (uint64_t)board_slide(&slid, exam->step.direction).points;
    for (int index = 0; index < exam->scores.count; index++)
        if (has_score(&shown, exam->scores.numbers[index] + points))
            kept.numbers[kept.count++] = exam->scores.numbers[index] + points;
    return kept;
}

static void judge_score(Exam *exam)
{
    Board slid;
    board_copy(&slid, &exam->step.before);
    const bool has_points = board_slide(&slid, exam->step.direction).points > 0;
    const Scores kept = follow_scores(exam);
    exam->findings.is_reached[ASPECT_SCORE] |= has_points;
    if (kept.count == 0 && exam->scores.count > 0 && has_points && exam->changes > 0)
        findings_add(&exam->findings, ASPECT_SCORE, VERDICT_WRONG, MISTAKE_WRONG_SCORE,
                     &exam->step);
    exam->scores = kept.count > 0 ? kept : numbers_in(text_span(&exam->console.view.text));
}

/* ---- Pressing a key */

static bool follows(const Exam *exam, const Board *before, const Board *after)
{
    return judge_accepts(before, exam->step.direction, &(Claim){.board = after}, spawning_of(exam));
}

static bool is_lawful(const Exam *exam)
{
    return follows(exam, &exam->step.before, &exam->step.after);
}

static bool has_changed(const Exam *exam)
{
    return !board_equal(&exam->step.before, &exam->step.after);
}

static void read_answer(Exam *exam)
{
    Step *step = &exam->step;
    const Expectation expected = {&step->before, step->direction, spawning_of(exam)};
    exam->has_board =
        layout_read(&exam->controls.layout, &exam->console.view, &expected, &step->after);
    if (!exam->has_board)
        board_copy(&step->after, &step->before);
}

static bool is_answered(void *context)
{
    Exam *exam = context;
    read_answer(exam);
    return has_changed(exam) && is_lawful(exam) &&
           (!exam->task->checks[CHECK_SCORE] || follow_scores(exam).count > 0);
}

static void note_screen(const Console *console, Step *step)
{
    step->screen.length = 0;
    console_describe(console, &step->screen);
    step->end = console->runner->child->end;
    step->code = console->runner->child->code;
}

/* A program that cannot be seen to wait gets longer before its first fault in each direction. */
static void press(Exam *exam, const char *key)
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
        console_linger(console, exam->task->timeout / (has_failed ? 100 : 5));
        read_answer(exam);
    }
    console->is_answered = NULL;
    exam->findings.keys++;
    note_screen(console, &exam->step);
    if (console_trouble(console) == VERDICT_TIMEOUT || console_trouble(console) == VERDICT_FLOOD) {
        exam->hangs++;
        console->timeout = exam->task->timeout / 5;
    }
}

static void hear(Exam *exam)
{
    said_add(&exam->said, &exam->console);
    if (!exam->has_suspect && (endings_find_news(&exam->endings, &exam->said) ||
                               (!exam->has_board && exam->step.screen.length > 0 &&
                                board_empty_count(&exam->board) == 0))) {
        exam->has_suspect = true;
        step_copy(&exam->suspect, &exam->step);
    }
}

/* Whether the step's board is the first of a new game. It must have lost more than a faulty slide
 * would. */
static bool has_begun_again(const Exam *exam)
{
    const Tile sum = board_sum(&exam->step.after);
    return board_max(&exam->step.after) <= 4 && sum <= 16 &&
           board_sum(&exam->step.before) >= 2 * sum + 12;
}

/* ---- The end of a game */

static void accuse(Exam *exam, Aspect aspect, Verdict verdict, Mistake mistake, const Step *step)
{
    findings_add(&exam->findings, aspect, verdict, mistake, step);
    record_remark(&exam->record,
                  verdict == VERDICT_WRONG ? mistake_name(mistake) : verdict_name(verdict),
                  step->direction);
}

/* For the step that has killed the board, or won. A game may tell so only at the next key. */
static void watch_end(Exam *exam, Aspect aspect)
{
    Console *console = &exam->console;
    Step *step = &exam->step;
    const Verdict trouble = console_trouble(console);
    exam->losses += aspect == ASPECT_ENDS;
    exam->wins += aspect == ASPECT_WIN;
    if (trouble == VERDICT_CRASH || trouble == VERDICT_FLOOD) {
        accuse(exam, aspect, trouble, MISTAKE_NONE, step);
        return;
    }
    End *end = endings_add(&exam->endings);
    end->aspect = aspect;
    step_copy(&end->step, step);
    said_add(&end->said, console);
    bool has_begun = has_begun_again(exam);
    board_copy(&step->before, &step->after);
    for (Direction key = LEFT; key <= DOWN && console_is_alive(console) && !has_begun; key++) {
        step->direction = key;
        press(exam, exam->controls.keys[key].text);
        if (key == DOWN && !endings_find_news(&exam->endings, &end->said))
            console_linger(console, exam->task->timeout / 5);
        has_begun = has_begun_again(exam);
        board_copy(&step->before, &step->after);
        if (console_trouble(console) != VERDICT_CRASH)
            said_add(&end->said, console);
    }
    end->trouble = console_trouble(console);
    end->has_stopped = has_begun || (!console_is_alive(console) && end->trouble == VERDICT_PASS);
    if (end->trouble != trouble)
        step_copy(&end->step, step);
}

/* For a game that has stopped, or is in trouble, though a move is left. A goal that was chosen from
 * its own menu is no fault. */
static void blame_stop(Exam *exam)
{
    const Verdict trouble = console_trouble(&exam->console);
    const Step *step = trouble == VERDICT_PASS && exam->has_suspect ? &exam->suspect : &exam->step;
    Board slid;
    board_copy(&slid, &step->before);
    board_slide(&slid, step->direction);
    const Tile best = board_max(&slid);
    const bool is_win = best > board_max(&exam->change.before) &&
                        (board_empty_count(&slid) > 1 || best == exam->false_goal);
    if (exam->has_doubt)
        return;
    if (is_win && trouble == VERDICT_PASS && (exam->controls.offered & best) != 0) {
        exam->target = best;
        return;
    }
    accuse(exam, ASPECT_GOES_ON, trouble != VERDICT_PASS ? trouble : VERDICT_WRONG,
           is_win ? MISTAKE_FALSE_WIN : MISTAKE_FALSE_LOSS, step);
    exam->policy.avoids_full |= !is_win && board_empty_count(&slid) <= 1;
    exam->false_goal = is_win ? best : exam->false_goal;
}

/* ---- Judging a step */

static void blame_board(Exam *exam, const Step *step)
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
    accuse(exam,
           mistake_stage(mistake) == STAGE_SLIDE ? (Aspect)step->direction
           : slides                              ? ASPECT_SPAWN
                                                 : ASPECT_NO_CHANGE,
           VERDICT_WRONG, mistake, step);
}

/* The board has changed, so the game had gone on: its words were no end, and the keys that did
 * nothing should have. */
static void settle_board(Exam *exam)
{
    Step ignored = {.direction = LEFT};
    board_copy(&ignored.before, &exam->board);
    board_copy(&ignored.after, &exam->board);
    for (; ignored.direction <= DOWN; ignored.direction++)
        if (exam->ignored >> ignored.direction & 1 && keeps_sum(&exam->board, &exam->step.after) &&
            !exam->has_doubt && (!exam->was_hidden || is_lawful(exam)))
            blame_board(exam, &ignored);
    if (exam->has_doubt && keeps_sum(&exam->board, &exam->step.after))
        blame_board(exam, &exam->doubted);
    else
        exam->misread +=
            exam->has_doubt && (board_sum(&exam->board) < board_sum(&exam->doubted.before) ||
                                board_sum(&exam->step.after) < board_sum(&exam->board));
    endings_hear(&exam->endings, &exam->said, exam->has_suspect ? &exam->suspect : &exam->change);
    exam->findings.is_reached[ASPECT_GOES_ON] = true;
}

/* Where turns are not exact, the last board may have been read half drawn, with an old tile taken
 * for the new one. Whether the step follows from it with any other new tile. */
static bool follows_half_drawn(const Exam *exam)
{
    Board board;
    board_copy(&board, &exam->change.before);
    board_slide(&board, exam->change.direction);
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

/* A wrong board is believed at once if its tiles add up, and else only when the next step carries
 * it along. The first board is not believed at all, as it may be a picture beside the rules. */
static void judge_step(Exam *exam, bool may_be_last)
{
    const Step *step = &exam->step;
    Findings *findings = &exam->findings;
    const bool slides = board_can_slide(&step->before, step->direction);
    const bool is_sure = exam->changes > 0 && !exam->was_hidden && !exam->has_doubt;
    exam->has_doubt &= !has_changed(exam);
    if (is_lawful(exam)) {
        findings->right++;
        if (has_changed(exam))
            record_step(&exam->record, step->direction, &step->after);
        if (slides && exam->task->checks[CHECK_SCORE] && !may_be_last)
            judge_score(exam);
    } else {
        if (!is_sure || follows_half_drawn(exam)) {
            exam->has_doubt = false;
        } else if (keeps_sum(&step->before, &step->after) && board_is_valid(&step->after) &&
                   !may_be_last) {
            blame_board(exam, step);
        } else {
            exam->has_doubt = true;
            step_copy(&exam->doubted, step);
        }
        if (board_is_valid(&step->after))
            record_start(&exam->record, &exam->task->rules, &step->after);
        exam->scores.count = 0;
    }
    if (exam->task->checks[CHECK_SCORE] && (exam->scores.count == 0 || may_be_last))
        exam->scores = numbers_in(text_span(&exam->console.view.text));
    findings->judged++;
    findings->is_reached[slides ? (Aspect)step->direction : ASPECT_NO_CHANGE] = true;
    findings->is_reached[ASPECT_SPAWN] |= slides;
}

/* For a key that should have moved the board, and did not. A prompt may have swallowed it, or be
 * waiting for Enter. Returns false if that has spoiled the game. */
static bool insist(Exam *exam)
{
    const char *key = exam->controls.keys[exam->step.direction].text;
    const bool is_known = exam->findings.has_failed[exam->step.direction] && exam->has_board;
    const char *const keys[] = {key, exam->minds_enter ? NULL : "\r", key};
    for (int index = 0; index < 3 && keys[index] != NULL && !is_known && !has_changed(exam) &&
                        console_is_alive(&exam->console);
         index++) {
        hear(exam);
        exam->was_hidden |= !exam->has_board && exam->step.screen.length > 0;
        press(exam, keys[index]);
        const bool has_stopped = !console_is_alive(&exam->console) || has_begun_again(exam);
        if (index == 1 &&
            (console_trouble(&exam->console) != VERDICT_PASS ||
             (has_stopped ? !exam->has_suspect : has_changed(exam) && !is_lawful(exam)))) {
            exam->minds_enter = true;
            return false;
        }
    }
    return true;
}

static void take_board(Exam *exam)
{
    board_copy(&exam->board, &exam->step.after);
    step_copy(&exam->change, &exam->step);
    exam->said.count = 0;
    exam->ignored = 0;
    exam->was_hidden = exam->has_suspect = false;
}

/* Whether a number that is no tile has left its cell. One that only stays may be what is left of an
 * earlier picture. */
static bool has_moved_stranger(const Step *step)
{
    for (int cell = 0; cell < board_cell_count(&step->before); cell++)
        if (step->before.cells[cell] != 0 && !tile_is_valid(step->before.cells[cell]) &&
            step->after.cells[cell] != step->before.cells[cell])
            return true;
    return false;
}

/* Presses the key, and judges what comes of it. Returns whether the game goes on. */
static bool play_step(Exam *exam, Direction direction)
{
    Console *console = &exam->console;
    Step *step = &exam->step;
    Board slid;
    step->direction = direction;
    board_copy(&step->before, &exam->board);
    board_copy(&slid, &exam->board);
    const bool slides = board_slide(&slid, direction).moved;
    const bool wins = exam->target != NO_TARGET && board_max(&slid) >= exam->target;
    const bool may_be_last = slides && board_may_die(&slid);
    press(exam, exam->controls.keys[direction].text);
    if (wins) {
        if (exam->task->checks[CHECK_STATUS] &&
            (has_changed(exam) || !exam->has_board || !console_is_alive(console)))
            watch_end(exam, ASPECT_WIN);
        return false;
    }
    /* A game need not draw its last board. One that crashes in play may only have done so again. */
    if (may_be_last && !is_lawful(exam)) {
        Said said = {0};
        said_add(&said, console);
        if (!console_is_alive(console) || has_begun_again(exam) ||
            (!has_changed(exam) && endings_find_news(&exam->endings, &said))) {
            if (console_trouble(console) == VERDICT_PASS ||
                (console_trouble(console) == VERDICT_CRASH &&
                 !exam->findings.has_failed[ASPECT_GOES_ON]))
                watch_end(exam, ASPECT_ENDS);
            return false;
        }
    }
    exam->illegible += slides && !exam->has_board && board_empty_count(&slid) > 2 &&
                       board_max(&slid) < LONG_TILE && view_picture(&console->view, true) != 0;
    if (slides && !insist(exam))
        return false;
    if (has_begun_again(exam) || (!console_is_alive(console) &&
                                  !(has_changed(exam) && keeps_sum(&step->before, &step->after)))) {
        board_copy(&step->after, &step->before);
        if (!may_be_last)
            blame_stop(exam);
        return false;
    }
    if (has_changed(exam) && !board_is_valid(&step->before)) {
        if (!keeps_sum(&step->before, &step->after)) {
            exam->unreadable++;
            return false;
        }
        if (!has_moved_stranger(step)) {
            take_board(exam);
            return true;
        }
    }
    if (has_changed(exam))
        settle_board(exam);
    if (has_changed(exam) || !slides)
        judge_step(exam, may_be_last);
    if (has_changed(exam)) {
        take_board(exam);
        exam->changes++;
    } else {
        exam->ignored |= (unsigned)slides << direction;
    }
    hear(exam);
    if (board_is_dead(&exam->board) && !exam->has_doubt)
        watch_end(exam, ASPECT_ENDS);
    else if (!console_is_alive(console))
        blame_stop(exam);
    else
        return !board_is_dead(&exam->board) && (board_is_valid(&exam->board) || exam->has_doubt);
    return false;
}

/* ---- Games */

/* For a board that no key moves. If the program's pictures keep changing, it is only we who cannot
 * read them. If it says nothing, and its slides are faulty, it may only miss those moves. */
static void judge_standstill(Exam *exam)
{
    const bool *has_failed = exam->findings.has_failed;
    Console *console = &exam->console;
    uint64_t last = 0;
    int pictures = 0;
    for (Direction key = LEFT; key <= DOWN && exam->was_hidden; key++) {
        console_press(console, exam->controls.keys[key].text);
        const uint64_t picture = view_picture(&console->view, true);
        pictures += picture != 0 && picture != last;
        last = picture != 0 ? picture : last;
    }
    if (pictures > 1 || (exam->was_hidden && last != 0 && !exam->has_suspect))
        exam->unreadable++;
    else if (exam->has_suspect ||
             !(has_failed[LEFT] || has_failed[UP] || has_failed[RIGHT] || has_failed[DOWN]))
        blame_stop(exam);
}

/* Returns NO_DIRECTION if every key that should move the board has been ignored. */
static Direction choose(Exam *exam, Search *search)
{
    const Board *board = &exam->board;
    if (exam->ignored == 0 && board_is_valid(board))
        return search != NULL ? search_rank(search, board, USUAL_FOUR).moves[0].direction
                              : policy_choose(&exam->policy, board,
                                              exam->losses < ENDS_ENOUGH &&
                                                  exam->findings.keys >= KEYS_TO_SEEK_END);
    for (int turn = 0; turn < DIRECTION_COUNT; turn++) {
        const Direction direction = (Direction)((exam->findings.keys + turn) % DIRECTION_COUNT);
        if (!(exam->ignored >> direction & 1) && board_can_slide(board, direction))
            return direction;
    }
    return NO_DIRECTION;
}

static int64_t spent(const Exam *exam)
{
    return exam->findings.keys + COST_OF_HANG * (exam->hangs - (exam->hangs > 0));
}

static bool may_go_on(const Exam *exam)
{
    return spent(exam) < exam->task->until && console_has_time(&exam->console);
}

/* With a search it plays well: to the target if a win is checked, and else to half of that. Returns
 * whether it got there. */
static bool play_game(Exam *exam, Search *search)
{
    const Tile goal = (exam->target != NO_TARGET ? exam->target : USUAL_TARGET) / 2;
    const bool has_goal = search != NULL && !exam->task->checks[CHECK_STATUS];
    Step *step = &exam->step;
    if (!controls_begin(&exam->controls, &exam->console,
                        FIRST_FRESH_GAME + (int)exam->findings.games++, &step->after) ||
        !board_is_valid(&step->after) || board_is_dead(&step->after))
        return false;
    board_copy(&step->before, &step->after);
    take_board(exam);
    said_add(&exam->said, &exam->console);
    exam->changes = exam->has_doubt = 0;
    exam->scores = numbers_in(text_span(&exam->console.view.text));
    record_start(&exam->record, &exam->task->rules, &exam->board);
    while (may_go_on(exam) && !(has_goal && board_max(&exam->change.before) >= goal)) {
        const Direction direction = choose(exam, search);
        if (direction == NO_DIRECTION)
            judge_standstill(exam);
        if (direction == NO_DIRECTION || !play_step(exam, direction))
            return false;
    }
    return true;
}

/* Steered games come first, and again if the long one has not been enough to see its ends. */
static void play(Exam *exam)
{
    Search *search = search_create(LONG_GAME_EFFORT, tuned_weights);
    const Findings *findings = &exam->findings;
    for (int long_games = LONG_GAMES_MOST; may_go_on(exam) && findings->games < GAMES_MOST;) {
        const bool has_enough = findings->keys >= KEYS_STEERED && exam->losses >= ENDS_ENOUGH;
        if (long_games > 0 && (has_enough || spent(exam) >= KEYS_BEFORE_LONG_GAME))
            long_games = play_game(exam, search) || exam->wins > 0 ? 0 : long_games - 1;
        else if (!has_enough)
            play_game(exam, NULL);
        else
            break;
    }
    free(search);
}

static void conclude(Exam *exam, Result *result)
{
    Runner *runner = exam->console.runner;
    Text *screen = &exam->step.screen;
    note_screen(&exam->console, &exam->step);
    if (exam->findings.judged < STEPS_LEAST)
        runner_give_up(runner, OBSTACLE_NO_BOARD,
                       "Only %d steps could be judged, and a mark takes %d.\n%s",
                       exam->findings.judged, STEPS_LEAST, text_string(screen));
    if ((exam->unreadable >= ENDS_ENOUGH && exam->losses == 0) || exam->misread > MISREAD_MOST ||
        (exam->illegible > ILLEGIBLE_MOST && exam->findings.count > 0))
        runner_give_up(runner, OBSTACLE_NO_BOARD,
                       "Its board cannot always be read from its screen.\n%s", text_string(screen));
    endings_judge(&exam->endings, &exam->findings);
    findings_report(&exam->findings, &exam->controls, &exam->console, result);
}

static void examine(Runner *runner, Result *result)
{
    if (!runner_is_ready(runner))
        return;
    Exam *exam = allocate(1, sizeof *exam);
    exam->task = runner->task;
    exam->target = exam->task->rules.target;
    exam->console = (Console){.runner = runner, .timeout = exam->task->timeout, .context = exam};
    exam->record.log = exam->task->wants_log ? &result->log : NULL;
    system_fix_addresses();
    if (controls_discover(&exam->controls, &exam->console)) {
        play(exam);
        conclude(exam, result);
    }
    record_close(&exam->record);
    console_close(&exam->console);
    findings_free(&exam->findings);
    endings_free(&exam->endings);
    text_free(&exam->step.screen);
    text_free(&exam->change.screen);
    text_free(&exam->suspect.screen);
    text_free(&exam->doubted.screen);
    free(exam);
}

const TaskKind game_task = {
    .name = "game",
    .plan = findings_plan,
    .examine = examine,
    .timeout = 5000,
    .timeout_hint = "Does it look for an empty cell on a full board?",
    .ticks = "keys pressed",
    .plays = true,
    .is_interactive = true,
};
