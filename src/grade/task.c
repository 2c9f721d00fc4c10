#include "grade/task.h"

#include "base/span.h"
#include "base/token.h"
#include "grade/run/path.h"
#include "write/style.h"
#include "write/template.h"

#include <stdlib.h>
#include <string.h>

int task_weight(const Task *task, const char *group)
{
    for (int index = task->weight_count - 1; index >= 0; index--)
        if (pattern_matches(task->weights[index].pattern.bytes, group))
            return task->weights[index].worth;
    return 1;
}

void task_free(Task *task)
{
    while (task->weight_count > 0)
        text_free(&task->weights[--task->weight_count].pattern);
    free(task->weights);
    text_free(&task->secrets);
    suite_free(&task->suite);
}

/* Adds the names of the moves, or their keys if `keys` is not NULL. Keys of one byte run together.
 */
static void add_moves(Text *text, Question question, const Keys *keys)
{
    for (int index = 0; index < question.move_count; index++) {
        const Direction move = question.moves[index];
        const char *word = keys != NULL ? keys->words[move] : direction_name(move);
        if (index > 0 && word[1] != '\0')
            text_add_byte(text, ' ');
        text_add(text, word);
    }
}

static bool expand(const Task *task, const char *template, TemplateKind kind, Question question,
                   const Places *places, Text *text, Error *error)
{
    Text names = {0}, keys = {0};
    add_moves(&names, question, NULL);
    add_moves(&keys, question, &task->keys);
    const Extra all[] = {
        {"dir", question.move_count > 0 ? text_string(&names) : NULL},
        {"key", question.move_count > 0 ? text_string(&keys) : NULL},
        {"", places->submission},
        {"file", places->file},
        {"tmp", places->directory},
    };
    Extra extras[COUNT_OF(all) + 1] = {0};
    for (size_t index = 0, count = 0; index < COUNT_OF(all); index++)
        if (all[index].value != NULL)
            extras[count++] = all[index];
    Error unused;
    const bool is_valid =
        template_expand(text, template, kind, &(Subject){question.game, NULL, extras},
                        error != NULL ? error : &unused);
    text_free(&names);
    text_free(&keys);
    return is_valid;
}

bool task_input(const Task *task, Question question, const Places *places, Text *text, Error *error)
{
    const Format *format = task->input_format;
    if (format == NULL)
        return task->input == NULL ||
               expand(task, task->input, TEMPLATE_LINES, question, places, text, error);
    format->write(text, question.game, (Style){0});
    if (format->is_log && question.move_count > 0) {
        add_moves(text, question, NULL);
        text_add_byte(text, '\n');
    }
    return true;
}

bool task_word(const Task *task, const char *word, Question question, const Places *places,
               Text *text, Error *error)
{
    if (question.move_count > 0 && strcmp(word, "{dir}") == 0) {
        for (int index = 0; index < question.move_count; index++)
            text_format(text, "%s%c", direction_name(question.moves[index]), 0);
        return true;
    }
    const bool is_valid = expand(task, word, TEMPLATE_ARGUMENT, question, places, text, error);
    text_add_byte(text, '\0');
    return is_valid;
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
