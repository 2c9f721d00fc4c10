/* What a submission is asked to do, how it is put to it, and what is checked. */
#ifndef GRADE_TASK_H
#define GRADE_TASK_H

#include "grade/result.h"
#include "grade/slide/cases.h"
#include "write/write.h"

typedef enum {
    CHECK_SCORE,
    CHECK_STATUS,
    CHECK_SPAWN,
    CHECK_EXIT,
    CHECK_TOKENS,
    CHECK_COUNT
} Check;

/* Of a game: so many must be judged for a mark. */
enum { STEPS_LEAST = 50 };

typedef struct Runner Runner;
typedef struct Task Task;

/* Each of the folders slide/, game/ and bot/ defines one. */
typedef struct {
    const char *name;
    void (*plan)(const Task *task, Result *result);  /* adds the groups */
    void (*examine)(Runner *runner, Result *result); /* stops when the runner is not ready */
    const char *input;                               /* the usual template, or NULL */
    int64_t timeout;                                 /* the usual one */
    const char *timeout_hint;                        /* a likely cause, for the student */
    const char *ticks;                               /* what progress is counted in */
    bool plays;          /* whole games, so each start has a fresh directory, and there is a log */
    bool is_interactive; /* it is played on a terminal, and graded in the steady world */
    bool ranks;          /* its marks have a standing */
} TaskKind;

extern const TaskKind slide_task, game_task, bot_task;

struct Task {
    const TaskKind *kind;
    const char *program;  /* how the grader was started */
    char *const *command; /* templates; ends in NULL */
    const char *input;    /* a template, or NULL */
    const char *with;     /* the teacher's file or folder that supplies the program, or NULL */
    Keys keys;
    bool builds; /* there is no command, so a submission is built unless it can be started */
    bool has_submissions; /* otherwise the command itself is graded */
    bool input_has_paths; /* it has {}, {file} or {tmp} */
    bool isolates;
    bool is_steady; /* the program gets its chance and its clock from the grader */
    bool wants_example, wants_groups, wants_log,
        wants_progress; /* otherwise no one will see them */
    bool checks[CHECK_COUNT];
    int64_t timeout; /* in milliseconds */

    /* For slide. */
    Suite suite;
    bool exact;

    /* For game and bot. */
    Game rules;          /* with an empty board, and the first seed */
    bool has_fresh_seed; /* as none was given */
    bool has_size;       /* otherwise a game's own is found */
    bool has_keys;       /* the same */
    int64_t until;
    int game_count, jobs; /* of one bot */
};

/* What the templates are filled in from. With no direction, {dir} and {key} are no fields. */
typedef struct {
    const Game *game;
    Direction direction;
} Question;

static inline Question question_of(const Case *test)
{
    return (Question){&test->game, group_direction(test->group)};
}

/* The values of {}, {file} and {tmp}. With no submission, none of the three is a field. */
typedef struct {
    const char *submission, *file, *directory;
} Places;

/* These add the input, and a word of the command. Once the templates have been checked, `error` may
 * be NULL. */
bool task_input(const Task *task, Question question, const Places *places, Text *text,
                Error *error);
bool task_word(const Task *task, const char *word, Question question, const Places *places,
               Text *text, Error *error);

/* Whether the input or the command has this field, such as "tmp". */
bool task_uses(const Task *task, const char *field);

/* Whether a word of the command has a field other than {}, and so differs from case to case. */
bool task_word_varies(const char *word);

static inline bool task_uses_scratch(const Task *task)
{
    return task_uses(task, "file") || task_uses(task, "tmp");
}

#endif
