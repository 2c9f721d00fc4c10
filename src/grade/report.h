/* The table of reports. */
#ifndef GRADE_REPORT_H
#define GRADE_REPORT_H

#include "grade/explain.h"

typedef struct {
    const char *name, *header;
    bool is_for_one; /* submission only */
    bool shows_example, has_color;
    void (*write)(Text *text, const Graded *graded);
    void (*summarize)(Text *text, const Mark *marks, int count); /* at the end; may be NULL */
} Report;

/* The report of this name for so many submissions, or NULL. */
const Report *report_find(const char *name, int count);

void text_report_write(Text *text, const Graded *graded);
void class_row_write(Text *text, const Graded *graded);

/* Writes how many passed and which faults were common, to follow the rows of a class. */
void class_summary_write(Text *text, const Mark *marks, int count);

/* Writes a group's name, such as merge-left. */
void group_name_write(Text *text, int group);

#endif
