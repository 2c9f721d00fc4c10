/* The table of reports. */
#ifndef GRADE_REPORT_H
#define GRADE_REPORT_H

#include "grade/task.h"

/* A submission that has been marked. */
typedef struct {
    const Task *task;
    const char *name;
    const Result *result;
    bool color;
} Graded;

/* The marks of all submissions. */
typedef struct {
    const Task *task;
    char *const *names;
    const Mark *marks;
    int count;
} Gradebook;

/* Any of the functions may be NULL. */
typedef struct {
    const char *name;
    bool is_for_one, is_for_ranks; /* submission only, and tasks that rank only */
    bool shows_example, shows_groups, has_color;
    bool is_table; /* so it has no place for a seed */
    void (*begin)(Text *text, const Task *task);
    void (*write)(Text *text, const Graded *graded);
    void (*end)(Text *text, const Gradebook *book);
} Report;

/* The report of this name for so many submissions, or NULL. */
const Report *report_find(const char *name, const Task *task, int count);

/* A submission's own report, for its student. */
void note_write(Text *text, const Graded *graded);

/* The Gradescope report of a submission that has no mark. */
void gradescope_write_reason(Text *text, Span reason);

#endif
