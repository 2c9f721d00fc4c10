#include "grade/task.h"

#include "base/span.h"
#include "base/token.h"
#include "write/template.h"

static bool expand(const Task *task, const char *template, TemplateKind kind, Question question,
                   const Places *places, Text *text, Error *error)
{
    const bool has_direction = question.direction != NO_DIRECTION;
    const Direction direction = has_direction ? question.direction : LEFT;
    const Extra extras[] = {
        {"dir", direction_name(direction)},
        {"key", task->keys.words[direction]},
        {places->submission != NULL ? "" : NULL, places->submission},
        {"file", places->file},
        {"tmp", places->directory},
        {NULL, NULL},
    };
    Error unused;
    return template_expand(text, template, kind,
                           &(Subject){question.game, NULL, has_direction ? extras : extras + 2},
                           error != NULL ? error : &unused);
}

bool task_input(const Task *task, Question question, const Places *places, Text *text, Error *error)
{
    return task->input == NULL ||
           expand(task, task->input, TEMPLATE_LINES, question, places, text, error);
}

bool task_word(const Task *task, const char *word, Question question, const Places *places,
               Text *text, Error *error)
{
    return expand(task, word, TEMPLATE_ARGUMENT, question, places, text, error);
}

bool task_uses(const Task *task, const char *field)
{
    for (char *const *argument = task->command; *argument != NULL; argument++)
        if (template_has_field(*argument, field))
            return true;
    return template_has_field(task->input, field);
}

bool task_word_varies(const char *word)
{
    for (Span rest = span_of(word); !span_is_empty(rest);) {
        const Token token = token_take(&rest);
        if (token.kind == TOKEN_FIELD && !span_is_empty(token.text))
            return true;
    }
    return false;
}

void task_explain_end(const Task *task, Verdict verdict, ChildEnd end, int code, Text *text)
{
    static const char *const timeout_hints[TASK_KIND_COUNT] = {
        [TASK_SLIDE] = "Does it loop at the end of its input?",
        [TASK_GAME] = "Does it look for an empty cell on a full board?",
        [TASK_BOT] = "An answer is a whole line that ends in a move, such as left.",
    };
    if (verdict == VERDICT_TIMEOUT)
        text_format(text, "  It had %g s. %s\n", (double)task->timeout / 1000,
                    timeout_hints[task->kind]);
    else if (end == CHILD_SIGNALLED)
        text_format(text, "  It was killed by signal %d (%s).\n", code, child_signal_name(code));
    else if (verdict == VERDICT_CRASH)
        text_format(text, "  Its exit status was %d.\n", code);
}
