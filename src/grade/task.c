#include "grade/task.h"

static bool expand(const Task *task, const char *template, TemplateKind kind, const Case *test,
                   const Places *places, Text *text, Error *error)
{
    const Direction direction = group_direction(test->group);
    const char key[] = {task->keys.keys[direction], '\0'};
    const Extra extras[] = {
        {"dir", direction_name(direction)},
        {"key", key},
        {places->submission != NULL ? "" : NULL, places->submission},
        {"file", places->file},
        {"tmp", places->directory},
        {NULL, NULL},
    };
    Error unused;
    return template_expand(text, template, kind, &(Subject){&test->game, NULL, extras},
                           error != NULL ? error : &unused);
}

bool task_input(const Task *task, const Case *test, const Places *places, Text *text, Error *error)
{
    return expand(task, task->input, TEMPLATE_LINES, test, places, text, error);
}

bool task_word(const Task *task, const char *word, const Case *test, const Places *places,
               Text *text, Error *error)
{
    return expand(task, word, TEMPLATE_ARGUMENT, test, places, text, error);
}

bool task_uses(const Task *task, const char *field)
{
    for (char *const *argument = task->command; *argument != NULL; argument++)
        if (strstr(*argument, field) != NULL)
            return true;
    return strstr(task->input, field) != NULL;
}
