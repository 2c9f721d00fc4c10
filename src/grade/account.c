#include "grade/account.h"

enum { EXAMPLES_MAX = 3, EXCERPT_LINES = 6, EXCERPT_WIDTH = 320 };

static void add_heading(Text *text, Verdict verdict, Mistake mistake, const char *sentence)
{
    const bool is_mistake = verdict == VERDICT_WRONG;
    text_format(text, "%s: %s\n", is_mistake ? mistake_name(mistake) : verdict_name(verdict),
                sentence != NULL ? sentence
                : is_mistake     ? mistake_sentence(mistake)
                                 : verdict_sentence(verdict));
}

/* Where only the score or the status is wrong, the program's own new tile is right. */
static void add_boards(Text *text, const Fault *fault, bool color)
{
    Board slid;
    Text title = {0};
    board_copy(&slid, &fault->before);
    board_slide(&slid, fault->direction);
    text_format(&title, "%s on", direction_name(fault->direction));
    const Panel before = {text_string(&title), &fault->before}, expected = {"expected", &slid};
    text_add_byte(text, '\n');
    if (mistake_stage(fault->mistake) != STAGE_REPORT)
        compare_write(text, (Panel[]){before, expected, {"actual", &fault->after}}, 3, color);
    else if (board_equal(&fault->before, &fault->after))
        compare_write(text, (Panel[]){before, expected}, 2, color);
    else
        compare_write(text, (Panel[]){before, {"gave, rightly", &fault->after}}, 2, color);
    text_add_byte(text, '\n');
    text_free(&title);
}

static void add_fault(Text *text, const Fault *fault, bool color)
{
    text_add_byte(text, '\n');
    add_heading(text, fault->verdict, fault->mistake, fault->sentence);
    if (fault->direction != NO_DIRECTION)
        add_boards(text, fault, color);
    text_add_span(text, text_span(&fault->detail));
}

static void add_mistakes(Text *text, const Result *result, bool color)
{
    for (int index = 0, named = 0; index < result->mark.mistake_count; index++) {
        const Mistake mistake = result->mark.mistakes[index];
        const Fault *fault = result_example(result, VERDICT_WRONG, mistake);
        if (fault != NULL && named == 0 && index < EXAMPLES_MAX) {
            add_fault(text, fault, color);
        } else if (named++ < EXAMPLES_MAX) {
            text_add(text, named == 1 ? "\nLess often:\n  " : "  ");
            add_heading(text, VERDICT_WRONG, mistake, NULL);
        }
    }
}

void account_write(Text *text, const Result *result, bool color)
{
    const Mark *mark = &result->mark;
    if (mark->verdict == VERDICT_UNGRADED)
        text_format(text, "%s\n", obstacle_name(mark->obstacle));
    else
        text_format(text, "%d of %d %s\n", mark->earned, mark->total, result->points.text);
    text_add_span(text, text_span(&result->summary));
    add_mistakes(text, result, color);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        const Fault *fault = result_example(result, verdict, MISTAKE_NONE);
        if (fault != NULL)
            add_fault(text, fault, color);
    }
}

void account_write_group(Text *text, const Result *result, int group)
{
    const Group *told = &result->groups[group];
    text_add_span(text, text_span(&told->about));
    const size_t length = text->length;
    for (int index = 0; index < result->fault_count; index++)
        if (result->faults[index].group == group)
            add_fault(text, &result->faults[index], false);
    if (told->state == GROUP_UNREACHED)
        text_add(text, "Play did not reach this, so it does not count.\n");
    else if (told->verdict != VERDICT_PASS && text->length == length)
        add_heading(text, told->verdict, told->mistake, NULL);
}

void detail_of_end(Text *text, const Task *task, Verdict verdict, ChildEnd end, int code)
{
    if (verdict == VERDICT_TIMEOUT)
        text_format(text, "  It had %g s. %s\n", (double)task->timeout / 1000,
                    task->kind->timeout_hint);
    else if (end == CHILD_SIGNALLED)
        text_format(text, "  It was killed by signal %d (%s).\n", code, child_signal_name(code));
    else if (verdict == VERDICT_CRASH)
        text_format(text, "  Its exit status was %d.\n", code);
}

void detail_of_lines(Text *text, Span lines, bool shows_ends)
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

void detail_of_stream(Text *text, Span output, const char *stream, bool shows_ends)
{
    if (span_is_empty(span_trim(output, " \r\n")))
        return;
    const char *start = output.end - 1;
    for (int lines = 0; start > output.start && (start[-1] != '\n' || ++lines < EXCERPT_LINES);)
        start--;
    text_format(text, "  The end of its %s%s:\n", stream,
                shows_ends ? ", with $ for each line end" : "");
    detail_of_lines(text, (Span){start, output.end}, shows_ends);
}

void detail_of_board(Text *text, const Board *board)
{
    compare_write(text, &(Panel){"", board}, 1, false);
    text_add_byte(text, '\n');
}
