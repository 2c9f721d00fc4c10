#include "grade/bot/referee.h"

#include "grade/record.h"

enum { STUCK_AFTER = 10 };

static Direction move_in(const Task *task, Span line)
{
    Span last = {line.end, line.end};
    line = span_trim(line, " \t\r");
    for (Span word; !span_is_empty(word = span_take_word(&line));)
        last = word;
    /* --keys take the place of the initials. */
    const Direction direction = keys_find(&task->keys, last);
    return span_length(last) == 1 ? (Direction)task->keys.directions[(unsigned char)*last.start]
                                  : direction;
}

/* Takes lines up to the next answer. A bot that has ended may have left off the last line end. */
static Direction take_answer(Referee *referee)
{
    Child *child = referee->runner->child;
    Span rest = {child->output + referee->taken, child->output + child->output_length};
    Direction direction = NO_DIRECTION;
    while (direction == NO_DIRECTION &&
           (child->end == CHILD_EXITED ? !span_is_empty(rest) : span_has(rest, '\n')))
        direction = move_in(referee->runner->task, span_cut(&rest, '\n'));
    referee->taken = (size_t)(rest.start - child->output);
    if (direction != NO_DIRECTION) {
        memmove(child->output, rest.start, span_length(rest));
        child->output_length = span_length(rest);
        referee->taken = 0;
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
           stopwatch_read(&stopwatch, child) <= runner->task->timeout) {
        if (child->output_length > CHILD_OUTPUT_MAX)
            child_stop(child, CHILD_FLOODED);
        else
            runner_listen(runner, runner->task->timeout * 1000);
    }
    return direction;
}

static Direction start_and_ask(Referee *referee, Question question)
{
    Child *child = referee->runner->child;
    runner_start(referee->runner, question, NULL, WIRING_TERMINAL_OUTPUT, referee->reads_to_end);
    referee->taken = 0;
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
    const Question question = {&referee->game, NO_DIRECTION};
    const Child *child = referee->runner->child;
    if (is_first || referee->reads_to_end)
        return start_and_ask(referee, question);
    if (child->end == CHILD_RUNNING)
        runner_ask(referee->runner, question);
    const Direction direction = await_answer(referee);
    /* One that answers a single board may exit just as the next is written. */
    return direction == NO_DIRECTION && child->end == CHILD_EXITED && child->code == 0
               ? start_and_ask(referee, question)
               : direction;
}

static Verdict verdict_of_silence(Runner *runner)
{
    Child *child = runner->child;
    child_stop(child, CHILD_TIMED_OUT);
    const Verdict verdict = verdict_of_end(child->end, child->code);
    if (verdict == VERDICT_CRASH)
        runner_diagnose(runner, (Span){child->tail, child->tail + child->tail_length});
    return verdict == VERDICT_PASS ? VERDICT_NO_OUTPUT : verdict;
}

Scorecard referee_play(Referee *referee, int number, Text *log)
{
    Runner *runner = referee->runner;
    const Task *task = runner->task;
    Game *game = &referee->game;
    Scorecard card = {.verdict = VERDICT_PASS};
    Player player = {.game = game};
    Record record = {.log = log};
    game_copy(game, &task->rules);
    game->seed += (uint64_t)number;
    game_begin(game, board_size(&task->rules.board), USUAL_TILES);
    record_start(&record, &task->rules, &game->board);
    runner_renew(runner);
    for (int64_t in_vain = 0; card.verdict == VERDICT_PASS && !board_is_dead(&game->board) &&
                              game->moves < task->until;) {
        const Direction direction = ask(referee, game->moves + card.illegal == 0);
        if (direction == NO_DIRECTION) {
            card.verdict = verdict_of_silence(runner);
            break;
        }
        referee->has_answered = true;
        player_play(&player, &(Turn){.direction = direction, .is_random = true}, &(Error){0});
        record_step(&record, direction, &game->board);
        card.illegal += !player.slide.moved;
        in_vain = player.slide.moved ? 0 : in_vain + 1;
        card.verdict = in_vain == STUCK_AFTER ? VERDICT_WRONG : VERDICT_PASS;
    }
    child_stop(runner->child, CHILD_TIMED_OUT);
    record_close(&record);
    return (Scorecard){card.verdict, board_is_dead(&game->board), game->score, game->moves,
                       card.illegal, board_max(&game->board)};
}
