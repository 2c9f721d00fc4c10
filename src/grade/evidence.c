#include "grade/evidence.h"

#include "base/escape.h"
#include "write/compare.h"
#include "write/json.h"

enum { EXCERPT_LINES = 6, EXCERPT_WIDTH = 320 };

void evidence_lines(Text *text, Span lines, bool shows_ends)
{
    while (!span_is_empty(lines)) {
        const bool has_end = span_has(lines, '\n');
        Span line = span_cut(&lines, '\n');
        line.end -= !shows_ends && !span_is_empty(line) && line.end[-1] == '\r';
        line.end = span_length(line) > EXCERPT_WIDTH ? line.start + EXCERPT_WIDTH : line.end;
        text_repeat(text, "    ", shows_ends || !span_is_empty(line));
        escape_terminal(text, line);
        text_add(text, shows_ends && has_end ? "$\n" : "\n");
    }
}

void evidence_excerpt(Text *text, Span output, const char *stream, bool shows_ends)
{
    if (span_is_empty(span_trim(output, " \r\n")))
        return;
    const char *start = output.end - 1;
    for (int lines = 0; start > output.start && (start[-1] != '\n' || ++lines < EXCERPT_LINES);)
        start--;
    text_format(text, "  The end of its %s%s:\n", stream,
                shows_ends ? ", with $ for each line end" : "");
    evidence_lines(text, (Span){start, output.end}, shows_ends);
}

bool evidence_trouble(Text *text, const Runner *runner, Verdict verdict, ChildEnd end, int code)
{
    text_format(text, "\n%s: %s\n", verdict_name(verdict), verdict_sentence(verdict));
    if (runner->state == RUNNER_UNBUILT)
        evidence_lines(text, text_span(&runner->reason), false);
    else if (runner->state == RUNNER_KILLED)
        text_add(text, "  It killed or stopped the process that ran it.\n");
    else if (verdict == VERDICT_NOT_RUN)
        text_format(text, "  %s. %s\n", strerror(code),
                    runner->task->builds
                        ? "Check its name."
                        : "Check the command, or leave it out to have the sources built.");
    else if (verdict == VERDICT_TIMEOUT)
        text_format(text, "  It had %g s. %s\n", (double)runner->task->timeout / 1000,
                    runner->task->kind->timeout_hint);
    else if (end == CHILD_SIGNALLED)
        text_format(text, "  It was killed by signal %d (%s).\n", code, child_signal_name(code));
    else if (verdict == VERDICT_CRASH)
        text_format(text, "  Its exit status was %d.\n", code);
    return runner->state == RUNNER_READY;
}

void evidence_example(Text *text, Example example, bool color)
{
    Board expected;
    Text title = {0};
    board_copy(&expected, example.before);
    board_slide(&expected, example.direction);
    /* Where only the score or the status is wrong, the program's own new tile is right. */
    const bool is_board_right = mistake_stage(example.mistake) == STAGE_REPORT;
    text_format(&title, "%s on", direction_name(example.direction));
    text_format(text, "\n%s: %s\n\n", mistake_name(example.mistake),
                mistake_sentence(example.mistake));
    const Panel before = {text_string(&title), example.before};
    if (is_board_right && board_equal(example.before, example.actual))
        compare_write(text, (Panel[]){before, {"expected", &expected}}, 2, color);
    else if (is_board_right)
        compare_write(text, (Panel[]){before, {"gave, rightly", example.actual}}, 2, color);
    else
        compare_write(text, (Panel[]){before, {"expected", &expected}, {"actual", example.actual}},
                      3, color);
    text_add_byte(text, '\n');
    text_free(&title);
}

void evidence_example_json(Text *text, Example example)
{
    Board expected;
    board_copy(&expected, example.before);
    board_slide(&expected, example.direction);
    text_add(text, ",\"example\":{\"board\":");
    lists_write(text, example.before);
    text_format(text, ",\"direction\":\"%s\",\"expected\":", direction_name(example.direction));
    lists_write(text, &expected);
    text_add(text, ",\"actual\":");
    lists_write(text, example.actual);
    text_add_byte(text, '}');
}

void evidence_board(Text *text, const Board *board, bool color)
{
    compare_write(text, &(Panel){"", board}, 1, color);
    text_add_byte(text, '\n');
}
