#include "grade/task.h"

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
