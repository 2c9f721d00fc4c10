/* What a confined program may do, and what holds it to that:
 *
 *     write      only in one directory                               Landlock
 *     read, run  also the system, toolchains and what it was allowed Landlock
 *     reach      no socket, and no process but its own               seccomp, and Landlock
 *     inherit    a few variables, and its three standard streams     the environment, close_range
 *     use        limited memory, file size and processes             setrlimit
 *
 * It can still tell whether a file exists, and fill the disk with many small ones.
 *
 * It needs no privilege and no namespace, so it works in a container too. Landlock came with Linux
 * 5.13, and guards more with each ABI. The seccomp filter closes what an ABI leaves open. */
#include "os/posix.h"

#include "os/confine.h"

#include <glob.h>

extern char **environ; /* NOLINT(readability-redundant-declaration): only some systems have it */

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* ---- What it may read */

/* Of /etc it gets only what runtimes need, since a grader that is root could read the secrets
 * there. Of /proc it gets no process's files. */
static const char *const system_patterns[] = {
    "/bin",
    "/sbin",
    "/lib*",
    "/usr/bin",
    "/usr/sbin",
    "/usr/lib*",
    "/usr/include",
    "/usr/share",
    "/usr/*-linux-*",
    "/usr/local/lib*",
    "/usr/local/include",
    "/usr/local/share",
    "/nix/store",
    "/gnu/store",
    "/snap",
    "/etc/ld[.-]*",
    "/etc/passwd",
    "/etc/group",
    "/etc/nsswitch.conf",
    "/etc/local[et]*",
    "/etc/timezone",
    "/etc/terminfo",
    "/etc/inputrc",
    "/etc/java*",
    "/etc/python*",
    "/etc/perl",
    "/etc/php*",
    "/etc/mono",
    "/etc/clang*",
    "/etc/crypto-policies",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/tls/openssl.cnf",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
};

static const char *const usual_tools[] = {"cc", "c++",  "java", "javac", "python3", "node",
                                          "sh", "bash", "awk",  "gawk",  "bsdtar"};

/* The variables that it inherits. Some list the places of a toolchain, and it may read those. */
static const struct {
    const char *start;
    const char *separators; /* between its places, or NULL if it has none */
} variables[] = {
    {"PATH=", NULL},
    {"LANG=", NULL},
    {"LANGUAGE=", NULL},
    {"LC_", NULL},
    {"PYENV_VERSION=", NULL},
    {"CC=", " "},
    {"CXX=", " "},
    {"CFLAGS=", " "},
    {"CXXFLAGS=", " "},
    {"CPATH=", ":"},
    {"C_INCLUDE_PATH=", ":"},
    {"CPLUS_INCLUDE_PATH=", ":"},
    {"LIBRARY_PATH=", ":"},
    {"LD_LIBRARY_PATH=", ":"},
    {"JAVA_HOME=", ":"},
    {"CLASSPATH=", ":"},
    {"NODE_PATH=", ":"},
    {"PYTHONPATH=", ":"},
    {"PYTHONUSERBASE=", NULL},
    {"LOCPATH=", ":"},
};

static void forget_ruleset(Confinement *confinement)
{
    if (confinement->abi > 0)
        close(confinement->ruleset);
    confinement->abi = 0;
}

void confine_to(Confinement *confinement, const char *writable, bool may_change_modes)
{
    forget_ruleset(confinement);
    confinement->writable = writable;
    confinement->may_change_modes = may_change_modes;
}

void confine_allow(Confinement *confinement, const char *path)
{
    char real[PATH_SIZE], *paths = confinement->readable;
    const size_t length = confinement->readable_length;
    if (!file_real_path(path, real))
        return;
    for (size_t at = 0; at < length; at += strlen(paths + at) + 1)
        if (path_holds(paths + at, real))
            return;
    if ((paths = realloc(paths, length + strlen(real) + 1)) == NULL)
        return;
    forget_ruleset(confinement);
    memcpy(paths + length, real, strlen(real) + 1);
    confinement->readable = paths;
    confinement->readable_length += strlen(real) + 1;
}

/* Allows the path that is `place` and then `part`, unless it holds one of the private paths.
 * Returns whether it did. */
static bool allow_public(Confinement *confinement, const char *place, const char *part)
{
    char path[PATH_SIZE], real[PATH_SIZE];
    if (snprintf(path, sizeof path, "%s%s", place, part) >= PATH_SIZE ||
        !file_real_path(path, real))
        return false;
    for (size_t index = 0; index < COUNT_OF(confinement->private_paths); index++)
        if (confinement->private_paths[index] != NULL &&
            path_holds(real, confinement->private_paths[index]))
            return false;
    confine_allow(confinement, real);
    return true;
}

/* Cuts off the last part of a path, and returns it. */
static const char *cut_name(char *path)
{
    char *slash = strrchr(path, '/');
    if (slash == NULL)
        return "";
    *slash = '\0';
    return slash + 1;
}

/* For PREFIX/bin/tool, allows all of PREFIX, wherever pyenv, nvm or conda have put that. If a
 * person's own files may be there too, it allows only bin and lib. The path is overwritten. */
static void allow_installation(Confinement *confinement, char *path)
{
    confine_allow(confinement, path);
    cut_name(path);
    const char *folder = cut_name(path), *name = strrchr(path, '/');
    if (strcmp(folder, "bin") != 0 && strcmp(folder, "shims") != 0)
        return;
    const bool is_personal =
        name != NULL && (strcmp(name, "/.local") == 0 || strcmp(name, "/.cargo") == 0);
    if (is_personal || !allow_public(confinement, path, "/")) {
        allow_public(confinement, path, "/bin");
        allow_public(confinement, path, "/lib");
    }
}

void confine_allow_tool(Confinement *confinement, const char *name)
{
    char found[PATH_SIZE], real[PATH_SIZE];
    if (!file_find_command(name, found) || !file_real_path(found, real))
        return;
    allow_installation(confinement, found);
    allow_installation(confinement, real);
}

/* A place is a program, a file or a directory, alone or after -I or -L. */
static void allow_places(Confinement *confinement, const char *list, const char *separators)
{
    for (size_t length; *list != '\0'; list += length + (list[length] != '\0')) {
        char word[PATH_SIZE];
        length = strcspn(list, separators);
        snprintf(word, sizeof word, "%.*s", (int)length, list);
        const char *place = word + (word[0] == '-' && length > 2 ? 2 : 0);
        if (file_info(place).kind == FILE_DIRECTORY)
            allow_public(confinement, place, "");
        else if (place == word)
            confine_allow_tool(confinement, place);
        if (file_info(place).kind == FILE_REGULAR)
            confine_allow(confinement, place);
    }
}

static void filter_environment(Confinement *confinement)
{
    char **kept = environ;
    for (char **setting = environ; *setting != NULL; setting++) {
        for (size_t index = 0; index < COUNT_OF(variables); index++) {
            if (strncmp(*setting, variables[index].start, strlen(variables[index].start)) != 0)
                continue;
            if (variables[index].separators != NULL)
                allow_places(confinement, strchr(*setting, '=') + 1, variables[index].separators);
            *kept++ = *setting;
        }
    }
    *kept = NULL;
}

void confine_plan(Confinement *confinement, const char *submission, const char *scratch)
{
    const char *home = getenv("HOME");
    char packages[PATH_SIZE];
    *confinement = (Confinement){.private_paths = {realpath(home != NULL ? home : ".", NULL),
                                                   realpath(".", NULL), realpath(submission, NULL),
                                                   realpath(scratch, NULL)}};
    for (size_t index = 0; index < COUNT_OF(usual_tools); index++)
        confine_allow_tool(confinement, usual_tools[index]);
    for (size_t index = 0; index < COUNT_OF(system_patterns); index++) {
        glob_t found;
        if (glob(system_patterns[index], 0, NULL, &found) != 0)
            continue;
        for (size_t match = 0; match < found.gl_pathc; match++)
            confine_allow(confinement, found.gl_pathv[match]);
        globfree(&found);
    }
    confine_allow(confinement, "/proc/self/exe");
    /* Python looks for a user's own packages under HOME, which is about to change. */
    snprintf(packages, sizeof packages, "%s/.local", home != NULL ? home : "");
    setenv("PYTHONUSERBASE", packages, 0);
    allow_public(confinement, getenv("PYTHONUSERBASE"), "/lib");
    filter_environment(confinement);
}

/* The filter knows the system calls of these processors, by the number that audit gives each. */
#if defined __linux__ && defined __x86_64__ && defined __LP64__
#define PROCESSOR 0xC000003E
#elif defined __linux__ && defined __AARCH64EL__
#define PROCESSOR 0xC00000B7
#elif defined __linux__ && defined __riscv && defined __LP64__
#define PROCESSOR 0xC00000F3
#endif

#ifdef PROCESSOR

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>

/* The kernel's numbers are spelled out here, since its headers may be old or absent. */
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

/* ---- Files */

/* Landlock's rights. */
enum {
    MAY_RUN = 1 << 0,
    MAY_WRITE = 1 << 1,
    MAY_READ = 1 << 2,
    MAY_LIST = 1 << 3,
    MAY_MAKE_DEVICES = 1 << 6 | 1 << 11,
    MAY_TRUNCATE = 1 << 14,
    MAY_CONTROL = 1 << 15,
    MAY_USE_DEVICE = MAY_READ | MAY_WRITE | MAY_CONTROL,
};

/* The first ABI that guards each of these. */
enum { ABI_RENAMING = 2, ABI_TRUNCATION = 3, ABI_CONTROL = 5, ABI_SIGNALS = 6 };

/* A set of Landlock's rules, while it is being made. */
typedef struct {
    int descriptor, abi;
    uint64_t guarded; /* the rights that this ABI can withhold */
} Ruleset;

/* Some vendors' kernels claim a higher ABI than they have, so lower ones are tried too. */
static Ruleset create_ruleset(void)
{
    enum { ASK_ABI = 1, SCOPE_SOCKETS_AND_SIGNALS = 3 };
    for (int abi = (int)syscall(CALL_CREATE_RULESET, NULL, 0, ASK_ABI); abi > 0; abi--) {
        const int bits =
            13 + (abi >= ABI_RENAMING) + (abi >= ABI_TRUNCATION) + (abi >= ABI_CONTROL);
        const uint64_t wanted[] = {(UINT64_C(1) << bits) - 1, 0,
                                   abi >= ABI_SIGNALS ? SCOPE_SOCKETS_AND_SIGNALS : 0};
        const int descriptor =
            file_adopt((int)syscall(CALL_CREATE_RULESET, wanted, sizeof wanted, 0));
        if (descriptor >= 0)
            return (Ruleset){descriptor, abi, wanted[0]};
    }
    return (Ruleset){.descriptor = -1};
}

bool confine_is_possible(void)
{
    const Ruleset ruleset = create_ruleset();
    return ruleset.descriptor >= 0 && close(ruleset.descriptor) == 0;
}

static bool grant(Ruleset ruleset, int descriptor, uint64_t rights)
{
    enum { RULE_BENEATH = 1 };
    const struct {
        uint64_t rights;
        int32_t descriptor;
    } rule = {rights & ruleset.guarded, descriptor};
    return syscall(CALL_ADD_RULE, ruleset.descriptor, RULE_BENEATH, &rule, 0) == 0;
}

static bool grant_path(Ruleset ruleset, const char *path, uint64_t rights)
{
    const int descriptor = open(path, O_PATH | O_CLOEXEC);
    if (descriptor < 0)
        return errno == ENOENT;
    /* A file cannot be given the right of a directory. */
    const bool is_granted = grant(ruleset, descriptor, rights) ||
                            grant(ruleset, descriptor, rights & ~(uint64_t)MAY_LIST);
    return close(descriptor) == 0 && is_granted;
}

static bool grant_all(Ruleset ruleset, const Confinement *confinement)
{
    static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/random", "/dev/urandom",
                                          "/dev/tty"};
    const char *paths = confinement->readable;
    bool is_granted =
        grant_path(ruleset, confinement->writable, ~(uint64_t)(MAY_MAKE_DEVICES | MAY_CONTROL));
    for (size_t at = 0; at < confinement->readable_length; at += strlen(paths + at) + 1)
        is_granted = is_granted && grant_path(ruleset, paths + at, MAY_READ | MAY_LIST | MAY_RUN);
    for (size_t index = 0; index < COUNT_OF(devices); index++)
        is_granted = is_granted && grant_path(ruleset, devices[index], MAY_USE_DEVICE);
    return is_granted;
}

/* Making the rules costs a tenth of starting a small program, so they are kept between starts.
 * A start on a terminal needs new ones, which let it open that terminal and no other. */
bool confine_prepare(Confinement *confinement, int terminal)
{
    if (confinement->abi > 0 && terminal < 0)
        return true;
    forget_ruleset(confinement);
    const Ruleset ruleset = create_ruleset();
    confinement->ruleset = ruleset.descriptor;
    confinement->abi = ruleset.abi;
    return ruleset.descriptor >= 0 && grant_all(ruleset, confinement) &&
           (terminal < 0 || grant(ruleset, terminal, MAY_USE_DEVICE));
}

/* ---- System calls */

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

/* The same, except in a build. */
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
    enum { SET_OWNER = 0x8901, SET_GROUP = 0x8902 };
    for (size_t index = 0; index < COUNT_OF(signal_calls); index++)
        refuse_if(filter, signal_calls[index], 0, UINT32_MAX, IS_NOT, (uint32_t)getpid());
    answer(filter, (const int[]){CALL_PIDFD_SEND_SIGNAL}, 1, EPERM);
    refuse_if(filter, SYS_fcntl, 1, UINT32_MAX, IS, F_SETOWN);
    refuse_if(filter, SYS_fcntl, 1, UINT32_MAX, IS, F_SETOWN_EX);
    refuse_if(filter, SYS_ioctl, 1, UINT32_MAX, IS, SET_OWNER);
    refuse_if(filter, SYS_ioctl, 1, UINT32_MAX, IS, SET_GROUP);
}

static bool restrict_calls(int abi, bool may_change_modes)
{
    enum { MODE_FILTER = 2, SOCKET_TYPE = 0xF };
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
    for (size_t index = 0; index < COUNT_OF(tuning_calls); index++)
        refuse_if(&filter, tuning_calls[index], 0, UINT32_MAX, IS_NOT, 0);
    if (abi < ABI_TRUNCATION)
        guard_truncation(&filter);
    if (abi < ABI_SIGNALS)
        guard_signals(&filter);
    emit(&filter, RETURN, RETURN_ALLOW, 0, 0);
    return prctl(PR_SET_SECCOMP, MODE_FILTER, &filter) == 0;
}

/* ---- Resources */

static bool limit(int resource, rlim_t most)
{
    struct rlimit limits = {0};
    getrlimit((unsigned)resource, &limits);
    limits.rlim_max = limits.rlim_max < most ? limits.rlim_max : most;
    limits.rlim_cur = limits.rlim_cur < most ? limits.rlim_cur : most;
    return setrlimit((unsigned)resource, &limits) == 0;
}

/* The limit on processes counts all of a user's threads, and does not bind root. It starts from
 * what the machine has now, so that one submission cannot use up the share of the next. */
static bool limit_processes(void)
{
    enum { PROCESSES_MAX = 256 };
    char load[128];
    const char *slash = strchr(file_get("/proc/loadavg", load, sizeof load), '/');
    return slash == NULL || limit(RLIMIT_NPROC, strtoul(slash + 1, NULL, 10) + PROCESSES_MAX);
}

/* Memory is limited as data, since Java reserves far more address space than it uses. */
static bool restrict_resources(void)
{
    return limit(RLIMIT_DATA, (rlim_t)2 << 30) && limit(RLIMIT_FSIZE, 64 << 20) &&
           limit(RLIMIT_CORE, 0) && limit_processes();
}

/* Root keeps one power, to read files whatever their modes. Landlock still decides which. */
static bool drop_privileges(void)
{
    enum { VERSION_3 = 0x20080522, OVERRIDE_MODES = 1 << 1 };
    uint32_t header[] = {VERSION_3, 0}, sets[6] = {0};
    if (syscall(SYS_capget, header, sets) != 0)
        return false;
    const uint32_t kept = sets[0] & OVERRIDE_MODES;
    return syscall(SYS_capset, header, (const uint32_t[6]){kept, kept}) == 0 &&
           prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0;
}

bool confine_self(const Confinement *confinement)
{
    enum { AT_EXEC = 4 };
    return restrict_resources() && drop_privileges() &&
           syscall(CALL_RESTRICT_SELF, confinement->ruleset, 0) == 0 &&
           syscall(CALL_CLOSE_RANGE, STDERR_FILENO + 1, UINT32_MAX, AT_EXEC) == 0 &&
           restrict_calls(confinement->abi, confinement->may_change_modes);
}

#else

bool confine_is_possible(void)
{
    return false;
}

bool confine_prepare(Confinement *confinement, int terminal)
{
    (void)terminal;
    return confine_self(confinement);
}

bool confine_self(const Confinement *confinement)
{
    (void)confinement;
    errno = ENOSYS;
    return false;
}

#endif
