#include "grade/task.h"

bool task_expand(const Task *task, const char *template, const Case *test, const Places *places,
                 Text *text, Error *error)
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
    return template_expand(text, template,
                           template == task->input ? TEMPLATE_LINES : TEMPLATE_ARGUMENT,
                           &test->game, extras, error);
}

bool task_uses(const Task *task, const char *field)
{
    for (char *const *argument = task->command; *argument != NULL; argument++)
        if (strstr(*argument, field) != NULL)
            return true;
    return strstr(task->input, field) != NULL;
}
