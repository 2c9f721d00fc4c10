/* What grading a submission comes to, whatever its task. Every report is made from this. */
#ifndef GRADE_RESULT_H
#define GRADE_RESULT_H

#include "base/error.h"
#include "base/span.h"
#include "base/text.h"
#include "game/board.h"
#include "grade/run/child.h"
#include "grade/task.h"
#include "play/mistake.h"

#include <stdbool.h>
#include <stdint.h>

/* A submission gets the first of these that any of its cases, steps or games got. */
typedef enum {
    VERDICT_NOT_RUN,
    VERDICT_WRONG,
    VERDICT_TIMEOUT,
    VERDICT_FLOOD,
    VERDICT_CRASH,
    VERDICT_UNREADABLE,
    VERDICT_NO_OUTPUT,
    VERDICT_PASS,
    VERDICT_UNGRADED, /* only ever of a whole submission, which then has no mark */
    VERDICT_COUNT,
} Verdict;

/* Why a submission is ungraded. */
typedef enum {
    OBSTACLE_NO_TOOL, /* or any other fault of this machine, such as a full disk */
    OBSTACLE_SEVERAL_PROGRAMS,
    OBSTACLE_NO_BOARD,
    OBSTACLE_NO_KEYS,
} Obstacle;

const char *verdict_name(Verdict verdict);
const char *obstacle_name(Obstacle obstacle);

/* What a verdict other than wrong or pass means, in a sentence. */
const char *verdict_sentence(Verdict verdict);

/* Adds a line to the detail of a fault, if the way that the program ended explains its verdict. */
void verdict_explain_end(const Task *task, Verdict verdict, ChildEnd end, int code, Text *text);

/* The verdict on how a child ended. It is a pass if it still runs, or has exited with 0. */
Verdict verdict_of_end(ChildEnd end, int code);

/* How well a bot played. */
typedef struct {
    int64_t mean, error, best;         /* of its scores; `error` is that of the mean */
    int64_t illegal;                   /* answers that changed nothing */
    int best_tiles[TILE_MAX_RANK + 1]; /* how many games had each rank as their best */
} Standing;

/* What a class's report needs. It holds no pointer, so a worker can send it. */
typedef struct {
    Verdict verdict;
    bool is_given;     /* False if it never gave an answer. It then has no mark, and a reason. */
    bool was_short;    /* It failed while the machine was short of disk or processes. */
    Obstacle obstacle; /* if it is ungraded */
    int earned, total; /* the weights of the groups that passed, and of those that were reached */
    int verdicts[VERDICT_COUNT];     /* how many cases, steps or games got each */
    int mistake_count;               /* of different ones */
    Mistake mistakes[MISTAKE_COUNT]; /* the most frequent first */
    Standing standing;               /* only of a bot */
} Mark;

/* The name of its verdict, or of its obstacle if it is ungraded. */
static inline const char *mark_kind(const Mark *mark)
{
    return mark->verdict == VERDICT_UNGRADED ? obstacle_name(mark->obstacle)
                                             : verdict_name(mark->verdict);
}

typedef enum { GROUP_UNREACHED, GROUP_PASSED, GROUP_FAILED } GroupState;

/* What points are given for: all of them, or none. */
typedef struct {
    char *name; /* It may be any text that the teacher chose. */
    int weight; /* What it is worth. If that is 0, nothing counts for it, and no report has it. */
    GroupState state;
    Verdict verdict; /* of its first fault, or a pass if it has none */
    Mistake mistake; /* likewise */
    Text about;      /* lines that say what it tests */
} MarkGroup;

/* One case, step or game that went wrong, as a student is shown it. */
typedef struct {
    Verdict verdict;
    Mistake mistake;      /* if the verdict is wrong */
    const char *sentence; /* in place of the verdict's or the mistake's own, or NULL */
    int group;            /* its index in the result */
    Direction direction; /* of the move between the two boards, or NO_DIRECTION if there are none */
    Board before, expected, after;
    bool is_of_teacher; /* It is from one of the teacher's cases, so a note shows it beside others
                           of its kind. */
    Phrase error;       /* The line of its output that names an error, if there is one. */
    Text detail;        /* indented lines that go below the boards */
} Fault;

/* A task's `plan` gives it its groups, and its `examine` fills in the rest. */
typedef struct {
    Mark mark;
    int mistake_counts[MISTAKE_COUNT]; /* until result_conclude uses them up for the mark */
    int group_count, fault_count;
    MarkGroup *groups;
    Fault *faults;      /* examples; a note shows the first of each kind */
    Phrase unit;        /* what follows the mark, as in "3 of 8 groups passed" */
    Text reason;        /* Why it has no mark, on one line. */
    bool ignores_input; /* It gave the same board for every case. */
    Text program;       /* The file that was marked, or nothing if that is the submission itself. */
    Text origin;        /* Lines for the note: how that was built, and what else was tried. */
    Text summary;       /* paragraphs for the note, above its faults */
    Text members;       /* what the task adds to the JSON report, each after a comma */
    Text log;           /* of what was played */
} Result;

/* What these two return is valid until the next is added. */
MarkGroup *result_add_group(Result *result, const Task *task, const char *name);
Fault *result_add_fault(Result *result, Verdict verdict, Mistake mistake, int group);

/* Counts a case, step or game for this group. */
void result_count(Result *result, int group, Verdict verdict, Mistake mistake);

/* The same without counting the verdict, for a case that several groups judge. */
void result_judge_group(Result *result, int group, Verdict verdict, Mistake mistake);

/* Puts one verdict in place of all that was found. The reason is a sentence, and then any lines to
 * be quoted. */
void result_void(Result *result, Verdict verdict, Obstacle obstacle, Span reason);

/* For a submission that never gave an answer. The faults stay, and the first gives the reason. */
void result_withhold(Result *result);

/* Works out the mark from the groups and the counts. */
void result_conclude(Result *result);

/* The first fault with this verdict and mistake, or NULL. Those of the teacher's cases come last.
 */
const Fault *result_example(const Result *result, Verdict verdict, Mistake mistake);

void result_free(Result *result);

/* Rounded down, so that 100 means all. */
static inline int percent_of(int part, int whole)
{
    return (int)((int64_t)part * 100 / whole);
}

/* The board after a slide, with no new tile. */
Board slid_board(const Board *board, Direction direction);

/* Gives the fault the boards of the move that went wrong. */
void fault_set_move(Fault *fault, const Board *before, Direction direction, const Board *after);

#endif
