/* What a submission is asked to do, how that is put to it, and what is checked. */
#ifndef GRADE_TASK_H
#define GRADE_TASK_H

#include "base/error.h"
#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "game/keys.h"
#include "grade/result.h"
#include "grade/run/child.h"
#include "grade/slide/cases.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    CHECK_SCORE,
    CHECK_STATUS,
    CHECK_SPAWN,
    CHECK_EXIT,
    CHECK_TOKENS,
    CHECK_COUNT
} Check;

/* A whole game gets a mark only if so many of its steps could be judged. */
enum { STEPS_LEAST = 50 };

/* What --task chooses. Each has a folder of its name. */
typedef enum { TASK_SLIDE, TASK_GAME, TASK_BOT, TASK_KIND_COUNT } TaskKind;

typedef struct {
    TaskKind kind;
    const char *program;  /* the name that the grader was started by */
    char *const *command; /* a template for each word; it ends in NULL */
    const char *input;    /* a template, or NULL */
    const char *with;     /* the teacher's file or folder that supplies the program, or NULL */
    Keys keys;            /* what the program takes, or gives, for each direction */
    Game rules;           /* with an empty board of the right size, and the first seed */
    bool checks[CHECK_COUNT];
    int64_t timeout;      /* in milliseconds */
    bool builds;          /* no command was given, so a submission is built if it needs that */
    bool has_submissions; /* otherwise the command itself is graded */
    bool isolates;        /* each run is confined, as run/confine.h says */
    bool is_steady;       /* the program gets its chance and its clock from the grader */

    /* What someone will see. The rest is not worked out. */
    bool wants_example, wants_groups, wants_log, wants_progress;

    /* For slide. */
    Suite suite;
    bool exact; /* the output must be the very bytes of a grid */

    /* For game and bot. */
    bool has_fresh_seed;     /* the seed was drawn, as none was given */
    bool has_size, has_keys; /* they were given; otherwise a game's own are found */
    int64_t until;           /* the most keys for a game, or moves in each game of a bot */
    int game_count, jobs;    /* how many games a bot plays, and in how many processes */
} Task;

/* Whether whole games are played. Each then gets a fresh directory, and there is a log. */
static inline bool task_plays_games(const Task *task)
{
    return task->kind != TASK_SLIDE;
}

/* What the templates are filled in from. With no direction, {dir} and {key} are no fields. */
typedef struct {
    const Game *game;
    Direction direction;
} Question;

static inline Question question_of(const Case *test)
{
    return (Question){&test->game, group_direction(test->group)};
}

/* The question for a start that is given no board. */
static inline Question question_of_rules(const Task *task)
{
    return (Question){&task->rules, NO_DIRECTION};
}

/* The values of {}, {file} and {tmp}. With no submission, none of the three is a field. */
typedef struct {
    const char *submission, *file, *directory;
} Places;

/* These fill in the input, and a word of the command, and add it to the text. `error` may be NULL,
 * since the templates were checked when the task was made. */
bool task_input(const Task *task, Question question, const Places *places, Text *text,
                Error *error);
bool task_word(const Task *task, const char *word, Question question, const Places *places,
               Text *text, Error *error);

/* Whether the input or the command has this field, such as "tmp". */
bool task_uses(const Task *task, const char *field);

static inline bool task_uses_scratch(const Task *task)
{
    return task_uses(task, "file") || task_uses(task, "tmp");
}

/* Whether a word of the command has a field other than {}, and so differs from case to case. */
bool task_word_varies(const char *word);

/* Adds a line to the detail of a fault, if the way that the program ended explains its verdict. */
void task_explain_end(const Task *task, Verdict verdict, ChildEnd end, int code, Text *text);

#endif
