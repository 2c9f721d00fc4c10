#include "os/posix.h"

#include "grade/run/seccomp.h"

#include "base/span.h"
#include "grade/run/kernel.h"

#ifdef PROCESSOR

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

/* Ways to other programs that do not go through a file. */
static const int refused_calls[] = {
    SYS_socket, SYS_shmget,  SYS_shmat,       SYS_shmctl,  SYS_msgget,    SYS_msgctl,
    SYS_msgsnd, SYS_msgrcv,  SYS_semget,      SYS_semctl,  SYS_semop,     SYS_semtimedop,
    SYS_keyctl, SYS_add_key, SYS_request_key, SYS_mq_open, SYS_mq_unlink,
};

/* Ways round this filter or the limits. A library does without one that seems to be missing. */
static const int hidden_calls[] = {CALL_IO_URING_SETUP, CALL_OPENAT2, SYS_memfd_create,
                                   SYS_fallocate};

/* Landlock does not guard a file's owner, times or attributes, and a filter cannot tell whose file
 * it is. So these calls do nothing. They seem to succeed, or touch and cp -p would fail. */
static const int ignored_calls[] = {
    SYS_fchown,      SYS_fchownat,     SYS_setxattr,     SYS_lsetxattr, SYS_fsetxattr,
    SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr, SYS_utimensat, SYS_setpriority,
    SYS_ioprio_set,
#ifdef SYS_chown
    SYS_chown,       SYS_lchown,       SYS_utime,        SYS_utimes,    SYS_futimesat,
#endif
};

/* The same, except while a hand-in is unpacked. */
static const int mode_calls[] = {
    SYS_fchmod,
    SYS_fchmodat,
#ifdef SYS_chmod
    SYS_chmod,
#endif
};

/* These change how a process is run. Their first argument must be 0, which means the caller. */
static const int tuning_calls[] = {SYS_prlimit64, SYS_sched_setscheduler, SYS_sched_setparam,
                                   SYS_sched_setattr, SYS_sched_setaffinity};

/* These send a signal to the process in their first argument. */
static const int signal_calls[] = {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo,
                                   SYS_rt_tgsigqueueinfo};

/* The filter is a program in classic BPF, which the kernel runs at each system call. These two are
 * its sock_filter and sock_fprog. */
typedef struct {
    uint16_t operation;
    uint8_t skip_if_true, skip_if_false;
    uint32_t value;
} Instruction;

typedef struct {
    unsigned short length;
    Instruction *code;
} CallFilter;

enum { LOAD = 0x20, AND = 0x54, IF_EQUAL = 0x15, IF_AT_LEAST = 0x35, RETURN = 0x06 };
enum { AT_CALL = 0, AT_PROCESSOR = 4, AT_ARGUMENTS = 16 };
enum { RETURN_ERRNO = 0x50000, RETURN_ALLOW = 0x7FFF0000, INSTRUCTIONS_MAX = 256 };

static void emit(CallFilter *filter, uint16_t operation, uint32_t value, uint8_t if_true,
                 uint8_t if_false)
{
    filter->code[filter->length++] = (Instruction){operation, if_true, if_false, value};
}

/* Makes the calls do nothing, and give this errno, or succeed for 0. */
static void answer(CallFilter *filter, const int *calls, size_t count, uint32_t error)
{
    for (size_t index = 0; index < count; index++)
        emit(filter, IF_EQUAL, (uint32_t)calls[index], (uint8_t)(count - index - 1),
             index == count - 1);
    emit(filter, RETURN, RETURN_ERRNO | error, 0, 0);
}

typedef enum { IS_NOT, IS } Condition;

/* Refuses the call if these bits of an argument are, or are not, this value. */
static void refuse_if(CallFilter *filter, int call, uint32_t argument, uint32_t bits,
                      Condition condition, uint32_t value)
{
    emit(filter, IF_EQUAL, (uint32_t)call, 0, 5);
    emit(filter, LOAD, AT_ARGUMENTS + 8 * argument, 0, 0);
    emit(filter, AND, bits, 0, 0);
    emit(filter, IF_EQUAL, value, condition == IS_NOT, condition == IS);
    emit(filter, RETURN, RETURN_ERRNO | EPERM, 0, 0);
    emit(filter, LOAD, AT_CALL, 0, 0);
}

/* For an ABI that does not guard truncation. Opening a file to write it is guarded, but O_TRUNC
 * also works with the other two modes of access. */
static void guard_truncation(CallFilter *filter)
{
    enum { ACCESS = O_WRONLY | O_RDWR };
    answer(filter, (const int[]){SYS_truncate}, 1, EPERM);
    for (uint32_t access = O_RDONLY; access <= ACCESS; access += ACCESS) {
        refuse_if(filter, SYS_openat, 2, O_TRUNC | ACCESS, IS, O_TRUNC | access);
#ifdef SYS_open
        refuse_if(filter, SYS_open, 1, O_TRUNC | ACCESS, IS, O_TRUNC | access);
#endif
    }
}

/* For an ABI that does not guard signals. Only the first process may be signalled, which is enough
 * for abort. Nor may a descriptor be given an owner, as that process would get its signals. */
static void guard_signals(CallFilter *filter)
{
    for (size_t index = 0; index < COUNT_OF(signal_calls); index++)
        refuse_if(filter, signal_calls[index], 0, UINT32_MAX, IS_NOT, (uint32_t)getpid());
    answer(filter, (const int[]){CALL_PIDFD_SEND_SIGNAL}, 1, EPERM);
    refuse_if(filter, SYS_fcntl, 1, UINT32_MAX, IS, F_SETOWN);
    refuse_if(filter, SYS_fcntl, 1, UINT32_MAX, IS, F_SETOWN_EX);
}

bool seccomp_restrict(int abi, bool may_change_modes)
{
    enum {
        MODE_FILTER = 2,
        SOCKET_TYPE = 0xF,
        REQUEST_KIND = 0xFF00,
        TERMINAL_REQUESTS = 'T' << 8
    };
    Instruction code[INSTRUCTIONS_MAX];
    CallFilter filter = {0, code};
    /* Another processor's calls, and those that are newer than these lists, seem to be missing. */
    emit(&filter, LOAD, AT_PROCESSOR, 0, 0);
    emit(&filter, IF_EQUAL, PROCESSOR, 0, 2);
    emit(&filter, LOAD, AT_CALL, 0, 0);
    emit(&filter, IF_AT_LEAST, CALL_FIRST_UNKNOWN, 0, 1);
    emit(&filter, RETURN, RETURN_ERRNO | ENOSYS, 0, 0);
    answer(&filter, refused_calls, COUNT_OF(refused_calls), EPERM);
    answer(&filter, hidden_calls, COUNT_OF(hidden_calls), ENOSYS);
    answer(&filter, ignored_calls, COUNT_OF(ignored_calls), 0);
    if (!may_change_modes)
        answer(&filter, mode_calls, COUNT_OF(mode_calls), 0);
    /* A pair of streams is only a pipe, but a datagram can be sent to any named socket. */
    refuse_if(&filter, SYS_socketpair, 1, SOCKET_TYPE, IS_NOT, SOCK_STREAM);
    /* Any file that may be read could be given flags, so only the requests of terminals pass. */
    refuse_if(&filter, SYS_ioctl, 1, REQUEST_KIND, IS_NOT, TERMINAL_REQUESTS);
    /* The limit on memory counts neither of these kinds of mapping. */
    refuse_if(&filter, SYS_mmap, 3, MAP_SHARED | MAP_ANONYMOUS, IS, MAP_SHARED | MAP_ANONYMOUS);
    refuse_if(&filter, SYS_mmap, 3, MAP_GROWSDOWN, IS, MAP_GROWSDOWN);
    for (size_t index = 0; index < COUNT_OF(tuning_calls); index++)
        refuse_if(&filter, tuning_calls[index], 0, UINT32_MAX, IS_NOT, 0);
    if (abi < ABI_TRUNCATION)
        guard_truncation(&filter);
    if (abi < ABI_SIGNALS)
        guard_signals(&filter);
    emit(&filter, RETURN, RETURN_ALLOW, 0, 0);
    return prctl(PR_SET_SECCOMP, MODE_FILTER, &filter) == 0;
}

#endif
