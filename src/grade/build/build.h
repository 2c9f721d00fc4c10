/* Makes programs of a submission's sources, in three steps: it unpacks the hand-in, lists its
 * programs with the likeliest first, and builds one at a time. */
#ifndef GRADE_BUILD_BUILD_H
#define GRADE_BUILD_BUILD_H

#include "base/error.h"
#include "base/text.h"
#include "grade/run/path.h"
#include "grade/runner.h"

/* So many programs of one submission are tried at most. */
enum { TRIES_MAX = 8 };

/* A program that could be built. */
typedef struct {
    int tier;      /* As kit/build/list.awk has it. */
    Phrase recipe; /* The script that builds it. */
    Path main;     /* It starts with "./", as all paths in the copy do. */
    Text chosen;   /* Files that win over their rivals, each ended by a NUL. */
} Candidate;

/* The programs of a submission. A zeroed one has none. */
typedef struct {
    int count;
    int next;        /* The index of the first that has not been built. */
    int left_out[3]; /* How many of each tier there was no room for. */
    Candidate candidates[TRIES_MAX];
} Programs;

/* Unpacks the sources at this absolute path, lays the teacher's at `with` over them unless that is
 * "", and lists their programs. */
void build_list(Programs *programs, Runner *runner, const char *sources, const char *with);

/* Forgets the runner's last program and its verdict, and makes it ready to run the next. If that
 * does not build, the runner has the reason. */
void build_next(Programs *programs, Runner *runner);

/* For a submission that is started as it is: only sets up the steady world. */
void build_steady_world(Runner *runner);

#endif
