/* Keeps a stranger's program from harming anything. confine.c says what it may do, and why. */
#ifndef OS_CONFINE_H
#define OS_CONFINE_H

#include "os/file.h"

/* Start with confine_plan. */
typedef struct {
    const char *writable;   /* the one directory that it may change */
    bool may_change_modes;  /* for a build, which runs none of the submission's code */
    char *private_paths[4]; /* no toolchain is allowed if it holds one of these; NULL if unknown */
    char *readable;         /* absolute paths that it may read and run, each ended by a NUL */
    size_t readable_length;
    int ruleset, abi; /* Landlock's form of all this; `abi` is 0 until that has been made */
} Confinement;

bool confine_is_possible(void);

/* Allows the system's files, the usual toolchains and this program, but not the submission or the
 * scratch directory. It then takes out of the environment all that a confined program must not see.
 * Call it before changing the working directory or the environment. */
void confine_plan(Confinement *confinement, const char *submission, const char *scratch);

/* Lets it read and run this file, or all in this directory. */
void confine_allow(Confinement *confinement, const char *path);

/* The same for a program, by its path or its name on PATH, and what was installed with it. */
void confine_allow_tool(Confinement *confinement, const char *name);

/* Names the directory that it may change from now on. The path is only borrowed. */
void confine_to(Confinement *confinement, const char *writable, bool may_change_modes);

/* Call this before each fork, with the child's end of its terminal, or -1. False sets errno. */
bool confine_prepare(Confinement *confinement, int terminal);

/* Call this in the new process. It confines that and all that it starts, for good. */
bool confine_self(const Confinement *confinement);

#endif
