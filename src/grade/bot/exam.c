/* The grader is the referee: it shows each board, takes a move, and adds the tile.
 * The games are dealt in runs of seeds to workers of their own, which send back a scorecard for
 * each. The result is made from the scorecards alone, so -j cannot change it. */
#include "grade/bot/exam.h"

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "game/keys.h"
#include "game/turn.h"
#include "grade/detail.h"
#include "grade/message.h"
#include "grade/record.h"
#include "grade/run/activity.h"
#include "grade/run/child.h"
#include "grade/run/workers.h"
#include "os/system.h"
#include "play/mistake.h"
#include "play/player.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { STUCK_AFTER = 10, GAME_MILLISECONDS = 10 * 60 * 1000, BAR_WIDTH = 40 };

/* How one game went. It holds no pointer, so it can be sent from one process to another. */
typedef struct {
    Verdict verdict;   /* wrong if the bot was stuck */
    Obstacle obstacle; /* if that is ungraded */
    bool is_lost;      /* no move is left */
    int64_t score, moves;
    int64_t illegal; /* answers that changed nothing */
    Tile max;
} Scorecard;

/* Plays one worker's games. */
typedef struct {
    Runner *runner;
    bool has_answered; /* in any game so far */
    bool reads_to_end; /* it answers only once its stdin is closed, so each move is a start */
    size_t searched;   /* bytes of its output that are known to hold no answer */
    Game game;
} Referee;

/* All the games of one bot. */
typedef struct {
    Runner *runner;
    Scorecard *cards;            /* one for each game */
    int next[WORKERS_MAX];       /* the number of the game that each worker is playing */
    Text logs[WORKERS_MAX];      /* of each worker's games */
    int examples[VERDICT_COUNT]; /* the number of the first game that got each verdict */
    Text details[VERDICT_COUNT]; /* a line with its error, and then what went wrong in that game */
    int job;                     /* in a worker, its own number */
} Contest;

/* ---- One game */

static Direction move_in(const Task *task, Span line)
{
    Span last = {line.end, line.end};
    line = span_trim(line, " \t\r");
    for (Span word; !span_is_empty(word = span_take_word(&line));)
        last = word;
    /* keys_find would also take an initial, but --keys come in place of those. */
    return span_length(last) == 1 ? (Direction)task->keys.directions[(unsigned char)*last.start]
                                  : keys_find(&task->keys, last);
}

/* Takes lines up to the next answer. A bot that has ended may have left off the last line end. */
static Direction take_answer(Referee *referee)
{
    Child *child = referee->runner->child;
    Span rest = {child->output + referee->searched, child->output + child->output_length};
    Direction direction = NO_DIRECTION;
    while (direction == NO_DIRECTION &&
           (child->end == CHILD_EXITED ? !span_is_empty(rest) : span_has(rest, '\n')))
        direction = move_in(referee->runner->task, span_cut(&rest, '\n'));
    referee->searched = (size_t)(rest.start - child->output);
    if (direction != NO_DIRECTION) {
        memmove(child->output, rest.start, span_length(rest));
        child->output_length = span_length(rest);
        referee->searched = 0;
    }
    return direction;
}

/* Gives NO_DIRECTION if the bot has ended or flooded, or is late. */
static Direction await_answer(Referee *referee)
{
    Runner *runner = referee->runner;
    Child *child = runner->child;
    Stopwatch stopwatch = {0};
    Direction direction;
    while ((direction = take_answer(referee)) == NO_DIRECTION && child->end == CHILD_RUNNING &&
           stopwatch_read(&stopwatch, child->process) <= runner->task->timeout) {
        if (child->output_length > CHILD_OUTPUT_MAX)
            child_stop(child, CHILD_FLOODED);
        else
            runner_listen(runner, runner->task->timeout * 1000);
    }
    return direction;
}

/* A bot that has never answered may be waiting for the end of its input, so it gets that too. */
static Direction start_and_ask(Referee *referee, Question question)
{
    Child *child = referee->runner->child;
    runner_start(referee->runner, question, NULL, WIRING_TERMINAL_OUTPUT, referee->reads_to_end);
    referee->searched = 0;
    const Direction direction = await_answer(referee);
    if (direction != NO_DIRECTION || referee->has_answered || child->end != CHILD_RUNNING)
        return direction;
    child_send(child, (Feed){child->unsent.bytes, child->unsent.length, true});
    const Direction late = await_answer(referee);
    referee->reads_to_end = late != NO_DIRECTION;
    return late;
}

static Direction ask(Referee *referee, bool is_first)
{
    const Question question = {.game = &referee->game};
    Runner *runner = referee->runner;
    Child *child = runner->child;
    if (is_first || referee->reads_to_end)
        return start_and_ask(referee, question);
    if (child->end == CHILD_RUNNING) {
        text_drop(&runner->input, runner->input.length - child->unsent.length);
        task_input(runner->task, question, &runner->places, &runner->input, NULL);
        child_send(child, (Feed){runner->input.bytes, runner->input.length, false});
    }
    const Direction direction = await_answer(referee);
    /* A bot that answers only one board exits with 0, and is started again. */
    return direction == NO_DIRECTION && child->end == CHILD_EXITED && child->code == 0
               ? start_and_ask(referee, question)
               : direction;
}

/* Afterwards the referee has the last board, and the runner's child tells how the bot ended. */
static Scorecard play_game(Referee *referee, int number, Text *log)
{
    Runner *runner = referee->runner;
    const Task *task = runner->task;
    Game *game = &referee->game;
    Player player = {.game = game};
    GameRecord record = {.log = task->wants_log ? log : NULL};
    int64_t illegal = 0, in_a_row = 0;
    Direction direction = LEFT;
    game_copy(game, &task->rules);
    game->seed += (uint64_t)number;
    game_begin(game, board_size(&task->rules.board), USUAL_TILES);
    record_start(&record, &task->rules, &game->board);
    runner_renew(runner);
    const int64_t deadline = system_now() + GAME_MILLISECONDS;
    while (in_a_row < STUCK_AFTER && !board_is_dead(&game->board) && game->moves < task->until &&
           system_now() < deadline &&
           (direction = ask(referee, game->moves + illegal == 0)) != NO_DIRECTION) {
        referee->has_answered = true;
        player_play(&player, &(Turn){.direction = direction, .is_random = true}, &(Error){0});
        record_step(&record, &record.game.board, direction, &game->board);
        illegal += !player.slide.moved;
        in_a_row = player.slide.moved ? 0 : in_a_row + 1;
    }
    child_stop(runner->child, CHILD_TIMED_OUT);
    record_close(&record);
    Verdict verdict = in_a_row == STUCK_AFTER ? VERDICT_WRONG : VERDICT_PASS;
    if (direction == NO_DIRECTION) {
        verdict = verdict_of_end(runner->child->end, runner->child->code);
        verdict = verdict == VERDICT_PASS ? VERDICT_NO_OUTPUT : verdict;
    }
    return (Scorecard){verdict,
                       .is_lost = board_is_dead(&game->board),
                       .score = game->score,
                       .moves = game->moves,
                       .illegal = illegal,
                       .max = board_max(&game->board)};
}

static void explain_game(const Referee *referee, int number, Verdict verdict, Text *text)
{
    const Child *child = referee->runner->child;
    if (verdict != VERDICT_WRONG)
        verdict_explain_end(referee->runner->task, verdict, child->end, child->code, text);
    if (verdict == VERDICT_NO_OUTPUT)
        text_add(text,
                 "  An answer is a line whose last word is left, up, right, down or an initial,\n  "
                 "with no stop after it. For other keys, grade with --keys, as in --keys wasd.\n");
    text_format(text, "  That was in game %d, after %" PRId64 " moves, on this board:\n",
                number + 1, referee->game.moves);
    detail_of_board(text, &referee->game.board);
    if (verdict != VERDICT_WRONG)
        detail_of_stream(text, output_of(child), "output, in which no line ends in a move", false);
    detail_of_stream(text, errors_of(child), "stderr", false);
}

/* ---- A worker's share of the games */

static int first_game_of(const Task *task, int job)
{
    return (int)((int64_t)task->game_count * job / task->jobs);
}

/* The message is the scorecard, and then a text that explains its verdict. */
static void send_card(MessageKind kind, Scorecard card, const Text *explanation)
{
    Text text = {0};
    text_add_span(&text, (Span){(const char *)&card, (const char *)(&card + 1)});
    text_add_span(&text, text_span(explanation));
    worker_send((int)kind, text.bytes, text.length);
    text_free(&text);
}

static void send_reason(const Runner *runner)
{
    send_card(MESSAGE_REASON, (Scorecard){runner->verdict, .obstacle = runner->obstacle},
              &runner->reason);
}

static void play_share(void *context)
{
    const Contest *contest = context;
    Runner *runner = contest->runner;
    const int end = first_game_of(runner->task, contest->job + 1);
    Referee referee = {.runner = runner};
    Text log = {0}, detail = {0};
    runner_branch(runner, contest->job);
    for (int number = contest->next[contest->job]; number < end; number++) {
        log.length = detail.length = 0;
        const Scorecard card = play_game(&referee, number, &log);
        if (!runner_is_ready(runner)) {
            send_reason(runner);
            break;
        }
        if (card.verdict != VERDICT_PASS) {
            text_format(&detail, "%s\n", first_error(errors_of(runner->child)).text);
            explain_game(&referee, number, card.verdict, &detail);
        }
        send_card(MESSAGE_SCORECARD, card, &detail);
        worker_send(MESSAGE_LOG, log.bytes, log.length);
    }
    text_free(&log);
    text_free(&detail);
}

static void work(void *context, int job)
{
    Contest *contest = context;
    contest->job = job;
    if (worker_shield(play_share, contest) == SHIELDED_NOT_STARTED) {
        runner_fail(contest->runner, errno);
        send_reason(contest->runner);
    }
}

/* ---- Gathering the scorecards */

static void receive(void *context, Message message)
{
    Contest *contest = context;
    Runner *runner = contest->runner;
    int *next = &contest->next[message.job];
    Span text = {message.bytes, message.bytes + message.length};
    Scorecard card = {0};
    if (message.kind == MESSAGE_SCORECARD || message.kind == MESSAGE_REASON) {
        memcpy(&card, text.start, sizeof card);
        text.start += sizeof card;
    }
    if (message.kind == MESSAGE_SCORECARD) {
        Text *detail = &contest->details[card.verdict];
        if (detail->length == 0 || *next < contest->examples[card.verdict]) {
            contest->examples[card.verdict] = *next;
            detail->length = 0;
            text_add_span(detail, text);
        }
        contest->cards[(*next)++] = card;
        runner_tell(runner, MESSAGE_TICK);
    } else if (message.kind == MESSAGE_LOG) {
        text_add_span(&contest->logs[message.job], text);
    } else if (message.kind == MESSAGE_REASON && card.verdict == VERDICT_UNGRADED) {
        runner_give_up(runner, card.obstacle, "%s", text.start);
    } else if (message.kind == MESSAGE_REASON) {
        runner_blame(runner, card.verdict, "%s", text.start);
    } else if (message.kind == MESSAGE_END &&
               *next < first_game_of(runner->task, message.job + 1)) {
        runner_blame_killing(runner);
    }
}

static Mistake mistake_of(Verdict verdict)
{
    return verdict == VERDICT_WRONG ? MISTAKE_NO_MOVE : MISTAKE_NONE;
}

static const char *end_name(const Scorecard *card)
{
    return card->verdict == VERDICT_WRONG  ? "stuck"
           : card->verdict != VERDICT_PASS ? verdict_name(card->verdict)
           : card->is_lost                 ? "lost"
                                           : "until";
}

/* A game that reached the target earns its point, however it ended. */
static void count_games(const Task *task, const Scorecard *cards, Result *result)
{
    text_add(&result->members, ",\"games\":[");
    for (int number = 0; number < task->game_count; number++) {
        const Scorecard *card = &cards[number];
        MarkGroup *group = &result->groups[number];
        result_count(result, number, card->verdict, mistake_of(card->verdict));
        group->verdict = VERDICT_PASS; /* since `about` tells how it ended */
        if (task->rules.target != NO_TARGET)
            group->state = card->max >= task->rules.target ? GROUP_PASSED : GROUP_FAILED;
        if (task->wants_groups && card->max > 0)
            text_format(&group->about,
                        "Score %" PRId64 " in %" PRId64 " moves, best tile %" PRId64 ", end: %s.\n",
                        card->score, card->moves, card->max, end_name(card));
        if (card->verdict != VERDICT_UNGRADED)
            text_format(&result->members,
                        "%s{\"seed\":\"%" PRIu64 "\",\"score\":%" PRId64 ",\"moves\":%" PRId64
                        ",\"max\":%" PRId64 ",\"illegal\":%" PRId64 ",\"end\":\"%s\"}",
                        number > 0 ? "," : "", task->rules.seed + (uint64_t)number, card->score,
                        card->moves, card->max, card->illegal, end_name(card));
    }
    text_add_byte(&result->members, ']');
}

static void add_up(Standing *standing, const Scorecard *cards, int count)
{
    int64_t sum = 0;
    double squares = 0;
    for (const Scorecard *card = cards; card < cards + count; card++) {
        sum += card->score;
        standing->illegal += card->illegal;
        standing->best = card->score > standing->best ? card->score : standing->best;
        standing->best_tiles[tile_rank(card->max)]++;
    }
    standing->mean = (sum + count / 2) / count;
    for (const Scorecard *card = cards; card < cards + count; card++) {
        const double distance = (double)card->score - (double)sum / count;
        squares += distance * distance;
    }
    /* The rounded square root is found bit by bit, so that libm is not needed. */
    const double variance = count > 1 ? squares / (count - 1) / count : 0;
    for (int64_t bit = INT64_C(1) << 50; bit > 0; bit /= 2) {
        const double least = (double)(standing->error + bit) - 0.5;
        standing->error += least * least <= variance ? bit : 0;
    }
}

static void add_histogram(Text *text, const Standing *standing, int count)
{
    int most = 1, lowest = TILE_MAX_RANK, highest = 0;
    for (int rank = 1; rank <= TILE_MAX_RANK; rank++) {
        if (standing->best_tiles[rank] == 0)
            continue;
        most = standing->best_tiles[rank] > most ? standing->best_tiles[rank] : most;
        lowest = rank < lowest ? rank : lowest;
        highest = rank;
    }
    if (highest > 0)
        text_add(text, "\nBest tile  Games  Or more\n");
    for (int rank = lowest, reached = count - standing->best_tiles[0]; rank <= highest; rank++) {
        const int games = standing->best_tiles[rank];
        text_format(text, "%9" PRId64 "  %5d  %6d%%%s", tile_of_rank(rank), games,
                    percent_of(reached, count), games > 0 ? "  " : "");
        text_repeat(text, "#", (games * BAR_WIDTH + most - 1) / most);
        text_add_byte(text, '\n');
        reached -= games;
    }
}

/* Each verdict is shown by the first game that got it. */
static void add_faults(const Contest *contest, Result *result)
{
    for (Verdict verdict = 0; verdict < VERDICT_PASS; verdict++) {
        const int count = result->mark.verdicts[verdict];
        if (count == 0)
            continue;
        Fault *fault =
            result_add_fault(result, verdict, mistake_of(verdict), contest->examples[verdict]);
        fault->sentence = verdict == VERDICT_WRONG ? "Ten answers in a row changed nothing." : NULL;
        Span detail = text_span(&contest->details[verdict]);
        const Span error = span_cut(&detail, '\n');
        fault->error = phrase("%.*s", (int)span_length(error), error.start);
        text_add_span(&fault->detail, detail);
        if (count > 1)
            text_format(&fault->detail, "  %d games ended in this way.\n", count);
    }
}

void bot_examine(Runner *runner, Result *result)
{
    const Task *task = runner->task;
    Standing *standing = &result->mark.standing;
    Contest contest = {runner, .cards = allocate((size_t)task->game_count, sizeof(Scorecard))};
    for (int job = 0; job < task->jobs; job++)
        contest.next[job] = first_game_of(task, job);
    if (runner_is_ready(runner) &&
        !workers_run(&(Jobs){task->jobs, task->jobs, &contest, work, receive, NULL}))
        runner_fail(runner, errno);
    /* If the bot could not go on, the games that it had finished depend on -j. So none counts. */
    for (int number = 0; number < task->game_count && !runner_is_ready(runner); number++)
        contest.cards[number] = (Scorecard){.verdict = runner->verdict};
    count_games(task, contest.cards, result);
    add_up(standing, contest.cards, task->game_count);
    text_format(&result->summary,
                "\nMean score: %" PRId64 " +/- %" PRId64 " (standard error)\nBest score: %" PRId64
                "\nAnswers that changed nothing: %" PRId64 "\n",
                standing->mean, standing->error, standing->best, standing->illegal);
    add_histogram(&result->summary, standing, task->game_count);
    add_faults(&contest, result);
    bool has_moved = false;
    for (int number = 0; number < task->game_count; number++)
        has_moved |= contest.cards[number].moves > 0;
    if (!has_moved && result->fault_count > 0) {
        result->summary.length = 0;
        result_withhold(result);
    }
    for (int job = 0; job < task->jobs; job++) {
        if (runner_is_ready(runner))
            text_add_span(&result->log, text_span(&contest.logs[job]));
        text_free(&contest.logs[job]);
    }
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        text_free(&contest.details[verdict]);
    free(contest.cards);
}

/* A game is named by its number, since a student's report must not give away the seed. */
void bot_plan(const Task *task, Result *result)
{
    for (int number = 0; number < task->game_count; number++)
        result_add_group(result, task, PHRASE("game-%d", number + 1));
    if (task->rules.target == NO_TARGET)
        result->unit = (Phrase){"games were played out"};
    else
        result->unit = phrase("games reached %" PRId64, task->rules.target);
}
