/* What a submission is asked to do, how that is put to it, and what is checked. */
#ifndef GRADE_TASK_H
#define GRADE_TASK_H

#include "base/error.h"
#include "base/text.h"
#include "game/board.h"
#include "game/game.h"
#include "game/keys.h"
#include "grade/check.h"
#include "grade/slide/suite.h"
#include "write/formats.h"

#include <stdbool.h>
#include <stdint.h>

/* A whole game gets a mark only if so many of its steps could be judged. */
enum { STEPS_LEAST = 50 };

/* What --task chooses. Each has a folder of its name. */
typedef enum { TASK_SLIDE, TASK_GAME, TASK_BOT, TASK_KIND_COUNT } TaskKind;

/* When a program gets its chance and its clock from the grader, as kit/steady/ describes. */
typedef enum {
    STEADY_NEVER,
    STEADY_IF_RANDOM, /* Setting it up costs more than most exams of one move do. */
    STEADY_ALWAYS,
} Steadiness;

/* What the groups are worth whose names match a shell pattern. */
typedef struct {
    Text pattern;
    int worth;
} GroupWeight;

typedef struct {
    TaskKind kind;
    const char *program;        /* the name that the grader was started by */
    char *const *command;       /* a template for each word; it ends in NULL */
    const char *input;          /* a template, or NULL */
    const Format *input_format; /* in place of that template, or NULL */
    const char *with;         /* the teacher's file or folder that supplies the program, or NULL */
    const char *main;         /* The pattern of --main, or NULL. */
    char *const *submissions; /* The names of all that are graded together. */
    int submission_count;     /* With none, the command itself is graded. */
    Text secrets; /* The paths of the notes and the teacher's cases, each ended by a NUL. */
    Keys keys;    /* what the program takes, or gives, for each direction */
    Game rules;   /* with an empty board of the right size, and the first seed */
    bool checks[CHECK_COUNT];
    int64_t timeout; /* in milliseconds */
    int weight_count;
    GroupWeight *weights; /* in the order given */
    bool is_kind_settled; /* The options settle the task, so no note suggests another. */
    bool has_usual_input; /* The default input is used: a board of --size, and one move. */
    bool builds;   /* The command starts with {}, so a submission is built if it needs that. */
    bool isolates; /* each run is confined, as run/confine.h says */
    Steadiness steadiness;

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

static inline bool task_has_submissions(const Task *task)
{
    return task->submission_count > 0;
}

/* Whether whole games are played. Each then gets a fresh directory, and there is a log. */
static inline bool task_plays_games(const Task *task)
{
    return task->kind != TASK_SLIDE;
}

/* What a group is worth. One that is worth 0 is left out. */
int task_weight(const Task *task, const char *group);

void task_free(Task *task);

/* What the templates are filled in from. With no moves, {dir} and {key} are no fields. */
typedef struct {
    const Game *game;
    int move_count;
    const Direction *moves;
} Question;

static inline Question question_of(const Case *test)
{
    return (Question){&test->game, test->move_count, test->moves};
}

/* The question for a start that is given no board. */
static inline Question question_of_rules(const Task *task)
{
    return (Question){.game = &task->rules};
}

/* The values of {}, {file} and {tmp}. One that is NULL is no field. */
typedef struct {
    const char *submission, *file, *directory;
} Places;

/* Adds the input to the text. `error` may be NULL once the templates have been checked. */
bool task_input(const Task *task, Question question, const Places *places, Text *text,
                Error *error);

/* The same for a word of the command, which it ends with a NUL. {dir} alone gives a word for each
 * move. */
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

#endif
