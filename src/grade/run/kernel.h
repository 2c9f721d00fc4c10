/* Whether this system can confine a program, and the numbers of Linux's newer system calls. They
 * are spelled out here, since the kernel's headers may be old or absent. */
#ifndef GRADE_RUN_KERNEL_H
#define GRADE_RUN_KERNEL_H

/* Confinement knows the system calls of these processors. Each has the number that audit gives it.
 */
#if defined __linux__ && defined __x86_64__ && defined __LP64__
#define PROCESSOR 0xC000003E
#elif defined __linux__ && defined __AARCH64EL__
#define PROCESSOR 0xC00000B7
#elif defined __linux__ && defined __riscv && defined __LP64__
#define PROCESSOR 0xC00000F3
#endif

enum {
    CALL_PIDFD_SEND_SIGNAL = 424,
    CALL_IO_URING_SETUP = 425,
    CALL_CLOSE_RANGE = 436,
    CALL_OPENAT2 = 437,
    CALL_CREATE_RULESET = 444,
    CALL_ADD_RULE = 445,
    CALL_RESTRICT_SELF = 446,
    CALL_FIRST_UNKNOWN = 452,
};

/* The first version of Landlock, or ABI, that guards each of these. */
enum { ABI_RENAMING = 2, ABI_TRUNCATION = 3, ABI_CONTROL = 5, ABI_SIGNALS = 6 };

#endif
