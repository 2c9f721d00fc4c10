/* What a confined program may do, and what holds it to that:
 *
 *     write      only in one directory                               landlock.c
 *     read, run  also the system, toolchains and what it was allowed reach.c, landlock.c
 *     reach      no socket, and no process but its own               seccomp.c, landlock.c
 *     inherit    a few variables, and its three standard streams     reach.c, close_range
 *     use        limited memory, file size and processes             setrlimit
 *
 * It can still tell whether a file exists, and fill the disk with many small ones.
 *
 * It needs no privilege and no namespace, so it works in a container too. Landlock came with Linux
 * 5.13, and guards more with each ABI. The seccomp filter closes what an ABI leaves open. */
#include "os/posix.h"

#include "grade/run/confine.h"

#include "grade/run/kernel.h"
#include "grade/run/machine.h"
#include "grade/run/seccomp.h"

static void forget_ruleset(Confinement *confinement)
{
    if (confinement->ruleset.abi > 0)
        close(confinement->ruleset.descriptor);
    confinement->ruleset.abi = 0;
}

void confine_to(Confinement *confinement, const char *writable, bool may_change_modes)
{
    forget_ruleset(confinement);
    confinement->writable = writable;
    confinement->may_change_modes = may_change_modes;
}

#ifdef PROCESSOR

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>

bool confine_is_possible(void)
{
    const Ruleset ruleset = landlock_create();
    return ruleset.descriptor >= 0 && close(ruleset.descriptor) == 0;
}

/* Making the rules costs a tenth of starting a small program, so they are kept between starts.
 * A start on a terminal needs new ones, which let it open that terminal and no other. */
bool confine_prepare(Confinement *confinement, int terminal)
{
    if (confinement->ruleset.abi > 0 && terminal < 0)
        return true;
    forget_ruleset(confinement);
    confinement->ruleset = landlock_create();
    return confinement->ruleset.descriptor >= 0 &&
           landlock_grant(confinement->ruleset, confinement->writable, &confinement->reach,
                          terminal);
}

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
    const int threads = machine_threads();
    return threads == 0 || limit(RLIMIT_NPROC, (rlim_t)threads + CONFINED_PROCESSES_MAX);
}

/* Memory is limited as data, since Java reserves far more address space than it uses. */
static bool restrict_resources(void)
{
    return limit(RLIMIT_DATA, (rlim_t)2 << 30) && limit(RLIMIT_STACK, 256 << 20) &&
           limit(RLIMIT_FSIZE, 64 << 20) && limit(RLIMIT_CORE, 0) && limit_processes();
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
           syscall(CALL_RESTRICT_SELF, confinement->ruleset.descriptor, 0) == 0 &&
           syscall(CALL_CLOSE_RANGE, STDERR_FILENO + 1, UINT32_MAX, AT_EXEC) == 0 &&
           seccomp_restrict(confinement->ruleset.abi, confinement->may_change_modes);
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
