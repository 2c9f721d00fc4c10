#include "grade/explain.h"

#include "base/escape.h"
#include "grade/repeat.h"
#include "write/compare.h"

#include <inttypes.h>

enum { EXCERPT_LINES = 6, EXCERPT_WIDTH = 160 };

const char *verdict_sentence(Verdict verdict)
{
    static const char sentences[VERDICT_COUNT][64] = {
        [VERDICT_NOT_RUN] = "The program could not be built or started.",
        [VERDICT_TIMEOUT] = "The program did not end in time.",
        [VERDICT_FLOOD] = "The program printed more than 1 MiB.",
        [VERDICT_CRASH] = "The program ended in an error.",
        [VERDICT_UNREADABLE] = "The output is not a board in the form that was asked for.",
        [VERDICT_NO_OUTPUT] = "The program printed nothing.",
    };
    return sentences[verdict];
}

static void add_command(Text *text, const Graded *graded, const Case *test)
{
    text_add(text, "  To repeat it:\n    ");
    repeat_write(text, graded->runner, graded->program, test);
    text_add_byte(text, '\n');
}

static void add_detail(Text *text, const Task *task, const Trial *trial, bool is_board_right)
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
    else if (task->checks[CHECK_SPAWN] && !is_board_right &&
             board_can_slide(&trial->test.game.board, group_direction(trial->test.group)))
        text_add(text, "  One new 2 or 4 is expected too, on any empty cell.\n");
    else if (!task->checks[CHECK_SPAWN] && trial->mistake == MISTAKE_TILE_GAINED)
        text_add(text, "  If the task is to add a new tile, grade with --check spawn.\n");
}

void explain_mistake(Text *text, const Graded *graded)
{
    const Trial *trial = &graded->result->wrong;
    const Mark *mark = &graded->result->mark;
    if (mark->mistake_count == 0)
        return;
    const Board *before = &trial->test.game.board;
    const Direction direction = group_direction(trial->test.group);
    Board expected;
    Text title = {0};
    board_copy(&expected, before);
    board_slide(&expected, direction);
    /* Where only the score or the status is wrong, the program's own new tile is right. */
    const bool is_board_right = mistake_stage(trial->mistake) == STAGE_REPORT;
    text_format(&title, "%s on", direction_name(direction));
    text_format(text, "\n%s: %s\n\n", mistake_name(mark->mistakes[0]),
                mistake_sentence(mark->mistakes[0]));
    const Panel panels[] = {{text_string(&title), before},
                            {"expected", is_board_right ? &trial->answer.board : &expected},
                            {"actual", &trial->answer.board}};
    compare_write(text, panels, 3, graded->color);
    text_add_byte(text, '\n');
    add_detail(text, graded->runner->task, trial, is_board_right);
    add_command(text, graded, &trial->test);
    text_free(&title);
}

static void add_lines(Text *text, Span rest, bool shows_ends)
{
    while (!span_is_empty(rest)) {
        const bool has_end = span_has(rest, '\n');
        Span line = span_cut(&rest, '\n');
        line.end = span_length(line) > EXCERPT_WIDTH ? line.start + EXCERPT_WIDTH : line.end;
        text_add(text, "    ");
        escape_terminal(text, line);
        text_add(text, shows_ends && has_end ? "$\n" : "\n");
    }
}

static void add_excerpt(Text *text, const Trial *trial, const char *stream, bool shows_ends)
{
    Span rest = {trial->excerpt, trial->excerpt + trial->excerpt_length};
    if (span_is_empty(span_trim(rest, " \r\n")))
        return;
    const char *start = rest.end - 1;
    for (int lines = 0; start > rest.start && (start[-1] != '\n' || ++lines < EXCERPT_LINES);)
        start--;
    text_format(text, "  The end of its %s%s:\n", stream,
                shows_ends ? ", with $ for each line end" : "");
    add_lines(text, (Span){start, rest.end}, shows_ends);
}

static void add_cause(Text *text, const Task *task, const Trial *trial)
{
    if (trial->verdict == VERDICT_NOT_RUN)
        text_format(text, "  %s. %s\n", strerror(trial->code),
                    task->builds ? "Check its name."
                                 : "Check the command, or leave it out to have the sources built.");
    else if (trial->verdict == VERDICT_TIMEOUT)
        text_format(text, "  It had %g s. Does it loop at the end of its input?\n",
                    (double)task->timeout / 1000);
    else if (trial->end == CHILD_SIGNALLED)
        text_format(text, "  It was killed by signal %d (%s).\n", trial->code,
                    child_signal_name(trial->code));
    else if (trial->verdict == VERDICT_CRASH)
        text_format(text, "  Its exit status was %d.\n", trial->code);
    else if (trial->verdict == VERDICT_UNREADABLE)
        text_format(text, "  It must print %d rows of %d numbers%s.\n", task->suite.rows,
                    task->suite.columns,
                    task->exact                  ? ", with one space between, and nothing else"
                    : task->checks[CHECK_TOKENS] ? ", and nothing else"
                                                 : "");
}

void explain_trouble(Text *text, const Graded *graded, Verdict verdict)
{
    const Runner *runner = graded->runner;
    const Trial *trial = &graded->result->firsts[verdict];
    text_format(text, "\n%s: %s\n", verdict_name(verdict), verdict_sentence(verdict));
    if (runner->state == RUNNER_UNBUILT) {
        add_lines(text, text_span(&runner->reason), false);
        return;
    }
    if (runner->state == RUNNER_KILLED) {
        text_add(text, "  It killed or stopped the process that ran it.\n");
        return;
    }
    add_cause(text, runner->task, trial);
    const bool shows_output = verdict == VERDICT_UNREADABLE || verdict == VERDICT_FLOOD;
    add_excerpt(text, trial, shows_output ? "output" : "stderr",
                shows_output && runner->task->exact);
    add_command(text, graded, &trial->test);
}
