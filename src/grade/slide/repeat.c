#include "grade/slide/repeat.h"

#include "base/escape.h"

/* These stand in for {file} and {tmp} until a word has been quoted. */
#define FILE_MARK "\001file\002"
#define DIRECTORY_MARK "\001tmp\002"

/* Takes the text up to the next mark, and the mark. Returns the shell's word for that, or "". */
static const char *take_part(Span *rest, Span *part)
{
    for (*part = (Span){rest->start, rest->start}; !span_is_empty(*rest);
         part->end = ++rest->start) {
        if (span_skip(rest, FILE_MARK))
            return "\"$file\"";
        if (span_skip(rest, DIRECTORY_MARK))
            return "\"$tmp\"";
    }
    return "";
}

static void add_word(Text *text, Span word, void (*escape)(Text *text, Span span))
{
    text_add(text, span_is_empty(word) ? " ''" : " ");
    for (Span part; !span_is_empty(word);) {
        const char *variable = take_part(&word, &part);
        if (!span_is_empty(part))
            escape(text, part);
        text_add(text, variable);
    }
}

void repeat_write(Text *text, const Runner *runner, const Case *test)
{
    const Task *task = runner->task;
    const Places places = {runner->submission.bytes, FILE_MARK, DIRECTORY_MARK};
    Text word = {0};
    text_repeat(text, "file=$(mktemp); ", task_uses(task, "{file}"));
    text_repeat(text, "tmp=$(mktemp -d); ", task_uses(task, "{tmp}"));
    text_add(text, "printf %b");
    task_input(task, question_of(test), &places, &word, NULL);
    add_word(text, text_span(&word), escape_printf);
    text_add(text, task_uses(task, "{file}") ? " >\"$file\"; <\"$file\"" : " |");
    if (runner->copy.length > 0) {
        add_word(text, span_of(task->program), escape_shell);
        text_add(text, " grade --run");
    }
    for (char *const *argument = task->command; *argument != NULL; argument++) {
        word.length = 0;
        task_word(task, *argument, question_of(test), &places, &word, NULL);
        add_word(text, text_span(&word), escape_shell);
    }
    text_free(&word);
}
