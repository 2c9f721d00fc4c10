/* What a submission is asked to do: the cases, how each is put to it, and what is checked. */
#ifndef GRADE_TASK_H
#define GRADE_TASK_H

#include "game/keys.h"
#include "grade/cases.h"
#include "write/template.h"

typedef enum {
    CHECK_SPAWN,
    CHECK_SCORE,
    CHECK_STATUS,
    CHECK_EXIT,
    CHECK_TOKENS,
    CHECK_COUNT
} Check;

typedef struct {
    Suite suite;
    const char *input; /* a template */
    Keys keys;
    char *const *command; /* templates; ends in NULL */
    bool builds; /* there is no command, so a submission is built unless it can be started */
    bool isolates;
    bool checks[CHECK_COUNT], exact;
    int64_t timeout; /* in milliseconds */
} Task;

/* The values of {}, {file} and {tmp}. With no submission, none of the three is a field. */
typedef struct {
    const char *submission, *file, *directory;
} Places;

/* These add the input for a case, and a word of the command. Once the templates have been checked,
 * `error` may be NULL. */
bool task_input(const Task *task, const Case *test, const Places *places, Text *text, Error *error);
bool task_word(const Task *task, const char *word, const Case *test, const Places *places,
               Text *text, Error *error);

/* Whether the input or the command has this field, such as "{tmp}". */
bool task_uses(const Task *task, const char *field);

static inline bool task_uses_scratch(const Task *task)
{
    return task_uses(task, "{file}") || task_uses(task, "{tmp}");
}

#endif
