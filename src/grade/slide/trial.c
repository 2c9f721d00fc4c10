/* How the program ended is judged first, and then its slide, whose mistake play/judge.c names. If
 * the slide is right, each other check is judged by itself, so that one fault costs only its own
 * marks. */
#include "grade/slide/trial.h"

#include "base/error.h"
#include "base/escape.h"
#include "base/hash.h"
#include "base/text.h"
#include "grade/detail.h"
#include "grade/slide/repeat.h"
#include "play/infer.h"
#include "play/judge.h"
#include "write/plain.h"

#include <inttypes.h>

/* A win or a loss need be told only after a change, since a real game looks for it only then. */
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

static Spawning spawning_of(const Task *task, const Trial *trial)
{
    return spawning_in(&trial->before, !task->checks[CHECK_SPAWN]);
}

/* Takes the first reading that gives the right board, or else the first that gives any. */
static void read_answer(const Task *task, Trial *trial, Span output)
{
    const Board *before = &trial->before.board;
    Answer answer;
    bool is_right = false;
    for (AnswerReading reading = 0; reading < READING_COUNT && !is_right; reading++) {
        answer_read(&answer, output, board_size(before), trial->expected.score, reading);
        is_right = answer.has_board &&
                   judge_accepts(before, trial_direction(trial), &(Claim){.board = &answer.board},
                                 spawning_of(task, trial));
        if (is_right || (answer.has_board && !trial->answer.has_board))
            trial->answer = answer;
    }
}

static void judge_board(const Task *task, Trial *trial)
{
    const Board *before = &trial->before.board, *after = &trial->answer.board;
    const Spawning spawning = spawning_of(task, trial);
    Judgement *judgement = &trial->judgement;
    const Mistake mistake =
        judge_move(before, trial_direction(trial), &(Claim){.board = after}, spawning);
    judgement->is_unmoved = judge_is_unmoved(before, after, spawning);
    if (mistake == MISTAKE_NONE)
        return;
    judgement->right_for = infer_directions(before, &(Claim){.board = after}, spawning);
    /* A board that came back as it was has not slid, whichever new tile it may seem to have. */
    const bool has_not_slid =
        judgement->is_unmoved && board_can_slide(before, trial_direction(trial));
    const bool is_of_tile =
        task->checks[CHECK_SPAWN] && mistake_stage(mistake) == STAGE_TILE && !has_not_slid;
    judgement->mistakes[is_of_tile ? CHECK_SPAWN : CHECK_SLIDE] = mistake;
}

/* For a right slide. The end of a game is judged on the program's own board, with its own new tile.
 */
static void judge_checks(const Task *task, Trial *trial, bool has_changed)
{
    const Answer *answer = &trial->answer;
    const bool slides = board_can_slide(&trial->before.board, trial_direction(trial));
    Mistake *mistakes = trial->judgement.mistakes;
    Game after;
    game_copy(&after, &trial->expected);
    board_copy(&after.board, &answer->board);
    trial->outcome = game_outcome(&after, has_changed);
    if (task->checks[CHECK_SEED] && !board_equal(&after.board, &trial->expected.board) &&
        (slides || trial->before.spawn_always))
        mistakes[CHECK_SEED] =
            mistakes[CHECK_SPAWN] != MISTAKE_NONE ? mistakes[CHECK_SPAWN] : MISTAKE_BAD_SPAWN;
    if (task->checks[CHECK_SCORE] && (!answer->has_score || answer->score != after.score))
        mistakes[CHECK_SCORE] = MISTAKE_WRONG_SCORE;
    if (task->checks[CHECK_STATUS])
        mistakes[CHECK_STATUS] = judge_status(answer, &after, has_changed);
    if (task->checks[CHECK_EXIT] && trial->code != (int)trial->outcome)
        mistakes[CHECK_EXIT] = MISTAKE_WRONG_EXIT;
    trial->judgement.tested = slides ? ~0U : 0;
    if (after.score == trial->before.score)
        trial->judgement.tested &= ~(1U << CHECK_SCORE);
}

Check judgement_first_fault(const Judgement *judgement)
{
    for (Check check = 0; check < CHECK_COUNT; check++)
        if (judgement->mistakes[check] != MISTAKE_NONE)
            return check;
    return CHECK_SLIDE;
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

static Verdict judge_output(const Task *task, Trial *trial, Span output, bool has_changed)
{
    Judgement *judgement = &trial->judgement;
    if (task->checks[CHECK_TOKENS])
        answer_read_tokens(&trial->answer, output, board_size(&trial->before.board));
    /* A board among other text fails that check, but it is an answer, and so earns a mark. */
    const bool lacks_tokens = task->checks[CHECK_TOKENS] && !trial->answer.has_board;
    if (!trial->answer.has_board)
        read_answer(task, trial, output);
    judgement->has_board = trial->answer.has_board;
    for (int cell = 0; judgement->has_board && cell < board_cell_count(&trial->answer.board);
         cell++)
        judgement->board_hash =
            hash_add(judgement->board_hash, (uint64_t)trial->answer.board.cells[cell] + 1);
    if (trial->code != 0 &&
        (!task->checks[CHECK_EXIT] || (!judgement->has_board && !is_outcome(trial->code))))
        return VERDICT_CRASH;
    if (!judgement->has_board || lacks_tokens)
        return span_is_empty(span_trim(output, " \t\r\n")) ? VERDICT_NO_OUTPUT : VERDICT_UNREADABLE;
    judge_board(task, trial);
    if (judgement->mistakes[CHECK_SLIDE] != MISTAKE_NONE)
        return VERDICT_WRONG;
    if (task->exact && !is_exact(&trial->answer.board, output)) {
        judgement->mistakes[CHECK_SPAWN] = MISTAKE_NONE;
        return VERDICT_UNREADABLE;
    }
    judge_checks(task, trial, has_changed);
    return judgement_first_fault(judgement) != CHECK_SLIDE ? VERDICT_WRONG : VERDICT_PASS;
}

void trial_judge(Trial *trial, const Task *task, Span output, ChildEnd end, int code)
{
    const Case *test = &trial->test;
    case_play(test, test->move_count - 1, task->checks[CHECK_SEED], &trial->before);
    const bool has_changed =
        case_play(test, test->move_count, task->checks[CHECK_SEED], &trial->expected);
    trial->outcome = game_outcome(&trial->expected, has_changed);
    trial->code = code;
    trial->answer.has_board = false;
    trial->judgement = (Judgement){.verdict = verdict_of_end(end, code)};
    if (end == CHILD_EXITED)
        trial->judgement.verdict = judge_output(task, trial, output, has_changed);
}

bool trial_run(Trial *trial, Runner *runner)
{
    const Child *child = runner->child;
    if (!runner_run(runner, question_of(&trial->test), NULL))
        return false;
    trial_judge(trial, runner->task, output_of(child), child->end, child->code);
    return runner_is_ready(runner);
}

/* ---- What went wrong */

static void add_wrong_score(Text *text, const Trial *trial)
{
    const int64_t before = trial->before.score, after = trial->expected.score;
    text_format(text, "  This move scores %" PRId64, after - before);
    if (before != 0)
        text_format(text, ", so %" PRId64 " becomes %" PRId64, before, after);
    if (trial->answer.has_score)
        text_format(text, ", and the program said %" PRId64 ".\n", trial->answer.score);
    else
        text_add(text, ", and no score was found in the output.\n");
}

static void add_mistake(Text *text, const Task *task, const Trial *trial, Check check)
{
    if (check == CHECK_SCORE)
        add_wrong_score(text, trial);
    else if (check == CHECK_EXIT && trial->outcome == OUTCOME_CHANGED &&
             trial->judgement.is_unmoved)
        text_format(text,
                    "  An earlier move changed the board, so it should be 0, and it was %d.\n",
                    trial->code);
    else if (check == CHECK_EXIT)
        text_format(text, "  It should be %d, and it was %d.\n", (int)trial->outcome, trial->code);
    else if (check == CHECK_STATUS ||
             !board_can_slide(&trial->before.board, trial_direction(trial)))
        return;
    else if (task->checks[CHECK_SEED])
        text_format(text, "  The expected board has the new tile that seed %" PRIu64 " gives.\n",
                    trial->before.seed);
    else if (task->checks[CHECK_SPAWN])
        text_add(text, "  One new 2 or 4 is expected too, on any empty cell.\n");
    else if (trial->judgement.mistakes[check] == MISTAKE_TILE_GAINED)
        text_add(text, "  If the task is to add a new tile, grade with --check spawn.\n");
}

static void add_trouble(Text *text, const Task *task, const Trial *trial, const Child *child)
{
    enum { EXCERPT_MAX = 1024 };
    const Verdict verdict = trial->judgement.verdict;
    const bool shows_output = verdict == VERDICT_UNREADABLE || verdict == VERDICT_FLOOD;
    Span shown = shows_output ? output_of(child) : errors_of(child);
    shown.start = span_length(shown) > EXCERPT_MAX ? shown.end - EXCERPT_MAX : shown.start;
    verdict_explain_end(task, verdict, child->end, child->code, text);
    if (verdict == VERDICT_CRASH && trial->judgement.has_board &&
        trial->code == (int)trial->outcome)
        text_add(
            text,
            "  '2048 move' exits so too. If the task asks for that, grade with --check exit.\n");
    if (verdict == VERDICT_UNREADABLE)
        text_format(text, "  It must print %d rows of %d numbers%s.\n", trial->before.board.rows,
                    trial->before.board.columns,
                    task->exact                  ? ", with one space between, and nothing else"
                    : task->checks[CHECK_TOKENS] ? ", and nothing else"
                                                 : "");
    /* A long stack trace may come after the line that names the error. */
    const Phrase error = first_error(errors_of(child));
    Span end = last_lines(shown, EXCERPT_LINES);
    if (!shows_output && error.text[0] != '\0' && !span_skip_past(&end, error.text)) {
        text_add(text, "  Its error was:\n");
        detail_of_lines(text, span_of(error.text), false);
    }
    detail_of_stream(text, shown, shows_output ? "output" : "stderr", shows_output && task->exact);
}

Fault *trial_explain(const Trial *trial, Check check, const Runner *runner, Result *result)
{
    const Task *task = runner->task;
    const Case *test = &trial->test;
    const CaseGroup *group = &task->suite.groups[test->group];
    Fault *fault =
        result_add_fault(result, trial->judgement.verdict, trial->judgement.mistakes[check],
                         suite_group_for(&task->suite, test->group, check));
    fault->is_of_teacher = group->kind == GROUP_OF_TEACHER;
    if (fault->is_of_teacher) {
        text_format(&fault->detail, "  This is move %d of case %d in ", test->move_count,
                    test->number + 1);
        escape_terminal(&fault->detail, text_span(&group->name));
        text_add(&fault->detail, ".\n");
    }
    if (check == CHECK_SEED && trial->judgement.mistakes[CHECK_SPAWN] == MISTAKE_NONE)
        fault->sentence = "The new tile is not the one that the seed gives.";
    if (fault->is_of_teacher && fault->mistake == MISTAKE_NO_MOVE)
        fault->sentence = "This move was not played.";
    if (fault->verdict == VERDICT_WRONG) {
        fault_set_move(fault, &trial->before.board, trial_direction(trial), &trial->answer.board);
        board_copy(&fault->expected, &trial->expected.board);
        add_mistake(&fault->detail, task, trial, check);
    } else {
        fault->error = first_error(errors_of(runner->child));
        add_trouble(&fault->detail, task, trial, runner->child);
    }
    repeat_write(&fault->detail, runner, test);
    return fault;
}
