/* Grades a bot. Its games are dealt in runs of seeds to processes of their own, which send back a
 * scorecard for each. The result is made from those alone, so -j cannot change it. */
#include "grade/account.h"
#include "grade/bot/standing.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

/* What one process has sent. */
typedef struct {
    int next; /* the number of the game that it is playing */
    Text log;
    Text details[VERDICT_COUNT]; /* of its first game with each verdict */
} Share;

typedef struct {
    Runner *runner;
    Scorecard *cards;
    Share *shares;
    int job; /* in a process that plays, its own */
} Contest;

static int first_game_of(const Task *task, int job)
{
    return (int)((int64_t)task->game_count * job / task->jobs);
}

/* ---- In a process that plays */

static void send_detail(const Referee *referee, int number, Verdict verdict)
{
    const Child *child = referee->runner->child;
    Text text = {0};
    if (verdict != VERDICT_WRONG)
        detail_of_end(&text, referee->runner->task, verdict, child->end, child->code);
    if (verdict == VERDICT_NO_OUTPUT)
        text_add(&text,
                 "  An answer is a line whose last word is left, up, right, down or an initial,\n  "
                 "with no stop after it. For other keys, grade with --keys, as in --keys wasd.\n");
    text_format(&text, "  That was in game %d, after %" PRId64 " moves, on this board:\n",
                number + 1, referee->game.moves);
    detail_of_board(&text, &referee->game.board);
    if (verdict != VERDICT_WRONG)
        detail_of_stream(&text, (Span){child->output, child->output + child->output_length},
                         "output, in which no line ends in a move", false);
    detail_of_stream(&text, (Span){child->tail, child->tail + child->tail_length}, "stderr", false);
    worker_send(MESSAGE_DETAIL, text.bytes, text.length);
    text_free(&text);
}

/* The reason comes after a byte for the verdict and one for the obstacle. */
static void send_reason(const Runner *runner)
{
    Text text = {0};
    text_add_byte(&text, (int)runner->verdict);
    text_add_byte(&text, (int)runner->obstacle);
    text_add_span(&text, text_span(&runner->reason));
    worker_send(MESSAGE_REASON, text.bytes, text.length);
    text_free(&text);
}

static void play_games(void *context)
{
    const Contest *contest = context;
    Runner *runner = contest->runner;
    const Task *task = runner->task;
    Referee referee = {.runner = runner};
    bool is_explained[VERDICT_COUNT] = {[VERDICT_PASS] = true};
    Text log = {0};
    runner_branch(runner, contest->job);
    for (int number = first_game_of(task, contest->job);
         number < first_game_of(task, contest->job + 1); number++, log.length = 0) {
        const Scorecard card = referee_play(&referee, number, task->wants_log ? &log : NULL);
        if (!runner_is_ready(runner)) {
            send_reason(runner);
            break;
        }
        worker_send(MESSAGE_SCORECARD, &card, sizeof card);
        if (!is_explained[card.verdict])
            send_detail(&referee, number, card.verdict);
        if (task->wants_log)
            worker_send(MESSAGE_LOG, log.bytes, log.length);
        is_explained[card.verdict] = true;
    }
    text_free(&log);
}

static void work(void *context, int job)
{
    Contest *contest = context;
    contest->job = job;
    const Shielded end = worker_shield(play_games, contest);
    if (end == SHIELDED_NOT_STARTED) {
        runner_fail(contest->runner, errno);
        send_reason(contest->runner);
    }
}

/* ---- In the submission's worker */

static void receive(void *context, Message message)
{
    const Contest *contest = context;
    Runner *runner = contest->runner;
    Share *share = &contest->shares[message.job];
    const Span bytes = {message.bytes, message.bytes + message.length};
    if (message.kind == MESSAGE_SCORECARD) {
        memcpy(&contest->cards[share->next++], message.bytes, sizeof(Scorecard));
        runner_tick(runner);
    } else if (message.kind == MESSAGE_DETAIL) {
        text_add_span(&share->details[contest->cards[share->next - 1].verdict], bytes);
    } else if (message.kind == MESSAGE_LOG) {
        text_add_span(&share->log, bytes);
    } else if (message.kind == MESSAGE_REASON && runner_is_ready(runner)) {
        runner_give_up(runner, (Obstacle)message.bytes[1], "%s", message.bytes + 2);
        runner->verdict = (Verdict)message.bytes[0];
    } else if (message.kind == MESSAGE_END &&
               share->next < first_game_of(runner->task, message.job + 1)) {
        runner_blame_killing(runner);
    }
}

/* Each verdict is shown by the first game that got it. */
static void add_faults(const Contest *contest, Result *result)
{
    const Task *task = contest->runner->task;
    for (int job = 0; job < task->jobs; job++) {
        for (int number = first_game_of(task, job); number < contest->shares[job].next; number++) {
            const Verdict verdict = contest->cards[number].verdict;
            const Mistake mistake = verdict == VERDICT_WRONG ? MISTAKE_NO_MOVE : MISTAKE_NONE;
            if (verdict == VERDICT_PASS || result_example(result, verdict, mistake) != NULL)
                continue;
            Fault *fault = result_add_fault(result, verdict, mistake, number);
            fault->sentence =
                mistake != MISTAKE_NONE ? "Ten answers in a row changed nothing." : NULL;
            text_add_span(&fault->detail, text_span(&contest->shares[job].details[verdict]));
            if (result->mark.verdicts[verdict] > 1)
                text_format(&fault->detail, "  %d games ended in this way.\n",
                            result->mark.verdicts[verdict]);
        }
        text_add_span(&result->log, text_span(&contest->shares[job].log));
    }
}

static void examine(Runner *runner, Result *result)
{
    const Task *task = runner->task;
    Contest contest = {runner, allocate((size_t)task->game_count, sizeof(Scorecard)),
                       allocate((size_t)task->jobs, sizeof(Share)), 0};
    for (int job = 0; job < task->jobs; job++)
        contest.shares[job].next = first_game_of(task, job);
    if (runner_is_ready(runner) &&
        !workers_run(&(Jobs){task->jobs, task->jobs, &contest, work, receive, NULL}))
        runner_fail(runner, errno);
    /* Which games it had finished by then would depend on -j, so none counts. */
    for (int number = 0; number < task->game_count && !runner_is_ready(runner); number++)
        contest.cards[number] = (Scorecard){.verdict = runner->verdict};
    standing_add_up(task, contest.cards, result);
    if (runner_is_ready(runner))
        add_faults(&contest, result);
    for (Share *share = contest.shares; share < contest.shares + task->jobs; share++) {
        text_free(&share->log);
        for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
            text_free(&share->details[verdict]);
    }
    free(contest.shares);
    free(contest.cards);
}

/* A game is named by its number, since a student's report must not give away the seed. */
static void plan(const Task *task, Result *result)
{
    char name[sizeof result->groups->name];
    for (int number = 0; number < task->game_count; number++) {
        snprintf(name, sizeof name, "game-%d", number + 1);
        result_add_group(result, name);
    }
    if (task->rules.target == NO_TARGET)
        result->points = (Phrase){"games were played out"};
    else
        snprintf(result->points.text, sizeof result->points.text, "games reached %" PRId64,
                 task->rules.target);
}

const TaskKind bot_task = {
    .name = "bot",
    .plan = plan,
    .examine = examine,
    .input = "{grid}",
    .timeout = 2000,
    .timeout_hint = "An answer is a whole line that ends in a move, such as left.",
    .ticks = "games played",
    .plays = true,
    .ranks = true,
};
