#include "grade/slide/trial.h"

/* A game looks for its end only after a change, since it never starts from a won or a dead board.
 */
static Mistake judge_status(const Answer *answer, const Game *after, bool has_changed)
{
    const bool won = game_status(after) == STATUS_WON, dead = board_is_dead(&after->board);
    if (answer->says_won && !won)
        return MISTAKE_FALSE_WIN;
    if (won && has_changed && !answer->says_won)
        return MISTAKE_MISSED_WIN;
    if (answer->says_lost && !dead)
        return MISTAKE_FALSE_LOSS;
    return dead && has_changed && !won && !answer->says_lost ? MISTAKE_MISSED_LOSS : MISTAKE_NONE;
}

static Spawning spawning_of(const Task *task)
{
    return task->checks[CHECK_SPAWN] ? SPAWN_IF_MOVED : SPAWN_NEVER;
}

/* Takes the first reading that gives the right board, or else the first that gives any. */
static void read_answer(const Task *task, Trial *trial, Span output)
{
    const Board *before = &trial->test.game.board;
    Answer answer;
    if (task->checks[CHECK_TOKENS]) {
        answer_read_tokens(&trial->answer, output, board_size(before));
        return;
    }
    bool is_right = false;
    for (Reading reading = 0; reading < READING_COUNT && !is_right; reading++) {
        answer_read(&answer, output, board_size(before), reading);
        is_right =
            answer.has_board && judge_accepts(before, group_direction(trial->test.group),
                                              &(Claim){.board = &answer.board}, spawning_of(task));
        if (is_right || (answer.has_board && !trial->answer.has_board))
            trial->answer = answer;
    }
}

/* The score, the status and the exit status are judged only when the board is right. */
static Mistake judge_answer(const Task *task, Trial *trial)
{
    const Board *before = &trial->test.game.board;
    const Answer *answer = &trial->answer;
    const Direction direction = group_direction(trial->test.group);
    const Spawning spawning = spawning_of(task);
    const Claim claim = {&answer->board, task->checks[CHECK_SCORE],
                         answer->has_score ? answer->score : -1};
    Mistake mistake = judge_move(before, direction, &claim, spawning);
    const bool is_board_wrong = mistake != MISTAKE_NONE && mistake_stage(mistake) != STAGE_REPORT;
    trial->is_unmoved = judge_is_unmoved(before, &answer->board, spawning);
    for (Direction other = LEFT; other <= DOWN && is_board_wrong; other++)
        if (judge_accepts(before, other, &(Claim){.board = &answer->board}, spawning))
            trial->right_for |= 1U << other;

    Game after;
    game_copy(&after, &trial->test.game);
    const Slide slide = board_slide(&after.board, direction);
    trial->points = slide.points;
    if (mistake != MISTAKE_NONE)
        return mistake;
    board_copy(&after.board, &answer->board);
    trial->outcome = game_outcome(&after, slide.moved);
    if (task->checks[CHECK_STATUS] &&
        (mistake = judge_status(answer, &after, slide.moved)) != MISTAKE_NONE)
        return mistake;
    return task->checks[CHECK_EXIT] && trial->code != (int)trial->outcome ? MISTAKE_WRONG_EXIT
                                                                          : MISTAKE_NONE;
}

static bool is_exact(const Board *board, Span output)
{
    Text grid = {0};
    cells_write(&grid, board, ' ', '\n');
    text_add_byte(&grid, '\n');
    const bool exact = span_is(output, text_string(&grid));
    text_free(&grid);
    return exact;
}

static bool is_outcome(int code)
{
    return code == OUTCOME_UNCHANGED || code == OUTCOME_WON || code == OUTCOME_LOST;
}

static Verdict judge(const Task *task, Trial *trial, Span output)
{
    trial->mistake = MISTAKE_NONE;
    trial->right_for = 0;
    trial->is_unmoved = trial->answer.has_board = false;
    if (trial->end != CHILD_EXITED)
        return verdict_of_end(trial->end, trial->code);
    read_answer(task, trial, output);
    if (trial->code != 0 &&
        (!task->checks[CHECK_EXIT] || (!trial->answer.has_board && !is_outcome(trial->code))))
        return VERDICT_CRASH;
    if (!trial->answer.has_board)
        return span_is_empty(span_trim(output, " \t\r\n")) ? VERDICT_NO_OUTPUT : VERDICT_UNREADABLE;
    trial->mistake = judge_answer(task, trial);
    if (trial->mistake != MISTAKE_NONE)
        return VERDICT_WRONG;
    return task->exact && !is_exact(&trial->answer.board, output) ? VERDICT_UNREADABLE
                                                                  : VERDICT_PASS;
}

bool trial_passes(Trial *trial, const Task *task, Span output)
{
    trial->end = CHILD_EXITED;
    trial->code = 0;
    return (trial->verdict = judge(task, trial, output)) == VERDICT_PASS;
}

bool trial_run(Trial *trial, Runner *runner)
{
    const Child *child = runner->child;
    if (!runner_run(runner, question_of(&trial->test), NULL))
        return false;
    const Span output = {child->output, child->output + child->output_length};
    trial->end = child->end;
    trial->code = child->code;
    trial->verdict = judge(runner->task, trial, output);
    const Span errors = {child->tail, child->tail + child->tail_length};
    if (trial->verdict == VERDICT_CRASH)
        runner_diagnose(runner, errors);
    const bool shows_output =
        trial->verdict == VERDICT_UNREADABLE || trial->verdict == VERDICT_FLOOD;
    const Span shown = shows_output ? output : errors;
    trial->excerpt_length =
        span_length(shown) < sizeof trial->excerpt ? span_length(shown) : sizeof trial->excerpt;
    memcpy(trial->excerpt, shown.end - trial->excerpt_length, trial->excerpt_length);
    return runner_is_ready(runner);
}
