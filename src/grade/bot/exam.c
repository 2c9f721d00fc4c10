/* Grades a bot. Its games are dealt in runs of seeds to processes of their own, which send back a
 * scorecard for each. The result is made from those alone, so -j cannot change it. */
#include "grade/bot/standing.h"
#include "grade/evidence.h"
#include "os/file.h"
#include "os/workers.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

/* What a process sends for a game. The two texts follow it. */
typedef struct {
    Scorecard card;
    bool has_failed; /* the runner; the evidence is then its reason */
    size_t evidence_length, log_length;
} Dispatch;

typedef struct {
    Runner *runner;
    int job, descriptor; /* in the process of one job */
    Text inboxes[WORKERS_MAX];
} Contest;

static void add_evidence(Text *text, const Referee *referee, int number, Verdict verdict)
{
    const Child *child = referee->runner->child;
    if (verdict == VERDICT_WRONG)
        text_format(text, "\n%s: Ten answers in a row changed nothing.\n",
                    mistake_name(MISTAKE_NO_MOVE));
    else if (!evidence_trouble(text, referee->runner, verdict, child->end, child->code) ||
             verdict == VERDICT_NOT_RUN)
        return;
    if (verdict == VERDICT_NO_OUTPUT)
        text_add(text,
                 "  An answer is a line whose last word is left, up, right, down or an initial,\n  "
                 "with no stop after it. For other keys, grade with --keys, as in --keys wasd.\n");
    text_format(text, "  That was in game %d, after %" PRId64 " moves, on this board:\n",
                number + 1, referee->game.moves);
    evidence_board(text, &referee->game.board, false);
    if (verdict != VERDICT_WRONG)
        evidence_excerpt(text, (Span){child->output, child->output + child->output_length},
                         "output, in which no line ends in a move", false);
    evidence_excerpt(text, (Span){child->tail, child->tail + child->tail_length}, "stderr", false);
}

static int first_game_of(const Task *task, int job)
{
    return (int)((int64_t)task->game_count * job / task->jobs);
}

static void play_games(void *context)
{
    const Contest *contest = context;
    Runner *runner = contest->runner;
    const Task *task = runner->task;
    Referee referee = {.runner = runner};
    bool is_explained[VERDICT_COUNT] = {[VERDICT_PASS] = true};
    Text evidence = {0}, log = {0};
    runner_branch(runner, contest->job);
    for (int number = first_game_of(task, contest->job);
         number < first_game_of(task, contest->job + 1) && runner->state != RUNNER_FAILED;
         number++) {
        evidence.length = log.length = 0;
        const Scorecard card = referee_play(&referee, number, task->wants_log ? &log : NULL);
        if (runner->state == RUNNER_FAILED)
            text_add_span(&evidence, text_span(&runner->reason));
        else if (!is_explained[card.verdict])
            add_evidence(&evidence, &referee, number, card.verdict);
        is_explained[card.verdict] = true;
        const Dispatch dispatch = {card, runner->state == RUNNER_FAILED, evidence.length,
                                   log.length};
        file_write(contest->descriptor, (const char *)&dispatch, sizeof dispatch);
        file_write(contest->descriptor, evidence.bytes, evidence.length);
        file_write(contest->descriptor, log.bytes, log.length);
    }
    text_free(&evidence);
    text_free(&log);
}

static void work(void *context, int job, int descriptor)
{
    Contest *contest = context;
    contest->job = job;
    contest->descriptor = descriptor;
    if (worker_shield(play_games, contest) == SHIELDED_NOT_STARTED) {
        runner_give_up(contest->runner, errno);
        const Text *reason = &contest->runner->reason;
        file_write(descriptor,
                   (const char *)&(Dispatch){.has_failed = true, .evidence_length = reason->length},
                   sizeof(Dispatch));
        file_write(descriptor, reason->bytes, reason->length);
    }
}

static void receive(void *context, int job, const char *bytes, size_t length)
{
    text_add_span(&((Contest *)context)->inboxes[job], (Span){bytes, bytes + length});
}

/* Returns how many scorecards there are. `evidence` gets that of each verdict's first game. */
static int unpack(const Contest *contest, Scorecard *cards, Span evidence[VERDICT_COUNT], Text *log)
{
    Runner *runner = contest->runner;
    Dispatch dispatch;
    int count = 0;
    for (int job = 0; job < runner->task->jobs; job++) {
        for (Span rest = text_span(&contest->inboxes[job]); span_length(rest) >= sizeof dispatch;) {
            memcpy(&dispatch, rest.start, sizeof dispatch);
            rest.start += sizeof dispatch;
            if (span_length(rest) < dispatch.evidence_length + dispatch.log_length)
                break;
            const Span told = {rest.start, rest.start + dispatch.evidence_length};
            if (dispatch.has_failed) {
                runner->state = RUNNER_FAILED;
                text_add_span(&runner->reason, told);
                return count;
            }
            cards[count++] = dispatch.card;
            if (span_is_empty(evidence[dispatch.card.verdict]))
                evidence[dispatch.card.verdict] = told;
            rest.start = told.end + dispatch.log_length;
            text_add_span(log, (Span){told.end, rest.start});
        }
    }
    return count;
}

static void examine(Runner *runner, Result *result)
{
    const Task *task = runner->task;
    Contest contest = {.runner = runner};
    Scorecard *cards = allocate((size_t)task->game_count, sizeof *cards);
    Span evidence[VERDICT_COUNT] = {0};
    Text unplayed = {0};
    if (runner->state == RUNNER_READY &&
        !workers_run(&(Jobs){task->jobs, task->jobs, &contest, work, receive, NULL}))
        runner_give_up(runner, errno);
    if (unpack(&contest, cards, evidence, &result->log) < task->game_count &&
        runner->state != RUNNER_FAILED) {
        /* Which games it had finished before it killed its referee would depend on -j. */
        runner->state = runner->state == RUNNER_READY ? RUNNER_KILLED : runner->state;
        const Verdict verdict = runner->state == RUNNER_KILLED ? VERDICT_CRASH : VERDICT_NOT_RUN;
        for (int number = 0; number < task->game_count; number++)
            cards[number] = (Scorecard){.verdict = verdict};
        evidence_trouble(&unplayed, runner, verdict, CHILD_NOT_STARTED, 0);
        evidence[verdict] = text_span(&unplayed);
        result->log.length = 0;
    }
    standing_explain(task, cards, evidence, result);
    for (int job = 0; job < task->jobs; job++)
        text_free(&contest.inboxes[job]);
    text_free(&unplayed);
    free(cards);
}

const TaskKind bot_task = {
    .name = "bot",
    .examine = examine,
    .input = "{grid}",
    .timeout = 2000,
    .timeout_hint = "An answer is a whole line that ends in a move, such as left.",
    .ticks = "games played",
    .plays = true,
    .ranks = true,
};
