/* A case is judged in stages, each only if those before it are right: how the program ended, its
 * board, and then its score, status and exit status. play/judge.c names a wrong board's mistake. */
#include "grade/slide/trial.h"

#include "base/escape.h"
#include "base/text.h"
#include "game/board.h"
#include "grade/build/build.h"
#include "grade/detail.h"
#include "play/judge.h"
#include "write/plain.h"
#include "write/template.h"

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
    Board slid;
    board_copy(&slid, before);
    const int64_t points = board_slide(&slid, group_direction(trial->test.group)).points;
    bool is_right = false;
    for (AnswerReading reading = 0; reading < READING_COUNT && !is_right; reading++) {
        answer_read(&answer, output, board_size(before), points, reading);
        is_right =
            answer.has_board && judge_accepts(before, group_direction(trial->test.group),
                                              &(Claim){.board = &answer.board}, spawning_of(task));
        if (is_right || (answer.has_board && !trial->answer.has_board))
            trial->answer = answer;
    }
}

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

static Verdict judge_output(const Task *task, Trial *trial, Span output)
{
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

void trial_judge(Trial *trial, const Task *task, Span output, ChildEnd end, int code)
{
    trial->code = code;
    trial->mistake = MISTAKE_NONE;
    trial->right_for = 0;
    trial->is_unmoved = trial->answer.has_board = false;
    trial->verdict =
        end == CHILD_EXITED ? judge_output(task, trial, output) : verdict_of_end(end, code);
}

bool trial_run(Trial *trial, Runner *runner)
{
    const Child *child = runner->child;
    if (!runner_run(runner, question_of(&trial->test), NULL))
        return false;
    trial_judge(trial, runner->task, output_of(child), child->end, child->code);
    if (trial->verdict == VERDICT_CRASH)
        build_diagnose(runner, errors_of(child));
    return runner_is_ready(runner);
}

/* ---- The shell command that puts one case to a submission again */

/* A template is filled in with these marks for {}, {file} and {tmp}. When the word is quoted, each
 * mark becomes its field again if the grader is to take the word, or else a shell variable. */
static const struct {
    const char *mark, *field, *variable;
} marks[] = {
    {"\001name\002", "{}", ""},
    {"\001file\002", "{file}", "\"$file\""},
    {"\001tmp\002", "{tmp}", "\"$tmp\""},
};
enum { MARK_COUNT = sizeof marks / sizeof *marks };

/* Takes a mark, if one comes first, and returns its index or else MARK_COUNT. */
static int take_mark(Span *rest)
{
    int index = 0;
    while (index < MARK_COUNT && !span_skip(rest, marks[index].mark))
        index++;
    return index;
}

/* Adds a space and the word, quoted for the shell, with a variable in place of each mark. */
static void add_word(Text *text, Span word, void (*escape)(Text *text, Span span))
{
    text_add(text, span_is_empty(word) ? " ''" : " ");
    while (!span_is_empty(word)) {
        Span part = {word.start, word.start};
        int mark = MARK_COUNT;
        while (!span_is_empty(word) && (mark = take_mark(&word)) == MARK_COUNT)
            part.end = ++word.start;
        if (!span_is_empty(part))
            escape(text, part);
        text_add(text, mark < MARK_COUNT ? marks[mark].variable : "");
    }
}

/* The same for a word that the grader will take as a template again. */
static void add_template(Text *text, Span word)
{
    Text template = {0};
    while (!span_is_empty(word)) {
        const int mark = take_mark(&word);
        if (mark < MARK_COUNT) {
            text_add(&template, marks[mark].field);
            continue;
        }
        if (is_one_of(*word.start, "{}\\"))
            text_add_byte(&template, *word.start);
        text_add_byte(&template, *word.start++);
    }
    add_word(text, text_span(&template), escape_shell);
    text_free(&template);
}

/* A program that ran where the grader was started is run directly. Any other is run by the grader
 * again, so that the command is safe to paste. */
static void add_command(Text *text, const Runner *runner, const Case *test)
{
    const Task *task = runner->task;
    const bool is_direct = !runner->has_home;
    const bool needs_file =
        is_direct ? task_uses(task, "file") : template_has_field(task->input, "file");
    const bool needs_tmp =
        is_direct ? task_uses(task, "tmp") : template_has_field(task->input, "tmp");
    Places places = {runner->submission.bytes, marks[1].mark, marks[2].mark};
    Text word = {0};
    text_add(text, "  To repeat it:\n    ");
    if (needs_file)
        text_add(text, "file=$(mktemp); ");
    if (needs_tmp)
        text_add(text, "tmp=$(mktemp -d); ");
    text_add(text, "printf %b");
    task_input(task, question_of(test), &places, &word, NULL);
    add_word(text, text_span(&word), escape_printf);
    text_add(text, needs_file ? " >\"$file\"; <\"$file\"" : " |");
    if (!is_direct) {
        add_word(text, span_of(task->program), escape_shell);
        text_add(text, " grade --run");
        if (task->isolates != task->has_submissions)
            text_add(text, task->isolates ? " --isolate" : " --no-isolate");
        if (task->with != NULL) {
            text_add(text, " --with");
            add_word(text, span_of(task->with), escape_shell);
        }
        if (task->has_submissions)
            add_word(text, text_span(&runner->submission), escape_shell);
        if (!task->builds)
            text_add(text, " --");
        places.submission = marks[0].mark;
    }
    for (char *const *argument = task->command; *argument != NULL && (is_direct || !task->builds);
         argument++) {
        word.length = 0;
        task_word(task, *argument, question_of(test), &places, &word, NULL);
        if (is_direct)
            add_word(text, text_span(&word), escape_shell);
        else
            add_template(text, text_span(&word));
    }
    text_add_byte(text, '\n');
    text_free(&word);
}

/* ---- What went wrong */

static void add_mistake(Text *text, const Task *task, const Trial *trial)
{
    const Answer *answer = &trial->answer;
    if (trial->mistake == MISTAKE_WRONG_SCORE && answer->has_score)
        text_format(text, "  This move scores %" PRId64 ", and the program said %" PRId64 ".\n",
                    trial->points, answer->score);
    else if (trial->mistake == MISTAKE_WRONG_SCORE)
        text_format(text, "  This move scores %" PRId64 ", and no score was found in the output.\n",
                    trial->points);
    else if (trial->mistake == MISTAKE_WRONG_EXIT)
        text_format(text, "  It should be %d, and it was %d.\n", (int)trial->outcome, trial->code);
    else if (task->checks[CHECK_SPAWN] && mistake_stage(trial->mistake) != STAGE_REPORT &&
             board_can_slide(&trial->test.game.board, group_direction(trial->test.group)))
        text_add(text, "  One new 2 or 4 is expected too, on any empty cell.\n");
    else if (!task->checks[CHECK_SPAWN] && trial->mistake == MISTAKE_TILE_GAINED)
        text_add(text, "  If the task is to add a new tile, grade with --check spawn.\n");
}

static void add_trouble(Text *text, const Task *task, Verdict verdict, const Child *child)
{
    enum { EXCERPT_MAX = 1024 };
    const bool shows_output = verdict == VERDICT_UNREADABLE || verdict == VERDICT_FLOOD;
    Span shown = shows_output ? output_of(child) : errors_of(child);
    shown.start = span_length(shown) > EXCERPT_MAX ? shown.end - EXCERPT_MAX : shown.start;
    task_explain_end(task, verdict, child->end, child->code, text);
    if (verdict == VERDICT_UNREADABLE)
        text_format(text, "  It must print %d rows of %d numbers%s.\n", task->suite.rows,
                    task->suite.columns,
                    task->exact                  ? ", with one space between, and nothing else"
                    : task->checks[CHECK_TOKENS] ? ", and nothing else"
                                                 : "");
    detail_of_stream(text, shown, shows_output ? "output" : "stderr", shows_output && task->exact);
}

void trial_explain(const Trial *trial, const Runner *runner, Fault *fault)
{
    const Case *test = &trial->test;
    if (trial->verdict == VERDICT_WRONG) {
        fault_set_move(fault, &test->game.board, group_direction(test->group),
                       &trial->answer.board);
        add_mistake(&fault->detail, runner->task, trial);
    } else {
        add_trouble(&fault->detail, runner->task, trial->verdict, runner->child);
    }
    add_command(&fault->detail, runner, test);
}
