#include "grade/slide/explain.h"

#include "grade/account.h"

#include <inttypes.h>

/* ---- The shell command that puts one case to a submission again */

/* These stand in for {}, {file} and {tmp} until a word has been quoted. */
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

/* For the shell, which has a variable for each mark. */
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

/* For the grader, which takes the word as a template again. */
static void add_template(Text *text, Span word)
{
    Text template = {0};
    while (!span_is_empty(word)) {
        const int mark = take_mark(&word);
        if (mark < MARK_COUNT) {
            text_add(&template, marks[mark].field);
            continue;
        }
        text_repeat(&template, (const char[]){*word.start, '\0'},
                    1 + is_one_of(*word.start, "{}\\"));
        word.start++;
    }
    add_word(text, text_span(&template), escape_shell);
    text_free(&template);
}

static bool input_has(const Task *task, bool is_direct, const char *field)
{
    return is_direct ? task_uses(task, field) : template_has_field(task->input, field);
}

/* What was built or isolated is run by the grader again, so that it is safe to paste. */
static void add_command(Text *text, const Runner *runner, const Case *test)
{
    const Task *task = runner->task;
    const bool is_direct = runner->origin.length == 0;
    Places places = {runner->submission.bytes, marks[1].mark, marks[2].mark};
    Text word = {0};
    text_add(text, "  To repeat it:\n    ");
    text_repeat(text, "file=$(mktemp); ", input_has(task, is_direct, "file"));
    text_repeat(text, "tmp=$(mktemp -d); ", input_has(task, is_direct, "tmp"));
    text_add(text, "printf %b");
    task_input(task, question_of(test), &places, &word, NULL);
    add_word(text, text_span(&word), escape_printf);
    text_add(text, input_has(task, is_direct, "file") ? " >\"$file\"; <\"$file\"" : " |");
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
        text_repeat(text, " --", !task->builds);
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
        text_format(text,
                    "  This move scores %" PRId64 ", and no number came after the word 'score'.\n",
                    trial->points);
    else if (trial->mistake == MISTAKE_WRONG_EXIT)
        text_format(text, "  It should be %d, and it was %d.\n", (int)trial->outcome, trial->code);
    else if (task->checks[CHECK_SPAWN] && mistake_stage(trial->mistake) != STAGE_REPORT &&
             board_can_slide(&trial->test.game.board, group_direction(trial->test.group)))
        text_add(text, "  One new 2 or 4 is expected too, on any empty cell.\n");
    else if (!task->checks[CHECK_SPAWN] && trial->mistake == MISTAKE_TILE_GAINED)
        text_add(text, "  If the task is to add a new tile, grade with --check spawn.\n");
}

static void add_trouble(Text *text, const Task *task, const Trial *trial)
{
    const bool shows_output =
        trial->verdict == VERDICT_UNREADABLE || trial->verdict == VERDICT_FLOOD;
    detail_of_end(text, task, trial->verdict, trial->end, trial->code);
    if (trial->verdict == VERDICT_UNREADABLE)
        text_format(text, "  It must print %d rows of %d numbers%s.\n", task->suite.rows,
                    task->suite.columns,
                    task->exact                  ? ", with one space between, and nothing else"
                    : task->checks[CHECK_TOKENS] ? ", and nothing else"
                                                 : "");
    detail_of_stream(text, (Span){trial->excerpt, trial->excerpt + trial->excerpt_length},
                     shows_output ? "output" : "stderr", shows_output && task->exact);
}

void explain_trial(Result *result, const Runner *runner, const Trial *trial, Mistake mistake,
                   int group)
{
    Fault *fault = result_add_fault(result, trial->verdict, mistake, group);
    if (trial->verdict == VERDICT_WRONG) {
        fault->direction = group_direction(trial->test.group);
        board_copy(&fault->before, &trial->test.game.board);
        board_copy(&fault->after, &trial->answer.board);
        add_mistake(&fault->detail, runner->task, trial);
    } else {
        add_trouble(&fault->detail, runner->task, trial);
    }
    add_command(&fault->detail, runner, &trial->test);
}
