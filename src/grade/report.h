/* Writes up results: as a note for a student, a list for a teacher, a table, or JSON. */
#ifndef GRADE_REPORT_H
#define GRADE_REPORT_H

#include "base/span.h"
#include "base/text.h"
#include "grade/result.h"
#include "grade/task.h"

#include <stdbool.h>

/* A submission that has been marked. */
typedef struct {
    const Task *task;
    const char *name;
    const Result *result;
    bool color; /* its report goes to a terminal that shows colours */
} Graded;

/* The names and the marks of all submissions, in the order given. */
typedef struct {
    const Task *task;
    char *const *names;
    const Mark *marks;
    int count;
    bool has_notes; /* --feedback was given */
} Gradebook;

/* What --report chooses. Any of the functions may be NULL. */
typedef struct {
    const char *name;
    bool is_for_one;    /* it takes only one submission */
    bool is_for_ranks;  /* it takes only a task that ranks */
    bool shows_example; /* of a wrong board, which takes more runs to make small */
    bool shows_groups;  /* it says what each group tests */
    bool has_color;     /* on a terminal */
    bool is_table;      /* so it has no place for a seed */
    void (*begin)(Text *text, const Task *task);
    void (*write)(Text *text, const Graded *graded); /* runs in the submission's worker */
    void (*end)(Text *text, const Gradebook *book);
} Report;

/* The report of this name for so many submissions, or NULL. */
const Report *report_find(const char *name, const Task *task, int count);

/* A submission's own report, for its student. */
void note_write(Text *text, const Graded *graded);

/* The Gradescope report of a submission that has no mark. */
void gradescope_write_reason(Text *text, Span reason);

#endif
