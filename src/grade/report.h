/* The table of reports. */
#ifndef GRADE_REPORT_H
#define GRADE_REPORT_H

#include "grade/explain.h"

/* In the order of the choices of --report, but for the last, which is text for many. */
typedef enum { REPORT_TEXT, REPORT_CSV, REPORT_JSON, REPORT_GRADESCOPE, REPORT_CLASS } ReportKind;

typedef struct {
    const char *header;
    bool shows_example;
    void (*write)(Text *text, const Graded *graded);
} Report;

extern const Report reports[];

void text_report_write(Text *text, const Graded *graded);
void class_row_write(Text *text, const Graded *graded);

/* Writes how many passed and which faults were common, to follow the rows of a class. */
void class_summary_write(Text *text, const Mark *marks, int count);

/* Writes a group's name, such as merge-left. */
void group_name_write(Text *text, int group);

#endif
