#include "grade/trial.h"

#include "os/directory.h"
#include "play/judge.h"
#include "write/plain.h"

#include <errno.h>
#include <stdlib.h>

const char *verdict_name(Verdict verdict)
{
    static const char names[VERDICT_COUNT][11] = {"not-run", "wrong",      "timeout",   "flood",
                                                  "crash",   "unreadable", "no-output", "pass"};
    return names[verdict];
}

bool runner_open(Runner *runner, const Task *task, const char *submission)
{
    runner->task = task;
    runner->submission = submission;
    runner->child = reallocate(NULL, sizeof *runner->child);
    runner->scratch[0] = '\0';
    if (!(task_uses(task, "{file}") || task_uses(task, "{tmp}")) ||
        directory_create_temporary(runner->scratch))
        return true;
    runner->scratch[0] = '\0';
    return false;
}

void runner_close(Runner *runner)
{
    if (runner->scratch[0] != '\0')
        directory_remove(runner->scratch);
    free(runner->child);
}

/* The last case may have left anything there, or removed it all. */
static bool prepare_scratch(const Runner *runner, const Places *places, Span input)
{
    if (!directory_create(runner->scratch) || !directory_remove(places->directory) ||
        !directory_remove(places->file) || !directory_create(places->directory))
        return false;
    const int descriptor = file_create(places->file);
    const bool written = descriptor >= 0 && file_write(descriptor, input.start, span_length(input));
    return descriptor >= 0 && file_close(descriptor) && written;
}

static bool run(const Runner *runner, const Case *test)
{
    const Task *task = runner->task;
    Text file = {0}, directory = {0}, input = {0}, words = {0};
    text_format(&file, "%s/input", runner->scratch);
    text_format(&directory, "%s/tmp", runner->scratch);
    const Places places = {runner->submission, text_string(&file), text_string(&directory)};
    task_input(task, test, &places, &input, NULL);
    size_t count = 0;
    for (; task->command[count] != NULL; count++) {
        task_word(task, task->command[count], test, &places, &words, NULL);
        text_add_byte(&words, '\0');
    }
    char **arguments = reallocate(NULL, (count + 1) * sizeof *arguments);
    for (size_t index = 0, at = 0; index < count; at += strlen(arguments[index++]) + 1)
        arguments[index] = words.bytes + at;
    arguments[count] = NULL;

    const bool ran =
        (runner->scratch[0] == '\0' || prepare_scratch(runner, &places, text_span(&input))) &&
        child_run(runner->child, arguments, input.bytes, input.length, task->timeout);
    const int error = errno;
    free(arguments);
    text_free(&file);
    text_free(&directory);
    text_free(&input);
    text_free(&words);
    errno = error;
    return ran;
}

static Mistake judge_status(const Answer *answer, const Game *after)
{
    const bool won = game_status(after) == STATUS_WON, dead = board_is_dead(&after->board);
    if (answer->says_won && !won)
        return MISTAKE_FALSE_WIN;
    if (won && !answer->says_won)
        return MISTAKE_MISSED_WIN;
    if (answer->says_lost && !dead)
        return MISTAKE_FALSE_LOSS;
    return dead && !won && !answer->says_lost ? MISTAKE_MISSED_LOSS : MISTAKE_NONE;
}

/* The score, the status and the exit status are judged only when the board is right. */
static Mistake judge_answer(const Task *task, Trial *trial)
{
    const Board *before = &trial->test.game.board;
    const Answer *answer = &trial->answer;
    const Direction direction = group_direction(trial->test.group);
    const Spawning spawning = task->checks[CHECK_SPAWN] ? SPAWN_IF_MOVED : SPAWN_NEVER;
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
    if (task->checks[CHECK_STATUS] && (mistake = judge_status(answer, &after)) != MISTAKE_NONE)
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
    static const Verdict verdicts[] = {
        [CHILD_SIGNALLED] = VERDICT_CRASH,
        [CHILD_TIMED_OUT] = VERDICT_TIMEOUT,
        [CHILD_FLOODED] = VERDICT_FLOOD,
        [CHILD_NOT_STARTED] = VERDICT_NOT_RUN,
    };
    if (trial->end != CHILD_EXITED)
        return verdicts[trial->end];
    answer_read(&trial->answer, output, task->suite.rows, task->suite.columns);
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

bool runner_try(const Runner *runner, Trial *trial)
{
    const Child *child = runner->child;
    if (!run(runner, &trial->test))
        return false;
    const Span output = {child->output, child->output + child->output_length};
    trial->mistake = MISTAKE_NONE;
    trial->right_for = 0;
    trial->is_unmoved = trial->answer.has_board = false;
    trial->end = child->end;
    trial->code = child->code;
    trial->verdict = judge(runner->task, trial, output);
    const bool shows_output =
        trial->verdict == VERDICT_UNREADABLE || trial->verdict == VERDICT_FLOOD;
    const Span shown =
        shows_output ? output : (Span){child->tail, child->tail + child->tail_length};
    trial->excerpt_length =
        span_length(shown) < sizeof trial->excerpt ? span_length(shown) : sizeof trial->excerpt;
    memcpy(trial->excerpt, shown.end - trial->excerpt_length, trial->excerpt_length);
    return true;
}
