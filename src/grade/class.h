/* Grades a class: each submission in a worker of its own, with one report on them all. */
#ifndef GRADE_CLASS_H
#define GRADE_CLASS_H

#include "grade/report.h"
#include "grade/task.h"

#include <stdbool.h>

/* How a class is graded and reported, apart from its task. */
typedef struct {
    const Report *report;
    const char *feedback; /* The directory for the notes, or NULL. */
    int jobs;             /* How many are graded at once, or 0 for as many as is safe. */
    bool is_quiet;        /* The report is not printed. */
    bool color;           /* The report may have colours. */
} ClassOptions;

/* With no names, the task's command is the one submission. Returns the exit status. */
int class_grade(const ClassOptions *options, Task *task, char *const *names, int count);

#endif
