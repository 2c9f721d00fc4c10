#include "grade/slide/repeat.h"

#include "base/escape.h"
#include "base/span.h"
#include "grade/run/path.h"
#include "grade/task.h"
#include "write/template.h"

#include <inttypes.h>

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
void repeat_write(Text *text, const Runner *runner, const Case *test)
{
    const Task *task = runner->task;
    const bool is_direct = !runner->has_home && !runner->program.is_steady;
    const bool has_words = is_direct || !task->builds || task->command[1] != NULL;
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
        if (task->isolates != task_has_submissions(task))
            text_add(text, task->isolates ? " --isolate" : " --no-isolate");
        if (task->with != NULL) {
            text_add(text, " --with");
            add_word(text, span_of(task->with), escape_shell);
        }
        if (runner->program.chooser.text[0] != '\0') {
            word.length = 0;
            pattern_add_literal(&word, span_of(runner->program.chooser.text));
            text_add(text, " --main");
            add_word(text, text_span(&word), escape_shell);
        }
        if (task_has_submissions(task))
            add_word(text, text_span(&runner->submission), escape_shell);
        if (runner->program.is_steady && task->rules.seed != 1)
            text_format(text, " --seed %" PRIu64, task->rules.seed);
        if (has_words)
            text_add(text, " --");
        places.submission = marks[0].mark;
    }
    word.length = 0;
    for (char *const *argument = task->command; *argument != NULL && has_words; argument++)
        task_word(task, *argument, question_of(test), &places, &word, NULL);
    for (Span rest = text_span(&word); !span_is_empty(rest);) {
        if (is_direct)
            add_word(text, span_cut(&rest, '\0'), escape_shell);
        else
            add_template(text, span_cut(&rest, '\0'));
    }
    text_add_byte(text, '\n');
    text_free(&word);
}
