/* Puts many cases to one start of a program, which may cost far more than all its answers do. */
#ifndef SLIDE_BATCH_H
#define SLIDE_BATCH_H

#include "grade/runner.h"

enum { BATCH_MAX = 1024 };

/* A zeroed one has no cases. */
typedef struct {
    int first, count; /* its cases, by their places in the suite */
    bool has_failed;  /* the program does not answer case after case */
    bool has_faults;  /* some case did not pass in it */
    bool has_passed[BATCH_MAX], is_unmoved[BATCH_MAX];
} Batch;

/* Whether this case of the suite need not be run alone. */
bool batch_spares(const Batch *batch, int index, const Case *test);

/* Call it after each case that was run alone, while the runner's child has its output. After a pass
 * it takes the cases that follow, unless it has them already. */
void batch_follow(Batch *batch, Runner *runner, int index, bool has_passed);

#endif
