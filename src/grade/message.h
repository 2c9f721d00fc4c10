/* All that a worker of the grader can tell the process that started it. */
#ifndef GRADE_MESSAGE_H
#define GRADE_MESSAGE_H

typedef enum {
    MESSAGE_BEGUN, /* the worker has started */
    MESSAGE_TICK,  /* one more case, key or game; this and the next two are for showing progress */
    MESSAGE_BUILDING,
    MESSAGE_BUILT,  /* says no more than that the building is over */
    MESSAGE_REPORT, /* the submission's part of the report */
    MESSAGE_NOTE,
    MESSAGE_LOG,
    MESSAGE_NO_MARK,   /* why it has no mark, in a sentence */
    MESSAGE_ERROR,     /* a reason that is the teacher's fault, and ends the whole run */
    MESSAGE_MARK,      /* a Mark, which comes last */
    MESSAGE_SCORECARD, /* how one game of a bot went */
    MESSAGE_REASON,    /* why that bot cannot go on */
    MESSAGE_STATUS,    /* the exit status of --run, in one byte */
} MessageKind;

#endif
